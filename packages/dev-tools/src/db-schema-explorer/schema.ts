import { didYouMean, listed, ToolError } from '@tutti/wording';
import { z } from 'zod';

const Names = z.array(z.string());

const Column = z.object({
  name: z.string(),
  type: z.string(),
  nullable: z.boolean(),
  primaryKey: z.boolean(),
  defaultValue: z.string().optional().describe('As SQL.'),
  generated: z.enum(['computed', 'sequence']).optional().describe('The database fills it in.'),
  values: Names.optional().describe("An enum's, also in an array."),
});

const ForeignKey = z.object({
  columns: Names,
  referencedTable: z.string(),
  referencedColumns: Names,
  onDelete: z.string(),
});

const Index = z.object({
  name: z.string(),
  columns: Names.describe('Names, or expressions.'),
  unique: z.boolean(),
  where: z.string().optional(),
  method: z.string().optional().describe('Unless it is a B-tree.'),
});

export const Table = z.object({
  name: z.string(),
  sqlName: z.string().describe('Quoted for a query.'),
  kind: z.enum(['table', 'virtual', 'view']),
  columns: z.array(Column),
  primaryKey: Names,
  foreignKeys: z.array(ForeignKey),
  indexes: z.array(Index),
  checks: Names.describe('As SQL.'),
  unreadable: z.string().optional().describe('Why its columns could not be read.'),
});
export type Table = z.infer<typeof Table>;

export interface Source {
  /** What results and events call it. */
  name: string;
  engine: 'sqlite' | 'postgres';
  /** A real path, or a URL that may hold a password. */
  location: string;
}

/** A read-only connection. */
export interface Connection {
  tables(): Promise<Table[]>;
  /** With what else a new row must meet: its exclusions, and the bounds and foreign keys of its partitions. */
  withAllRules?(table: Table): Promise<Table>;
  /** Each row as a list of texts, numbers and nulls. */
  rows(query: string): Promise<(string | number | null)[][]>;
  close(): Promise<void>;
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function tableNamed(tables: readonly Table[], given: string): Table {
  const wanted = given.toLowerCase().replace(/^public\./, '');
  const table =
    tables.find(({ name }) => name === given) ?? tables.find(({ name }) => name.toLowerCase() === wanted);
  if (table) return table;
  const names = tables.map(({ name }) => name);
  const hint = didYouMean(given, names) || (names.length > 0 ? ` It has ${listed(names)}.` : '');
  throw new ToolError('not_found', `tableName: the database has no table "${given}".${hint}`);
}

/** The sets of columns or expressions in which no two rows are alike. */
export function uniqueKeysOf({ primaryKey, indexes }: Table, { partial = false } = {}): string[][] {
  const unique = indexes
    .filter((index) => index.unique && (partial || !index.where))
    .map(({ columns }) => columns);
  return [primaryKey, ...unique].filter((key) => key.length > 0);
}

export function unreadIn(source: Source, tables: readonly Table[]): string[] {
  return tables.flatMap(({ name, unreadable }) =>
    unreadable ? `${source.name}: the columns of ${name} could not be read: ${unreadable}.` : [],
  );
}
