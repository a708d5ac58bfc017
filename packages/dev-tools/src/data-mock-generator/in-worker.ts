import { faker } from '@faker-js/faker/locale/en';
import { stringify } from 'csv-stringify/sync';
import { type Field, rowsOfFields } from './fields.ts';
import { GENERATORS, type Generator } from './generators.ts';
import { documentsFor } from './json/documents.ts';
import { type Filling, fill } from './table/filling.ts';

/** Dates count back from here, so that a seed gives the same rows on any day. */
const REFERENCE_DATE = '2026-01-01T00:00:00Z';

interface Order {
  count: number;
  seed: number;
}

export function ofFields({ fields, count, seed }: Order & { fields: Field[] }) {
  return rowsOfFields(seeded(seed), fields, count);
}

export function ofTables({ seed, ...filling }: Order & Filling) {
  return fill(seeded(seed), filling);
}

export function ofJsonSchema({
  jsonSchema,
  count,
  seed,
}: Order & { jsonSchema: Record<string, unknown> | string }) {
  return documentsFor(seeded(seed), jsonSchema, count);
}

export function asCsv({ fields, delimiter, ...order }: Order & { fields: Field[]; delimiter: string }) {
  const names = fields.map(({ name }) => name);
  const rows = ofFields({ fields, ...order }).map((row) => names.map((name) => row[name]));
  // A spreadsheet would run a text that starts like a formula. Numbers stay numbers.
  const string = (text: string) => (/^[=+\-@\t\r]/.test(text) ? `'${text}` : text);
  return stringify([names, ...rows], { delimiter, cast: { boolean: String, string } });
}

export function examples({ seed }: { seed: number }) {
  const generators = Object.entries<Generator>(GENERATORS).map(([name, make]) => ({
    name,
    example: make(seeded(seed), {}),
  }));
  return [...generators, { name: 'sequence', example: 1 }];
}

function seeded(seed: number) {
  faker.seed(seed);
  faker.setDefaultRefDate(REFERENCE_DATE);
  return faker;
}
