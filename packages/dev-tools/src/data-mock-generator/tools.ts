import { randomInt } from 'node:crypto';
import { defineTool, Label, ToolError } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { workers } from '../shared/workers.ts';
import { targetsFor } from './table/gathering.ts';

const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('data-mock-generator');
const limits = { limitMs: 30_000, whenLate: 'Ask for fewer rows.' };

const Value = z.union([z.string(), z.number(), z.boolean(), z.null()]);

const Field = z
  .strictObject({
    name: Label.optional(),
    field: Label.optional().describe('Another word for name.'),
    type: Label.optional().describe('A generator from list-generators. By default the name suggests one.'),
    min: z.number().optional(),
    max: z.number().optional(),
    values: z.array(Value).min(1).optional().describe('Choose among these.'),
    unique: z.boolean().optional(),
  })
  .refine(({ name, field }) => name ?? field, 'needs a name');

const Fields = z
  .union(
    [z.array(Field).max(200), z.record(Label, Label)],
    'must be a list such as [{"name": "age", "type": "integer", "min": 18}], or an object such as {"mail": "email"}',
  )
  .transform((given) =>
    Array.isArray(given)
      ? given.map(({ name, field, ...rest }) => ({ ...rest, name: name ?? field ?? '' }))
      : Object.entries(given).map(([name, type]) => ({ name, type })),
  )
  .refine((fields) => fields.length > 0, 'must name a field');

const Rows = z.array(z.record(z.string(), Value));

const count = z.int().min(1).max(10_000).default(10);
const seed = z
  .int()
  .optional()
  .describe('The same seed gives the same data. By default a new one, which the answer names.');
const made = { count: z.int(), seed: z.int() };

export const generateMockData = defineTool({
  name: 'generate-mock-data',
  description:
    'Make rows for a list of fields, a real table or a whole database: those fit their types, checks and keys, and come in an order that inserts. Nothing is inserted.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    schema: Fields.optional().describe('With a table, these replace the values of its columns.'),
    dbPath: Path.optional().describe("A SQLite file, or the name of one of the config's databases."),
    tableName: Label.optional().describe('By default, every table gets count rows.'),
    count,
    seed,
  }),
  output: z.object({
    rows: Rows.describe('For the fields, or for the one table.'),
    tables: z
      .array(z.object({ name: z.string(), rows: Rows }))
      .optional()
      .describe('For a whole database, or tables that need each other: parents first.'),
    sql: z.string().optional().describe('Inserts all of tables in one transaction, with foreign keys on.'),
    notes: z.array(z.string()).optional().describe('Which tables were not filled, and why.'),
    ...made,
  }),
  async run({ schema: fields, dbPath, tableName, count, seed = newSeed() }, ctx) {
    if (dbPath === undefined && (!fields || tableName)) {
      throw new ToolError('invalid_argument', 'dbPath: give it with tableName, or give a schema alone.');
    }
    const targets = dbPath ? await targetsFor(ctx, { dbPath, tableName, count }) : [];
    if (targets.length > 0) {
      const only = targets.length === 1 || tableName ? targets[0]?.table.name : undefined;
      if (fields && !only)
        throw new ToolError('invalid_argument', 'tableName: say which table schema is for.');
      const { caveats, ...filled } = await inWorker(
        ctx,
        'ofTables',
        { targets, only, isWhole: !tableName, fields: fields ?? [], count, seed },
        limits,
      );
      for (const caveat of caveats) ctx.degrade(caveat);
      return { ...filled, count, seed };
    }
    const rows = fields ? await inWorker(ctx, 'ofFields', { fields, count, seed }, limits) : [];
    return { rows, count: rows.length, seed };
  },
});

export const generateJson = defineTool({
  name: 'generate-json',
  description:
    'Make values for a JSON Schema, of draft 7 or later. Each is validated against it before it is returned.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    jsonSchema: z.union(
      [z.record(z.string(), z.unknown()), z.string()],
      'must be a JSON Schema, as an object or as text',
    ),
    count,
    seed,
  }),
  output: z.object({ rows: z.array(z.unknown()), ...made }),
  async run({ jsonSchema, count, seed = newSeed() }, ctx) {
    return { rows: await inWorker(ctx, 'ofJsonSchema', { jsonSchema, count, seed }, limits), count, seed };
  },
});

export const generateCsv = defineTool({
  name: 'generate-csv',
  description: 'Make a CSV text with a header line and a row for each record.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    columns: Fields,
    count,
    delimiter: z
      .string()
      .regex(/^[^"\r\n]$/, 'must be one character, and no quote or line end')
      .default(','),
    seed,
  }),
  output: z.object({ csv: z.string(), ...made }),
  async run({ columns: fields, count, delimiter, seed = newSeed() }, ctx) {
    return { csv: await inWorker(ctx, 'asCsv', { fields, count, delimiter, seed }, limits), count, seed };
  },
});

export const listGenerators = defineTool({
  name: 'list-generators',
  description:
    'List the types that a field can have, each with an example. Those for numbers heed min and max.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ seed: z.int().default(1).describe('For the examples.') }),
  output: z.object({ generators: z.array(z.object({ name: z.string(), example: Value })) }),
  run: async (input, ctx) => ({ generators: await inWorker(ctx, 'examples', input) }),
});

function newSeed(): number {
  return randomInt(2 ** 31);
}
