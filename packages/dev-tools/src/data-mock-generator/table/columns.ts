import type { Faker } from '@faker-js/faker';
import { decimal, GENERATORS, type Value } from '../generators.ts';
import { numberFor, textFor } from '../hints.ts';
import type { Column } from './target.ts';

export type Kind = 'integer' | 'decimal' | 'text' | 'other';

/** How to fill a column, by its type. */
export interface Filler {
  kind: Kind;
  make: () => Value;
  /** Brings a value within the type's length, range or scale. */
  fit: (value: Value) => Value;
}

const FLAG = /^(?:is|has|can)[_A-Z]|^(?:active|enabled|deleted|verified|published|archived|discontinued)$/;
/** A text is drawn so often in search of one that need not be cut, or of a name that is new. */
const TRIES = 10;
const DAY_MS = 86_400_000;

const OTHER_TYPES: [RegExp, (faker: Faker, size: number) => Value][] = [
  [/^time\b/, GENERATORS.time],
  [/^interval/, (faker) => `${faker.number.int({ min: 1, max: 90 })} days`],
  [/^uuid/, GENERATORS.uuid],
  [/^json/, (faker) => JSON.stringify({ [faker.word.noun()]: faker.word.adjective() })],
  [/^(?:inet|cidr)/, GENERATORS.ipv4],
  [/^macaddr/, GENERATORS.mac],
  [
    /^(?:bytea|blob$)/,
    (faker) => `\\x${faker.string.hexadecimal({ length: 16, prefix: '', casing: 'lower' })}`,
  ],
  [/^point/, (faker) => `(${faker.location.longitude()},${faker.location.latitude()})`],
  [/multirange$/, () => '{}'],
  [/range$/, () => 'empty'],
  [/^bit/, (faker, length) => faker.string.binary({ length, prefix: '' })],
  [
    /^(?:\w+\.)?(?:vector|halfvec)/,
    (faker, length) => JSON.stringify(Array.from({ length }, () => decimal(faker, { min: -1, max: 1 }))),
  ],
  [/^tsvector$/, (faker) => faker.word.words(3).replaceAll(/[^a-z ]/gi, '')],
];

/** Undefined for a PostgreSQL type that is not known here. SQLite takes text in any column. */
export function fillerOf(faker: Faker, column: Column, table: string, engine: string): Filler | undefined {
  const { name, values } = column;
  const type = column.type.toLowerCase();
  const [size, scale = 0] = /\((.+)\)/.exec(type)?.[1]?.split(',').map(Number) ?? [];
  const other = (make: () => Value): Filler => ({ kind: 'other', make, fit: (value) => value });

  if (type.endsWith('[]')) {
    const item = fillerOf(faker, { ...column, type: type.slice(0, -2) }, table, engine);
    const items = () =>
      item ? [item.make(), item.make()].map((value) => JSON.stringify(item.fit(value))) : [];
    return other(() => `{${[...new Set(items())].join()}}`);
  }
  if (values) return other(() => faker.helpers.arrayElement(values));
  // JSON has no bytes, and a strict table takes nothing else. Most rows have not been deleted.
  if (column.nullable && (type === 'blob' || /^(?:deleted|archived)_?at$/i.test(name)))
    return other(() => null);
  if (/^(?:timestamp|datetime|date$)/.test(type)) return momentFiller(faker, name, type !== 'date');
  if (/^(?:date|tstz|ts|int\d|num)range$/.test(type))
    return other(rangeMaker(faker, /^(?:date|ts)/.test(type)));
  const special = OTHER_TYPES.find(([pattern]) => pattern.test(type))?.[1];
  if (special) return other(() => special(faker, size ?? 1));
  // SQLite has no booleans, and its drivers refuse them.
  if (type.startsWith('bool'))
    return other(() => (engine === 'sqlite' ? faker.number.int(1) : faker.datatype.boolean()));

  if (/int(?:eger|\d)?\b/.test(type)) {
    const ceiling = /^(?:small|tiny)|^int2/.test(type) && engine !== 'sqlite' ? 2 ** 15 : Infinity;
    const make = () =>
      FLAG.test(name) ? faker.number.int(1) : Math.ceil(numberLike(faker, column)) % ceiling;
    return { kind: 'integer', make, fit: (value) => (typeof value === 'number' ? Math.round(value) : value) };
  }
  if (/^(?:numeric|decimal|number|real|floa|doub|money$)/.test(type)) {
    const fit = (value: Value) => {
      if (typeof value !== 'number' || size === undefined) return value;
      const ceiling = 10 ** (size - scale);
      return Number(Math.min(value % ceiling, ceiling - 10 ** -scale).toFixed(scale));
    };
    return { kind: 'decimal', make: () => numberLike(faker, column), fit };
  }
  if (engine !== 'sqlite' && !/char|text|^name$|^xml$|ltree$/.test(type)) return undefined;
  const draw = () => textWithin(faker, column, table, size ?? Infinity);
  return {
    kind: 'text',
    make: /^(?:name|title)$/i.test(name) || name === table ? withoutRepeats(draw) : draw,
    fit: (value) => (typeof value === 'string' ? value.slice(0, size).trimEnd() : value),
  };
}

