import type { Faker } from '@faker-js/faker';
import { capitalCase, snakeCase } from 'change-case';
import { decimal, GENERATORS, type Generator } from './generators.ts';
import { proseFor } from './prose.ts';

type Hints = [name: RegExp, make: Generator][];

const oneOf =
  (choices: string): Generator =>
  (faker) =>
    faker.helpers.arrayElement(choices.split(', '));
const whole =
  (min: number, max: number): Generator =>
  (faker) =>
    faker.number.int({ min, max });
const between =
  (min: number, max: number): Generator =>
  (faker) =>
    decimal(faker, { min, max });
const hex =
  (length: number): Generator =>
  (faker) =>
    faker.string.hexadecimal({ length, prefix: '', casing: 'lower' });
const phrase: Generator = (faker) => capitalCase(`${faker.word.adjective()} ${faker.word.noun()}`);

/** What things are called, by the word before `name` or else by their table. */
const NAMES: Hints = [
  [/countr(?:y|ies)$/, GENERATORS.country],
  [/(?:^|_)(?:cit(?:y|ies)|towns?)$/, GENERATORS.city],
  [/(?:district|province|region|count(?:y|ie)|territor(?:y|ie))s?$/, (faker) => faker.location.state()],
  [/languages?$/, (faker) => faker.location.language().name],
  [
    /(?:compan(?:y|ie)|organi[sz]ation|org|vendor|supplier|shipper|brand|publisher|tenant|store|shop)s?$/,
    GENERATORS.company,
  ],
  [/(?:product|item)s?$/, GENERATORS.product],
  [/(?:categor(?:y|ie)|department|team)s?$/, GENERATORS.category],
  [/genres?$/, (faker) => faker.music.genre()],
  [/(?:track|song|album)s?$/, (faker) => faker.music.songName()],
  [/(?:book|film|movie)s?$/, (faker) => faker.book.title()],
  [/(?:media|mime|file)_types?$/, (faker) => faker.system.mimeType()],
  [/roles?$/, oneOf('admin, editor, member, viewer, owner, guest')],
  [/(?:tag|label)s?$/, GENERATORS.word],
  [/(?:file|attachment|upload)s?$/, (faker) => faker.system.commonFileName()],
  [/(?:host|domain|server)s?$/, GENERATORS.hostname],
];
const PEOPLE =
  /(?:^|_)(?:user|customer|client|person|people|employee|staff|author|writer|composer|director|actor|artist|member|contact|student|teacher|patient|owner|manager|profile|full|display)s?$/;
const PROSE = /(?:description|synopsis|comment|note|body|content|summary|message|text|reason|remark)s?$/;

