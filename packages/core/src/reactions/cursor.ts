import { type Database, eventsHead, type Given, prepared, type Store } from '@tutti/store';
import type { Server } from '../declare/server.ts';
import { type CoreTables, coreTables } from '../tables.ts';

const cursorOf = prepared((db: Database, given: Given<{ server: string }>) =>
  coreTables(db).selectFrom('cursors').select('seq').where('server', '=', given('server')).compile(),
);

const moveCursor = prepared((db: Database, given: Given<CoreTables['cursors']>) =>
  coreTables(db)
    .insertInto('cursors')
    .values({ server: given('server'), seq: given('seq') })
    .onConflict((row) => row.column('server').doUpdateSet({ seq: given('seq') }))
    .compile(),
);

/** A server that has never run starts at 0, and so learns the whole history. */
export async function readCursor(db: Database, server: string): Promise<number> {
  return (await cursorOf.first(db, { server }))?.seq ?? 0;
}

export async function saveCursor(db: Database, server: string, seq: number): Promise<void> {
  await moveCursor.all(db, { server, seq });
}

/** Puts the cursor of each new server that starts from `now` at the end of the log. */
export async function placeNewCursors(store: Store, servers: readonly Server[]): Promise<void> {
  for (const { name: server } of servers.filter(({ startFrom }) => startFrom === 'now')) {
    if (await cursorOf.first(store.db, { server })) continue;
    await store.write(async ({ db }) => {
      if (!(await cursorOf.first(db, { server }))) await saveCursor(db, server, await eventsHead(db));
    });
  }
}