function momentFiller(faker: Faker, name: string, hasTime: boolean): Filler {
  // In the day's middle, so that no time zone moves it over a bound at midnight.
  const time = () => `${faker.number.int({ min: 10, max: 17 })}${GENERATORS.time(faker).slice(2)}`;
  return {
    kind: 'other',
    make: () => (/birth|^(?:dob|born)/i.test(name) ? GENERATORS.birthDate : GENERATORS.date)(faker),
    fit: (value) =>
      hasTime && typeof value === 'string' && value.length === 10 ? `${value} ${time()}` : value,
  };
}

/** Each range begins where the last one ended, since overlaps are what a table of them most often forbids. */
function rangeMaker(faker: Faker, isOfDays: boolean): () => string {
  const shown = (at: number) => (isOfDays ? new Date(at * DAY_MS).toISOString().slice(0, 10) : at);
  let end = isOfDays ? Date.parse(GENERATORS.date(faker)) / DAY_MS : 0;
  return () => {
    const start = end;
    end += faker.number.int({ min: 1, max: 7 });
    return `[${shown(start)},${shown(end)})`;
  };
}

/** A default such as 4.99 shows the scale better than a name does. 0 and 1 show nothing. */
function numberLike(faker: Faker, { name, defaultValue = '' }: Column): number {
  const usual = Number(/^\(?'?(\d+(?:\.\d+)?)/.exec(defaultValue)?.[1]);
  return usual > 1 && !/year/i.test(name)
    ? decimal(faker, { min: usual / 2, max: usual * 1.5 })
    : numberFor(faker, name);
}

/** As far as there are others: a table of categories has no two called "Tools". */
function withoutRepeats(draw: () => string): () => string {
  const seen = new Set<string>();
  return () => {
    let text = draw();
    for (let tries = 0; tries < TRIES && seen.has(text); tries++) text = draw();
    seen.add(text);
    return text;
  };
}

function textWithin(faker: Faker, { name, defaultValue = '' }: Column, table: string, size: number): string {
  if (size === 1 && (FLAG.test(name) || /^'[YN]'/.test(defaultValue)))
    return faker.helpers.arrayElement(['Y', 'N']);
  if (size === 1 && /gender|sex/i.test(name)) return faker.helpers.arrayElement(['F', 'M']);
  if (size <= 3 && /country/i.test(name))
    return faker.location.countryCode(size === 3 ? 'alpha-3' : 'alpha-2');
  if (size <= 3 && /state/i.test(name)) return faker.location.state({ abbreviated: true });
  if (size <= 3 && !/currency|lang|locale/i.test(name))
    return faker.string.alpha({ length: size, casing: 'upper' });
  let text = textFor(faker, name, table);
  for (let tries = 0; tries < TRIES && text.length > size; tries++) text = textFor(faker, name, table);
  return text.length > size ? text.slice(0, size + 1).replace(/ \S*$/, '') : text;
}
