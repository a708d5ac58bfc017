import { defineTool, NextCursor, pageToFit, paging } from '@tutti/core';
import { z } from 'zod';
import { workers } from '../shared/workers.ts';
import type { Context } from './context.ts';
import { diagramOf } from './erd.ts';
import { missingIndexes, redundantIndexes } from './indexes.ts';
import { Keys } from './keys.ts';
import { noteLook } from './looks.ts';
import { Table, tableNamed, unreadIn } from './schema.ts';
import { DbPath, sourceOf } from './source.ts';

const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('db-schema-explorer');

const TableName = z.string().min(1).max(300).describe('Outside the schema public, as schema.table.');
const notes = z.array(z.string()).describe('What could not be read, and why.');
const LONGEST_DIAGRAM = 24_000;

export const exploreSchema = defineTool({
  name: 'explore-schema',
  description:
    "List a database's tables with their columns, keys, indexes and checks. Tables that differ from the last look are announced as events.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    dbPath: DbPath,
    keysOf: TableName.optional().describe(
      'Give only this table, with the keys that new rows must agree with. It can be large.',
    ),
    ...paging(100),
  }),
  output: z.object({
    database: z.string(),
    engine: z.enum(['sqlite', 'postgres']),
    tables: z.array(Table),
    tableCount: z.int(),
    views: z.array(z.string()).describe('describe-table has their columns.'),
    keys: Keys.optional(),
    notes,
    nextCursor: NextCursor,
  }),
  async run({ dbPath, keysOf, ...page }, ctx: Context) {
    const source = sourceOf(ctx, dbPath);
    const all = await inWorker(ctx, 'readSchema', source);
    const tables = all.filter(({ kind }) => kind !== 'view');
    const one = keysOf ? await inWorker(ctx, 'readKeys', { source, tableName: keysOf }) : undefined;
    const { items, nextCursor } = pageToFit(one ? [one.table] : tables, page);
    ctx.afterwards((tx) => noteLook(tx, source.name, tables));
    return {
      database: source.name,
      engine: source.engine,
      tables: items,
      tableCount: tables.length,
      views: all.filter(({ kind }) => kind === 'view').map(({ name }) => name),
      keys: one?.keys,
      notes: unreadIn(source, all),
      nextCursor,
    };
  },
});

export const describeTable = defineTool({
  name: 'describe-table',
  description: 'Describe one table or view, with its row count and the tables that refer to it.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ dbPath: DbPath, tableName: TableName }),
  output: Table.extend({
    rowCount: z.int().nullable().describe('Null for a view, or a table that cannot be counted.'),
    referencedBy: z.array(z.object({ table: z.string(), columns: z.array(z.string()) })),
    notes,
  }),
  async run({ dbPath, tableName }, ctx: Context) {
    const { tables, table, ...counted } = await inWorker(ctx, 'readTable', {
      source: sourceOf(ctx, dbPath),
      tableName,
    });
    const referencedBy = tables.flatMap(({ name, foreignKeys }) =>
      foreignKeys
        .filter((key) => key.referencedTable === table.name)
        .map(({ columns }) => ({ table: name, columns })),
    );
    return { ...table, ...counted, referencedBy };
  },
});

export const suggestIndexes = defineTool({
  name: 'suggest-indexes',
  description:
    'Find foreign keys that no index serves, with the SQL to add one, and indexes that another makes needless. It judges by the schema, not by queries.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ dbPath: DbPath, ...paging(50) }),
  output: z.object({
    suggestions: z.array(
      z.object({
        table: z.string(),
        columns: z.array(z.string()),
        reason: z.string(),
        suggestedSql: z.string(),
      }),
    ),
    total: z.int(),
    redundant: z.array(z.object({ table: z.string(), index: z.string(), coveredBy: z.string() })),
    nextCursor: NextCursor,
  }),
  async run({ dbPath, ...page }, ctx: Context) {
    const source = sourceOf(ctx, dbPath);
    const tables = await inWorker(ctx, 'readSchema', source);
    const all = missingIndexes(tables);
    const { items, nextCursor } = pageToFit(all, page);
    ctx.afterwards((tx) => {
      for (const suggestion of items)
        tx.publish('db:index-suggestion', { database: source.name, ...suggestion });
    });
    return { suggestions: items, total: all.length, redundant: redundantIndexes(tables), nextCursor };
  },
});

export const generateErd = defineTool({
  name: 'generate-erd',
  description: "Draw a database's tables and foreign keys as a Mermaid diagram.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    dbPath: DbPath,
    tables: z.array(TableName).min(1).optional().describe('Only these. By default all.'),
  }),
  output: z.object({ mermaid: z.string(), tableCount: z.int(), relationshipCount: z.int(), notes }),
  async run({ dbPath, tables: names }, ctx: Context) {
    const source = sourceOf(ctx, dbPath);
    const all = await inWorker(ctx, 'readSchema', source);
    const tables = names
      ? [...new Set(names.map((name) => tableNamed(all, name)))]
      : all.filter(({ kind }) => kind !== 'view');
    const whole = diagramOf(tables, { keysOnly: false });
    const about = { tableCount: tables.length, notes: unreadIn(source, tables) };
    if (names || whole.mermaid.length <= LONGEST_DIAGRAM) return { ...whole, ...about };
    ctx.degrade('The schema is large, so only key columns are drawn. Name some tables to see all of theirs.');
    return { ...diagramOf(tables, { keysOnly: true }), ...about };
  },
});
