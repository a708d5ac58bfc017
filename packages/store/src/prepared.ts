import {
  type CompiledQuery,
  type DialectAdapter,
  type Expression,
  type Kysely,
  type RawBuilder,
  sql,
} from 'kysely';
import { nameStatement } from './engines/statement-names.ts';
import { Answers } from './writing/read-memo.ts';
import { writerOf } from './writing/writer.ts';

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
  const compiled = new WeakMap<DialectAdapter, { query: CompiledQuery<Row>; answers?: Answers<Row> }>();

  function compileFor(db: Kysely<Tables>) {
    const query = build(db, given);
    nameStatement(query.sql);
    const answers = writerOf(db) && Answers.for(query);
    const made = { query, ...(answers && { answers }) };
    compiled.set(db.getExecutor().adapter, made);
    return made;
  }

  async function all(db: Kysely<Tables>, values: Values): Promise<Row[]> {
    const { query, answers } = compiled.get(db.getExecutor().adapter) ?? compileFor(db);
    const parameters = query.parameters.map((parameter) => {
      const name = blanks.get(parameter);
      return name === undefined ? parameter : values[name];
    });
    const [writer, filled] = [writerOf(db), { ...query, parameters }];
    if (writer && answers) return writer.recall(filled, answers);
    return (await (writer?.execute<Row>(filled) ?? db.executeQuery<Row>(filled))).rows;
  }

  return { all, first: async (db: Kysely<Tables>, values: Values) => (await all(db, values)).at(0) };
}

const MOST_ROWS = 256;
const FEW_ROWS = 32;
const shapes = new WeakMap<DialectAdapter, Map<string, CompiledQuery>>();

/** The statement of a shape, which is built only the first time. */
function shaped<Tables>(db: Kysely<Tables>, shape: string, build: () => RawBuilder<unknown>): CompiledQuery {
  const { adapter } = db.getExecutor();
  const known = shapes.get(adapter) ?? new Map<string, CompiledQuery>();
  shapes.set(adapter, known);
  const query = known.get(shape) ?? build().compile(db);
  known.set(shape, query);
  nameStatement(query.sql);
  return query;
}

/**
 * Inserts rows that all have the same columns. Many go in powers of two, so that a few statements serve any
 * number. With `replacing`, each takes the place of a stored row that is the same in those columns. With
 * `addingTo`, its other columns are added to that row's.
 */
export async function insertRows<Tables, Table extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Table,
  rows: readonly (Tables[Table] & Record<string, unknown>)[],
  {
    replacing = [],
    addingTo,
  }: Partial<Record<'replacing' | 'addingTo', readonly (keyof Tables[Table] & string)[]>> = {},
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const [key, adds] = [addingTo ?? replacing, addingTo !== undefined];

  for (let done = 0; done < rows.length; ) {
    const left = rows.length - done;
    const count = left <= FEW_ROWS ? left : Math.min(2 ** Math.floor(Math.log2(left)), MOST_ROWS);
    const some = rows.slice(done, done + count);
    const fixed = columns.map((column) => (count === MOST_ROWS ? fixedIn(some, column) : undefined));
    const shape = `${count} ${table} ${columns.join()} ${key.join()} ${adds} ${fixed.map(String).join()}`;
    const query = shaped(db, shape, () => insertOf(table, columns, { count, fixed, key, adds }));

    const varying = columns.filter((_, index) => fixed[index] === undefined);
    const parameters: unknown[] = [];
    for (const row of some) for (const column of varying) parameters.push(row[column]);
    await db.executeQuery({ ...query, parameters });
    done += count;
  }
}

type Fixed = null | 0 | 1 | undefined;

/** Binding a value costs as much as storing it, so a blank or a flag that all rows share is spelt out. */
function fixedIn(rows: readonly Record<string, unknown>[], column: string): Fixed {
  return ([null, 0, 1] as const).find((value) => rows.every((row) => row[column] === value));
}

function insertOf(
  table: string,
  columns: readonly string[],
  {
    count,
    fixed,
    key,
    adds,
  }: { count: number; fixed: readonly Fixed[]; key: readonly string[]; adds: boolean },
) {
  const named = (names: readonly string[]) => sql.join(names.map((name) => sql.id(name)));
  const row = sql`(${sql.join(fixed.map((value) => (value === undefined ? null : sql.lit(value))))})`;
  const insert = sql`insert into ${sql.table(table)} (${named(columns)})
    values ${sql.join(Array.from({ length: count }, () => row))}`;
  if (key.length === 0) return insert;
  const changes = columns
    .filter((column) => !key.includes(column))
    .map((column) => sql.id(column))
    .map((name) => sql`${name} = excluded.${name}${adds ? sql` + ${sql.table(table)}.${name}` : sql``}`);
  return sql`${insert} on conflict (${named(key)}) do update set ${sql.join(changes)}`;
}