/** Tried in order, on a name in snake case. Its last word says most, so those come first. */
const TEXTS: Hints = [
  [/birth_?(?:date|day)|of_birth|^dob$/, GENERATORS.birthDate],
  [
    /_at$|timestamp|^(?:created|updated|modified)$|^last_(?:update|login|seen|modified)d?$/,
    GENERATORS.datetime,
  ],
  [/(?:^|_)(?:date|day)(?:_|$)|_on$/, GENERATORS.date],
  [/(?:^|_)year$/, GENERATORS.year],
  [/time_?zone|^tz$/, (faker) => faker.location.timeZone()],
  [/(?:^|_)time$/, GENERATORS.time],
  [/(?:^|_)(?:uu|gu)?id$/, GENERATORS.uuid],
  [/(?:^|_)ip(?:_|$)/, GENERATORS.ipv4],
  [/(?:^|_)(?:bio|about)$/, (faker) => faker.person.bio()],
  [/(?:mime|content)_?type/, (faker) => faker.system.mimeType()],
  [/status$/, GENERATORS.status],
  [/payment_(?:method|type)/, oneOf('card, transfer, cash, voucher')],
  [/(?:^|_)(?:type|kind|tier|plan)$/, oneOf('standard, basic, premium, custom')],
  [/(?:priority|severity|level)$/, oneOf('low, medium, high')],
  [/url|(?:^|_)link|website|homepage|avatar|image|photo|picture|logo/, GENERATORS.url],
  [/e_?mail/, GENERATORS.email],
  [/(?:first|given|middle)_?name/, GENERATORS.firstName],
  [/(?:last|family|sur)_?name/, GENERATORS.lastName],
  [/user_?name|login|handle|nick/, GENERATORS.username],
  [/hash$|digest|checksum|token|secret|api_?key/, hex(40)],
  [/password/, GENERATORS.password],
  [/phone|mobile|fax/, GENERATORS.phone],
  [/user_?agent/, (faker) => faker.internet.userAgent()],
  [/address_?(?:line_?)?2|apartment/, (faker) => faker.location.secondaryAddress()],
  [/zip|post_?(?:al|code)/, GENERATORS.zipCode],
  [/country_(?:code|iso)/, GENERATORS.countryCode],
  [/(?:^|_)state$/, (faker) => faker.location.state()],
  [/(?:address|street)(?:_?line)?_?1?$/, GENERATORS.address],
  [/currency/, GENERATORS.currency],
  [/locale|^lang$|language_code/, oneOf('en, de, fr, es, pt, ja')],
  [/gender|^sex$/, (faker) => faker.person.sex()],
  [/iban/, GENERATORS.iban],
  [/isbn/, (faker) => faker.commerce.isbn({ separator: '' })],
  [/version$/, (faker) => faker.system.semver()],
  [/path$/, (faker) => faker.system.filePath()],
  [/colou?r/, GENERATORS.hexColor],
  [/slug/, GENERATORS.slug],
  [/sku|code|number|reference/, GENERATORS.code],
  [/job|position|occupation/, GENERATORS.jobTitle],
];

const NUMBERS: Hints = [
  // With no foreign key to go by, a low number is the likeliest to exist.
  [/_id$/, whole(1, 10)],
  [/_at$|timestamp/, (faker) => Math.floor(faker.date.past({ years: 2 }).getTime() / 1_000)],
  [/(?:^|_)age$/, GENERATORS.age],
  [/year$/, GENERATORS.year],
  [/month$/, whole(1, 12)],
  [/(?:^|_)lat(?:itude)?$/, GENERATORS.latitude],
  [/(?:^|_)(?:lng|lon|longitude)$/, GENERATORS.longitude],
  [/rating|stars|priority|level|version/, whole(1, 5)],
  [/percent|pct|score|progress/, whole(0, 100)],
  [/discount|(?:tax|vat|interest)_rate|ratio$/, between(0, 0.3)],
  [/salary|income|budget|revenue/, (faker) => faker.number.int({ min: 30, max: 150 }) * 1_000],
  [/cents$|bytes|size$|(?:_ms|milliseconds)$/, whole(500, 30_000)],
  [/price|amount|total|cost|balance|fee$|rate$/, GENERATORS.price],
  [/quantity|qty|count$|^num_|position|rank|order$|attempts|days$|hours$/, GENERATORS.quantity],
  [/length|duration|minutes|stock|capacity|width|height/, whole(30, 180)],
  [/weight/, between(0.1, 50)],
];

const hinted = (hints: Hints, name: string) => hints.find(([pattern]) => pattern.test(name))?.[1];

/** A text that suits a field's name. What a `name` or a `title` is, its table tells. */
export function textFor(faker: Faker, field: string, table = ''): string {
  const name = snakeCase(field);
  if (PROSE.test(name)) return proseFor(faker, name, snakeCase(table));
  const [isLabel, owner] = /^(.*?)_?(?:name|title|subject)$/.exec(name) ?? [];
  const thing = isLabel ? owner || snakeCase(table) : name;
  let usual: Generator = isLabel ? phrase : GENERATORS.word;
  if (PEOPLE.test(thing) || (name === 'name' && !table))
    usual = name.endsWith('title') ? GENERATORS.jobTitle : GENERATORS.fullName;
  return String((hinted(TEXTS, name) ?? hinted(NAMES, thing) ?? usual)(faker, {}));
}

export function numberFor(faker: Faker, field: string): number {
  const generator: Generator = hinted(NUMBERS, snakeCase(field)) ?? GENERATORS.float;
  return Number(generator(faker, {}));
}
