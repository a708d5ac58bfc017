import { DatabaseSync } from '@photostructure/sqlite';
import { type Connection, quoted, type Table } from '../schema.ts';
import { checksIn, partsOfIndex } from './sqlite-ddl.ts';

type Listed = { name: string; type: 'table' | 'virtual' | 'view'; sql: string };
type ColumnRow = {
  name: string;
  type: string;
  notnull: number;
  dflt_value: string | null;
  pk: number;
  hidden: number;
};
type KeyRow = { id: number; table: string; from: string; to: string | null; on_delete: string };
type IndexRow = { name: string; unique: number; sql: string | null };
type Cell = string | bigint | number | Uint8Array | null;

const TABLES = `
  select list.name, list.type, master.sql
  from pragma_table_list list join sqlite_schema master on master.name = list.name and master.type in ('table', 'view')
  where list.schema = 'main' and list.type <> 'shadow' and list.name not like 'sqlite\\_%' escape '\\'
  order by list.name`;
const INDEXES = `
  select list.name, list."unique", master.sql
  from pragma_index_list(?) list left join sqlite_schema master on master.name = list.name and master.type = 'index'
  order by list.name`;

export async function connect(path: string): Promise<Connection> {
  const db = new DatabaseSync(path, { readOnly: true, timeout: 5_000 });
  db.exec('pragma trusted_schema = off');
  // oxlint-disable-next-line typescript/no-unsafe-return -- SQLite documents the columns of its pragmas
  const all = <Row>(query: string, ...values: string[]): Row[] => db.prepare(query).all(...values);

  const failures = new Map<string, string>();

  /** None for a view that is broken, or a virtual table whose module is not here. */
  function columnsOf(table: string): ColumnRow[] {
    try {
      return all<ColumnRow>('select * from pragma_table_xinfo(?) where hidden <> 1', table);
    } catch (cause) {
      failures.set(table, cause instanceof Error ? cause.message : String(cause));
      return [];
    }
  }

  function primaryKeyOf(table: string): string[] {
    return columnsOf(table)
      .filter(({ pk }) => pk > 0)
      .toSorted((a, b) => a.pk - b.pk)
      .map(({ name }) => name);
  }

  function foreignKeysOf(table: string, listed: readonly Listed[]): Table['foreignKeys'] {
    const rows = all<KeyRow>('select * from pragma_foreign_key_list(?) order by id desc, seq', table);
    return rows
      .filter(({ id }, at) => rows[at - 1]?.id !== id)
      .map((first) => {
        const parts = rows.filter(({ id }) => id === first.id);
        // A reference may be written in another letter case, and may leave out the parent's key.
        const parent = spelled(first.table, listed);
        return {
          columns: parts.map(({ from }) => from),
          referencedTable: parent,
          referencedColumns:
            first.to === null
              ? primaryKeyOf(parent)
              : parts.map(({ to }) => spelled(to ?? '', columnsOf(parent))),
          onDelete: first.on_delete,
        };
      });
  }

  function indexesOf(table: string): Table['indexes'] {
    return all<IndexRow>(INDEXES, table).map(({ name, unique, sql }) => {
      const { terms, where } = partsOfIndex(sql ?? '');
      const columns = all<{ name: string | null }>(
        'select name from pragma_index_info(?) order by seqno',
        name,
      );
      return {
        name,
        columns: columns.map((column, at) => column.name ?? terms[at] ?? ''),
        unique: unique === 1,
        where,
      };
    });
  }

  function tableOf({ name, type: kind, sql }: Listed, _at: number, listed: readonly Listed[]): Table {
    const primaryKey = primaryKeyOf(name);
    const columns = columnsOf(name).map((column) => ({
      name: column.name,
      type: column.type,
      nullable: column.notnull === 0 && column.pk === 0,
      primaryKey: column.pk > 0,
      defaultValue: column.dflt_value ?? undefined,
      generated: column.hidden > 1 ? ('computed' as const) : undefined,
    }));
    const table = { name, sqlName: quoted(name), kind, columns, primaryKey, unreadable: failures.get(name) };
    if (kind !== 'table') return { ...table, foreignKeys: [], indexes: [], checks: [] };
    return {
      ...table,
      foreignKeys: foreignKeysOf(name, listed),
      indexes: indexesOf(name),
      checks: checksIn(sql),
    };
  }

  return {
    tables: async () => all<Listed>(TABLES).map(tableOf),
    rows: async (query) =>
      db
        .prepare(query, { returnArrays: true, readBigInts: true })
        .all()
        .map((row: Cell[]) => row.map(plain)),
    close: async () => db.close(),
  };
}

function spelled(written: string, among: readonly { name: string }[]): string {
  return among.find(({ name }) => name.toLowerCase() === written.toLowerCase())?.name ?? written;
}

function plain(cell: Cell): string | number | null {
  if (typeof cell === 'bigint') return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  return cell instanceof Uint8Array ? Buffer.from(cell).toString('hex') : cell;
}
