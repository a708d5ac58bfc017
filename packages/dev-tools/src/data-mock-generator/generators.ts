import type { Faker } from '@faker-js/faker';

export type Value = string | number | boolean | null;

export interface Bounds {
  min?: number | undefined;
  max?: number | undefined;
}

export type Generator = (faker: Faker, bounds: Bounds) => Value;

const slugOf = (faker: Faker) =>
  faker.helpers.slugify(`${faker.word.adjective()} ${faker.word.noun()}`).toLowerCase();
const sentenceOf = (faker: Faker) => `${faker.commerce.productDescription().replace(/\.$/, '')}.`;

/** Mail goes to the domains that are reserved for examples, so that none is ever delivered. */
export const GENERATORS = {
  firstName: (faker) => faker.person.firstName(),
  lastName: (faker) => faker.person.lastName(),
  fullName: (faker) => faker.person.fullName(),
  username: (faker) => faker.internet.username().toLowerCase(),
  email: (faker) => faker.internet.exampleEmail().toLowerCase(),
  password: (faker) => faker.internet.password(),
  phone: (faker) => faker.phone.number({ style: 'national' }),
  jobTitle: (faker) => faker.person.jobTitle(),
  company: (faker) => faker.company.name(),
  product: (faker) => faker.commerce.productName(),
  category: (faker) => faker.commerce.department(),
  address: (faker) => faker.location.streetAddress(),
  city: (faker) => faker.location.city(),
  zipCode: (faker) => faker.location.zipCode(),
  country: (faker) => faker.location.country(),
  countryCode: (faker) => faker.location.countryCode(),
  latitude: (faker) => faker.location.latitude(),
  longitude: (faker) => faker.location.longitude(),
  currency: (faker) => faker.finance.currencyCode(),
  iban: (faker) => faker.finance.iban(),
  integer: (faker, bounds) => faker.number.int(rangeOf(bounds)),
  float: (faker, bounds) => decimal(faker, rangeOf(bounds)),
  price: (faker, bounds) => decimal(faker, rangeOf(bounds, 1, 500)),
  age: (faker, bounds) => faker.number.int(rangeOf(bounds, 18, 80)),
  quantity: (faker, bounds) => faker.number.int(rangeOf(bounds, 1, 20)),
  year: (faker, bounds) => faker.number.int(rangeOf(bounds, 1990, 2025)),
  boolean: (faker) => faker.datatype.boolean(),
  date: (faker) => faker.date.past({ years: 2 }).toISOString().slice(0, 10),
  datetime: (faker) => faker.date.past({ years: 2 }).toISOString(),
  time: (faker) => faker.date.past().toISOString().slice(11, 19),
  birthDate: (faker) => faker.date.birthdate().toISOString().slice(0, 10),
  uuid: (faker) => faker.string.uuid(),
  code: (faker) => faker.string.alphanumeric({ length: 8, casing: 'upper' }),
  status: (faker) => faker.helpers.arrayElement(['active', 'pending', 'inactive']),
  word: (faker) => faker.word.noun(),
  title: (faker) => faker.company.catchPhrase(),
  slug: (faker) => slugOf(faker),
  sentence: (faker) => sentenceOf(faker),
  paragraph: (faker) => faker.helpers.multiple(() => sentenceOf(faker), { count: 3 }).join(' '),
  url: (faker) => `https://${faker.internet.domainWord()}.example/${slugOf(faker)}`,
  hostname: (faker) => `${faker.internet.domainWord()}.example`,
  ipv4: (faker) => faker.internet.ipv4(),
  ipv6: (faker) => faker.internet.ipv6(),
  mac: (faker) => faker.internet.mac(),
  hexColor: (faker) => faker.color.rgb(),
} satisfies Record<string, Generator>;

type Name = keyof typeof GENERATORS;

const ALIASES: Record<string, Name> = {
  name: 'fullName',
  string: 'word',
  text: 'sentence',
  int: 'integer',
  number: 'float',
  decimal: 'float',
  bool: 'boolean',
  timestamp: 'datetime',
  ip: 'ipv4',
  color: 'hexColor',
};

/** In any letter case, and with or without underscores. */
export function generatorNamed(given: string): Generator | undefined {
  const key = given.replaceAll(/[\s_-]/g, '').toLowerCase();
  const alias = Object.hasOwn(ALIASES, key) ? ALIASES[key] : undefined;
  return alias
    ? GENERATORS[alias]
    : Object.entries(GENERATORS).find(([name]) => name.toLowerCase() === key)?.[1];
}

/** The usual range, moved as far as it takes to respect the bounds that are given. */
export function rangeOf({ min, max }: Bounds, low = 0, high = 1_000): { min: number; max: number } {
  const from = min ?? (max !== undefined && max <= low ? max - (high - low) : low);
  return { min: from, max: max ?? (from >= high ? from + (high - low) : high) };
}

/** With two decimal places, where the range has room for that. */
export function decimal(faker: Faker, range: { min: number; max: number }): number {
  const exact = faker.number.float(range);
  const rounded = Number(exact.toFixed(2));
  return rounded > range.min && rounded < range.max ? rounded : exact;
}
