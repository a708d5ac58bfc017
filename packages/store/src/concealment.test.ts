import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { createTestDatabase } from '../../testing/src/test-database.ts';
import { createTestFolder } from '../../testing/src/test-folder.ts';
import { backUp, concealing, restore, Store } from './index.ts';

const create = (db) => sql`create table notes (id text primary key, body text)`.execute(db);
const hide = concealing({ table: 'notes', key: ['id'], conceal: () => ({ body: 'concealed' }) });
const layoutOf = (...notes) => ({ schema: { notes }, volatile: [], incidental: [] });
const bodiesIn = async ({ db }, table = sql.id('notes')) =>
  (await sql`select body from ${table}`.execute(db)).rows;

async function startOld(location) {
  await using store = await Store.open(location, { notes: [create] });
  await store.write(({ db }) => sql`insert into notes values ('a', 'planted')`.execute(db));
}

it('conceals rows in the workspace and in the copy that is made before the upgrade', async () => {
  await using database = await createTestDatabase({ shared: true });
  const { location } = database;
  await startOld(location);

  await using store = await Store.open(location, { notes: [create, hide] });

  expect(await bodiesIn(store)).toEqual([{ body: 'concealed' }]);
  if (location.kind !== 'postgres') return;
  const { rows } =
    await sql`select nspname from pg_namespace where nspname like current_schema() || '-before-%'`.execute(
      store.db,
    );
  expect(await bodiesIn(store, sql.id(rows[0].nspname, 'notes'))).toEqual([{ body: 'concealed' }]);
});

it('leaves the rows as they were if the upgrade fails', async () => {
  await using database = await createTestDatabase({ shared: true });
  await startOld(database.location);

  const failing = Store.open(database.location, {
    notes: [create, hide, () => Promise.reject(new Error('no'))],
  });

  await expect(failing).rejects.toThrow('no');
  await using store = await Store.open(database.location, { notes: [create] });
  expect(await bodiesIn(store)).toEqual([{ body: 'planted' }]);
});

it("never writes an old backup's plain rows", async () => {
  await using folder = await createTestFolder();
  const [old, fresh] = ['old', 'fresh'].map((name) => ({ kind: 'sqlite', dataDir: join(folder.path, name) }));
  const path = join(folder.path, 'old.gz');
  await startOld(old);
  await backUp(old, layoutOf(create), { path });

  await restore(fresh, layoutOf(create, hide), path);

  const bytes = await readFile(join(fresh.dataDir, 'tutti.db'));
  expect([bytes.includes('concealed'), bytes.includes('planted')]).toEqual([true, false]);
});
