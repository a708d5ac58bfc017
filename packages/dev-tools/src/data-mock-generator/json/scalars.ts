import type { Faker } from '@faker-js/faker';
import { decimal, GENERATORS, rangeOf } from '../generators.ts';
import { numberFor, textFor } from '../hints.ts';
import { textMatching } from '../matching.ts';
import type { Schema } from './schema.ts';

const LONGEST_TEXT = 100_000;

const FORMATS = new Map<string, (faker: Faker) => string>(
  Object.entries({
    email: GENERATORS.email,
    uuid: GENERATORS.uuid,
    date: GENERATORS.date,
    'date-time': GENERATORS.datetime,
    time: (faker: Faker) => `${GENERATORS.time(faker)}Z`,
    duration: (faker: Faker) => `P${faker.number.int({ min: 1, max: 30 })}D`,
    uri: GENERATORS.url,
    url: (faker: Faker) => `https://example.com/${faker.lorem.slug(2)}`,
    'uri-reference': GENERATORS.url,
    'uri-template': GENERATORS.url,
    hostname: GENERATORS.hostname,
    ipv4: GENERATORS.ipv4,
    ipv6: GENERATORS.ipv6,
    regex: GENERATORS.word,
    'json-pointer': (faker: Faker) => `/${faker.lorem.word()}`,
    byte: (faker: Faker) => btoa(faker.lorem.word()),
  }),
);

export function stringFor(faker: Faker, schema: Schema, name: string): string {
  const { minLength = 0, maxLength = Infinity, pattern, format = '' } = schema;
  const usual = FORMATS.get(format) ?? (() => textFor(faker, name));
  const fits = (text: string) =>
    text.length >= minLength && text.length <= maxLength && (!pattern || new RegExp(pattern, 'u').test(text));

  let text = usual(faker);
  for (let tries = 0; tries < 200 && !fits(text); tries++) {
    if (pattern && (tries % 2 === 0 || !FORMATS.has(format)))
      text = matching(faker, pattern, Math.max(8, minLength * 2));
    else if (FORMATS.has(format)) text = usual(faker);
    else
      return text
        .padEnd(Math.min(minLength, LONGEST_TEXT), ` ${faker.lorem.words(20)}`)
        .slice(0, maxLength)
        .replace(/ $/, 's');
  }
  return text;
}

/** A pattern that asks ahead for kinds of characters, as for a password, is met by chance within the tries. */
function matching(faker: Faker, pattern: string, mostRepeats: number): string {
  try {
    return textMatching(faker, pattern, mostRepeats);
  } catch {
    return faker.string.alphanumeric(mostRepeats);
  }
}

export function numberOf(faker: Faker, schema: Schema, name: string, isWhole: boolean): number {
  const {
    minimum = -Infinity,
    maximum = Infinity,
    exclusiveMinimum = -Infinity,
    exclusiveMaximum = Infinity,
  } = schema;
  const step = schema.multipleOf ?? (isWhole ? 1 : undefined);
  const [low, high] = [Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum)];
  const range = rangeOf({ min: finite(low), max: finite(high) }, 0, Math.max(1_000, 100 * (step ?? 0)));
  const fits = (value: number) =>
    value >= minimum &&
    value <= maximum &&
    value > exclusiveMinimum &&
    value < exclusiveMaximum &&
    Number.isInteger(step ? value / step : 0) &&
    (!isWhole || Number.isInteger(value));

  let value = isWhole ? Math.round(numberFor(faker, name)) : numberFor(faker, name);
  for (let tries = 0; tries < 100 && !fits(value) && range.min <= range.max; tries++) {
    const drawn = decimal(faker, step ? { min: range.min - step / 2, max: range.max + step / 2 } : range);
    value = step ? Number((Math.round(drawn / step) * step).toPrecision(15)) + 0 : drawn;
  }
  return value;
}

function finite(bound: number): number | undefined {
  return Number.isFinite(bound) ? bound : undefined;
}
