import type { Database } from '../engines/engine.ts';
import { type Given, prepared } from '../prepared.ts';
import type { LogTables } from './log-tables.ts';

const addTo = prepared((db: Database, given: Given<LogTables['counters']>) =>
  db
    .withTables<LogTables>()
    .insertInto('counters')
    .values({ name: given('name'), value: given('value') })
    .onConflict((row) =>
      row
        .column('name')
        .doUpdateSet((eb) => ({ value: eb('counters.value', '+', eb.ref('excluded.value')) })),
    )
    .returning('value')
    .compile(),
);

const counter = prepared((db: Database, given: Given<{ name: string }>) =>
  db
    .withTables<LogTables>()
    .selectFrom('counters')
    .select('value')
    .where('name', '=', given('name'))
    .compile(),
);

/** Adds to a named counter, which starts at 0, and returns its new value. Needs the write lock. */
export async function advanceCounter(db: Database, name: string, by = 1): Promise<number> {
  const row = await addTo.first(db, { name, value: by });
  if (!row) throw new Error(`The counter ${name} did not move.`);
  return row.value;
}

export async function readCounter(db: Database, name: string): Promise<number> {
  return (await counter.first(db, { name }))?.value ?? 0;
}
