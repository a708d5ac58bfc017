import type { Kysely } from 'kysely';
import { type Gathering, writerOf } from './writer.ts';

/**
 * A change of one table that the calls in a commit make together, in the statements of one `write`. Whoever
 * reads the table meanwhile sees it. `write` gets no rows back, and must not be able to fail, since that
 * would fail all those calls.
 */
export function gathered<Tables extends Record<string, object>, Change>(
  table: keyof Tables & string,
  write: (db: Kysely<Tables>, changes: Change[]) => Promise<unknown>,
) {
  const gathering: Gathering<Change> = {
    table,
    write: (db, changes) => write(db.withTables<Tables>(), changes),
  };
  return async (db: Kysely<Tables>, change: Change): Promise<void> => {
    const writer = writerOf(db);
    if (writer) writer.gather(gathering, change);
    else await write(db, [change]);
  };
}
