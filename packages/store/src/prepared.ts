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

/** Replaces the row that has the same `id`. */
export async function updateRow<Tables, Table extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Table,
  { id, ...row }: Tables[Table] & Record<string, unknown> & { id: string },
): Promise<void> {
  const columns = Object.keys(row);
  const query = shaped(db, `update ${table} ${columns.join()}`, () => {
    const changes = columns.map((column) => sql`${sql.id(column)} = ${null}`);
    return sql`update ${sql.table(table)} set ${sql.join(changes)} where id = ${null}`;
  });
  await db.executeQuery({ ...query, parameters: [...Object.values<unknown>(row), id] });
}

/** Inserts rows that all have the same columns. They go in powers of two, so that a few statements serve any number. */
export async function insertRows<Tables, Table extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Table,
  rows: readonly (Tables[Table] & Record<string, unknown>)[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});

  for (let done = 0; done < rows.length; ) {
    const count = Math.min(2 ** Math.floor(Math.log2(rows.length - done)), MOST_ROWS);
    const query = shaped(db, `${count} ${table} ${columns.join()}`, () => insertOf(table, columns, count));

    const parameters: unknown[] = [];
    for (const row of rows.slice(done, done + count))
      for (const column of columns) parameters.push(row[column]);
    await db.executeQuery({ ...query, parameters });
    done += count;
  }
}

function insertOf(table: string, columns: readonly string[], count: number) {
  const row = sql`(${sql.join(columns.map(() => null))})`;
  return sql`insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.id(column)))})
    values ${sql.join(Array.from({ length: count }, () => row))}`;
}
