import type { Faker } from '@faker-js/faker';
import { GENERATORS, numberFor, textFor, type Value } from '../generators.ts';
import type { Column } from './target.ts';

export type Kind = 'integer' | 'decimal' | 'text' | 'other';

/** How to fill a column, by its type. */
export interface Filler {
  kind: Kind;
  make: () => Value;
  /** Brings a value within the type's length, range or scale. */
  fit: (value: Value) => Value;
}

const OTHER_TYPES: [RegExp, (faker: Faker) => Value][] = [
  [/\[\]$/, () => '{}'],
  [/^(?:timestamp|datetime)/, (faker) => GENERATORS.datetime(faker).slice(0, 19).replace('T', ' ')],
  [/^date$/, GENERATORS.date],
  [/^time\b/, GENERATORS.time],
  [/^interval/, (faker) => `${faker.number.int({ min: 1, max: 90 })} days`],
  [/^uuid/, GENERATORS.uuid],
  [/^json/, (faker) => JSON.stringify({ [faker.word.noun()]: faker.word.adjective() })],
  [/^(?:inet|cidr)/, GENERATORS.ipv4],
  [/^macaddr/, GENERATORS.mac],
  [
    /^(?:bytea|blob)/,
    (faker) => `\\x${faker.string.hexadecimal({ length: 16, prefix: '', casing: 'lower' })}`,
  ],
  [/^point/, (faker) => `(${faker.location.longitude()},${faker.location.latitude()})`],
  [/range$/, () => 'empty'],
];

/** Undefined for a PostgreSQL type that is not known here. SQLite takes text in any column. */
export function fillerOf(faker: Faker, column: Column, engine: string): Filler | undefined {
  const { name, values } = column;
  const type = column.type.toLowerCase();
  const [size, scale = 0] = /\((.+)\)/.exec(type)?.[1]?.split(',').map(Number) ?? [];
  const other = (make: () => Value): Filler => ({ kind: 'other', make, fit: (value) => value });

  if (values) return other(() => faker.helpers.arrayElement(values));
  // JSON has no bytes, and a strict table takes nothing else.
  if (type === 'blob' && column.nullable) return other(() => null);
  const special = OTHER_TYPES.find(([pattern]) => pattern.test(type))?.[1];
  if (special) return other(() => special(faker));
  // SQLite has no booleans, and its drivers refuse them.
  if (type.startsWith('bool'))
    return other(() => (engine === 'sqlite' ? faker.number.int(1) : faker.datatype.boolean()));

  if (/int(?:eger|\d)?\b/.test(type)) {
    const isFlag = /^(?:is|has|can)[_A-Z]|^(?:active|enabled|deleted)$/.test(name);
    const make = () => (isFlag ? faker.number.int(1) : Math.ceil(numberFor(faker, name)));
    return { kind: 'integer', make, fit: (value) => (typeof value === 'number' ? Math.round(value) : value) };
  }
  if (/^(?:numeric|decimal|number|real|floa|doub|money)/.test(type)) {
    const fit = (value: Value) => {
      if (typeof value !== 'number' || size === undefined) return value;
      const ceiling = 10 ** (size - scale);
      return Number(Math.min(value % ceiling, ceiling - 10 ** -scale).toFixed(scale));
    };
    return { kind: 'decimal', make: () => numberFor(faker, name), fit };
  }
  if (engine !== 'sqlite' && !/char|text|^name$|^xml$|^tsvector$/.test(type)) return undefined;
  const fit = (value: Value) => (typeof value === 'string' ? value.slice(0, size).trimEnd() : value);
  const isCode = size !== undefined && size <= 3;
  return {
    kind: 'text',
    make: () => (isCode ? faker.string.alpha({ length: size, casing: 'upper' }) : textFor(faker, name)),
    fit,
  };
}
