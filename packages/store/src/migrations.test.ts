import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestDatabase } from '@tutti/testing';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openSqliteFile } from './engines/sqlite-file.ts';
import { NewerDataError } from './errors.ts';
import { notes, openStore } from './test/drafts.ts';

const shout = (db) => sql`update notes set text = upper(text)`.execute(db);

async function databaseWithNote() {
  const database = await createTestDatabase({ shared: true });
  await using store = await openStore(database);
  await store.write(({ db }) => notes.add(db, 'hello'));
  return database;
}

async function notesInBackups({ location }, db) {
  if (location.kind === 'postgres') {
    const { rows } = await sql`select nspname as name from pg_namespace
      where nspname like current_schema() || '-before-upgrade-%'`.execute(db);
    return Promise.all(rows.map(({ name }) => notes.all(db.withSchema(name))));
  }
  const folder = join(location.dataDir, 'backups');
  return (await readdir(folder)).map((file) => {
    const backup = openSqliteFile(join(folder, file));
    const texts = backup.prepare('select text from notes').pluck().all();
    backup.close();
    return texts;
  });
}

it('backs up, then takes each new step once', async () => {
  await using database = await databaseWithNote();
  const exclaim = (db) => sql`update notes set text = text || '!'`.execute(db);

  await (await openStore(database, [shout, exclaim])).close();
  await using store = await openStore(database, [shout, exclaim]);

  expect(await notes.all(store.db)).toEqual(['HELLO!']);
  expect(await notesInBackups(database, store.db)).toEqual([['hello']]);
});

it('undoes every step of an upgrade that fails', async () => {
  await using database = await databaseWithNote();
  const broken = (db) => sql`update nowhere set x = 1`.execute(db);

  await expect(openStore(database, [shout, broken])).rejects.toThrow('nowhere');

  await using store = await openStore(database);
  expect(await notes.all(store.db)).toEqual(['hello']);
});

it('refuses data from a newer version, also in a process that was already running', async () => {
  await using database = await databaseWithNote();
  await using running = await openStore(database);
  await using newer = await openStore(database, [shout]);

  await expect(openStore(database)).rejects.toThrow(NewerDataError);
  await expect(running.write(({ db }) => notes.add(db, 'stale'))).rejects.toThrow('Update Tutti');
  expect(() => running.db).toThrow(NewerDataError);
  expect(await notes.all(newer.db)).toEqual(['HELLO']);
});
