import { CompiledQuery } from 'kysely';
import type { Database, Engine } from '../engines/engine.ts';

/** Runs `work` under the write lock, and commits all of it or none. */
export function transact<R>(engine: Engine, work: (db: Database) => Promise<R>): Promise<R> {
  return engine.writer.connection().execute(async (db) => {
    try {
      await engine.begin(db);
      const result = await work(db);
      await engine.commit(db);
      return result;
    } catch (error) {
      // After some failures the database has rolled back by itself, and refuses to do so again.
      await db.executeQuery(CompiledQuery.raw('rollback')).catch(() => {});
      throw error;
    }
  });
}
