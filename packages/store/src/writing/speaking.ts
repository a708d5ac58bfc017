import { type CompiledQuery, type Dialect, DummyDriver, Kysely, type QueryResult } from 'kysely';
import type { Database } from '../engines/engine.ts';

/** A database that builds its statements in `dialect`, and hands each to `execute`. */
export function speaking(
  dialect: Dialect,
  execute: <Row>(query: CompiledQuery) => Promise<QueryResult<Row>>,
): Database {
  const driver = new DummyDriver();
  driver.acquireConnection = async () => ({
    executeQuery: execute,
    streamQuery() {
      throw new Error('A transaction cannot stream rows.');
    },
  });
  return new Kysely({
    dialect: {
      createAdapter: () => dialect.createAdapter(),
      createDriver: () => driver,
      createQueryCompiler: () => dialect.createQueryCompiler(),
      createIntrospector: (db) => dialect.createIntrospector(db),
    },
  });
}
