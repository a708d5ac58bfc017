import type { Value } from '../generators.ts';
import type { Row } from './checks.ts';
import type { Column, Target } from './target.ts';

export type Filled = Target & { rows: Row[] };

/** One transaction that inserts groups of tables. Those of one group refer to each other. */
export function scriptFor(groups: readonly Filled[][]): string {
  const statements = groups.flatMap((group) => {
    const inserts = group.flatMap(insertsFor);
    if (group.length < 2) return inserts;
    if (group[0]?.engine === 'sqlite') return ['PRAGMA defer_foreign_keys = ON', ...inserts];
    // PostgreSQL checks foreign keys at the end of a statement, also those that cannot be deferred.
    const steps = inserts.slice(1).map((insert, at) => `step_${at + 1} AS (${insert})`);
    return `WITH ${steps.join(',\n')}\n${inserts[0]}`;
  });
  return ['BEGIN', ...statements, ...groups.flat().flatMap(sequencesOf), 'COMMIT']
    .map((sql) => `${sql};\n`)
    .join('');
}

function givenIn({ table, rows: [first = {}] }: Filled): Column[] {
  return table.columns.filter(({ name }) => Object.hasOwn(first, name));
}

function insertsFor(filled: Filled): string[] {
  const { table, rows, engine } = filled;
  const columns = givenIn(filled);
  if (columns.length === 0) return rows.map(() => `INSERT INTO ${table.sqlName} DEFAULT VALUES`);
  const names = columns.map(({ name }) => quoted(name)).join(', ');
  const overriding = columns.some(({ generated }) => generated) ? ' OVERRIDING SYSTEM VALUE' : '';
  const literal = (row: Row, { name, type }: Column) =>
    literalOf(row[name] ?? null, engine === 'sqlite' && /^blob$/i.test(type));
  const tuples = rows.map((row) => `  (${columns.map((column) => literal(row, column)).join(', ')})`);
  return [`INSERT INTO ${table.sqlName} (${names})${overriding} VALUES\n${tuples.join(',\n')}`];
}

/** Moves each sequence past the numbers that were given in its place. */
function sequencesOf(filled: Filled): string[] {
  const { sqlName } = filled.table;
  return givenIn(filled)
    .filter(({ generated }) => generated === 'sequence')
    .map(({ name, defaultValue = '' }) => {
      const sequence =
        /^nextval\((.+)\)$/.exec(defaultValue)?.[1] ??
        `pg_get_serial_sequence(${literalOf(sqlName)}, ${literalOf(name)})`;
      return `SELECT setval(${sequence}, greatest(max(${quoted(name)}), nextval(${sequence}))) FROM ${sqlName}`;
    });
}

function literalOf(value: Value, isBlob = false): string {
  if (typeof value !== 'string') return value === null ? 'NULL' : String(value);
  const [, hex] = (isBlob && /^(?:\\x)?((?:[\da-f]{2})+)$/.exec(value)) || [];
  return hex ? `X'${hex}'` : `'${value.replaceAll("'", "''")}'`;
}

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
