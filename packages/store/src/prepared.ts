import {
  type CompiledQuery,
  type DialectAdapter,
  type Expression,
  type Kysely,
  type RawBuilder,
  sql,
} from 'kysely';

// Building a query with Kysely costs several times more than running it. These build it once for each
// database, and are for the few statements that every call makes.

/** Stands in a query for the value of that name, which is given each time it runs. */
export type Given<Values> = <Name extends keyof Values>(name: Name) => Expression<Values[Name]>;

export function prepared<Tables, Row, Values = void>(
  build: (db: Kysely<Tables>, given: Given<Values>) => CompiledQuery<Row>,
) {
  const blanks = new Map<unknown, keyof Values>();
  const given: Given<Values> = (name) => {
    const blank = Symbol();
    blanks.set(blank, name);
    return sql`${blank}`;
  };
  const compiled = new WeakMap<DialectAdapter, CompiledQuery<Row>>();

  async function all(db: Kysely<Tables>, values: Values): Promise<Row[]> {
    const { adapter } = db.getExecutor();
    const query = compiled.get(adapter) ?? build(db, given);
    compiled.set(adapter, query);
    const parameters = query.parameters.map((parameter) => {
      const name = blanks.get(parameter);
      return name === undefined ? parameter : values[name];
    });
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  }

  return { all, first: async (db: Kysely<Tables>, values: Values) => (await all(db, values)).at(0) };
}

const MOST_ROWS = 256;
const shapes = new WeakMap<DialectAdapter, Map<string, CompiledQuery>>();

/** The statement of a shape, which is built only the first time. */
function shaped<Tables>(db: Kysely<Tables>, shape: string, build: () => RawBuilder<unknown>): CompiledQuery {
  const { adapter } = db.getExecutor();
  const known = shapes.get(adapter) ?? new Map<string, CompiledQuery>();
  shapes.set(adapter, known);
  const query = known.get(shape) ?? build().compile(db);
  known.set(shape, query);
  return query;
}

/**
 * Inserts rows that all have the same columns. They go in powers of two, so that a few statements serve any
 * number. With `replacing`, each takes the place of a stored row that is the same in those columns.
 */
export async function insertRows<Tables, Table extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Table,
  rows: readonly (Tables[Table] & Record<string, unknown>)[],
  { replacing = [] }: { replacing?: readonly (keyof Tables[Table] & string)[] } = {},
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});

  for (let done = 0; done < rows.length; ) {
    const count = Math.min(2 ** Math.floor(Math.log2(rows.length - done)), MOST_ROWS);
    const shape = `${count} ${table} ${columns.join()} ${replacing.join()}`;
    const query = shaped(db, shape, () => insertOf(table, columns, count, replacing));

    const parameters: unknown[] = [];
    for (const row of rows.slice(done, done + count))
      for (const column of columns) parameters.push(row[column]);
    await db.executeQuery({ ...query, parameters });
    done += count;
  }
}

function insertOf(table: string, columns: readonly string[], count: number, key: readonly string[]) {
  const named = (names: readonly string[]) => sql.join(names.map((name) => sql.id(name)));
  const row = sql`(${sql.join(columns.map(() => null))})`;
  const insert = sql`insert into ${sql.table(table)} (${named(columns)})
    values ${sql.join(Array.from({ length: count }, () => row))}`;
  if (key.length === 0) return insert;
  const changes = columns
    .filter((column) => !key.includes(column))
    .map((column) => sql`${sql.id(column)} = excluded.${sql.id(column)}`);
  return sql`${insert} on conflict (${named(key)}) do update set ${sql.join(changes)}`;
}
