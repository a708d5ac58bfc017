import type { Kysely } from 'kysely';
import type { Database } from '../engines/engine.ts';
import { type Given, insertRows, prepared } from '../prepared.ts';
import { gathered } from '../writing/gathered.ts';
import { writerOf } from '../writing/writer.ts';
import type { LogTables } from './log-tables.ts';

const setCounter = gathered('counters', (db: Kysely<LogTables>, changes: LogTables['counters'][]) => {
  const latest = new Map(changes.map((change) => [change.name, change]));
  return insertRows(db, 'counters', [...latest.values()], { replacing: ['name'] });
});

const allCounters = prepared((db: Database) =>
  db.withTables<LogTables>().selectFrom('counters').selectAll().compile(),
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
  const counters = writerOf(db)?.counters ?? new Map<string, number>();
  const stored = counters.size === 0 ? await allCounters.all(db) : [];
  // Another part of the same transaction may have filled them meanwhile.
  if (counters.size === 0) for (const row of stored) counters.set(row.name, row.value);
  const value = (counters.get(name) ?? 0) + by;
  counters.set(name, value);
  await setCounter(db.withTables<LogTables>(), { name, value });
  return value;
}

export async function readCounter(db: Database, name: string): Promise<number> {
  return (await counter.first(db, { name }))?.value ?? 0;
}
