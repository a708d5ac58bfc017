import { createTestDatabase } from '@tutti/testing';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { advanceCounter, gathered, insertRows, prepared, StorageError } from '../index.ts';
import { readCounter } from '../log/counters.ts';
import { notes, openStore } from '../test/drafts.ts';

const ordered = (db) => db.selectFrom('notes').select('text').orderBy('text');
const allNotes = prepared((db) => ordered(db).compile());
const textsIn = async (db) => (await allNotes.all(db)).map(({ text }) => text);
const write = vi.fn((db, rows) => insertRows(db, 'notes', rows));
const addNote = gathered('notes', write);

const { steps } = fc.letrec((tie) => ({
  steps: fc.array(tie('step'), { maxLength: 6 }),
  step: fc.oneof(
    { maxDepth: 3 },
    { weight: 4, arbitrary: fc.constantFrom('gather', 'insert', 'delete', 'read', 'count', 'other') },
    fc.record({ steps: tie('steps'), fails: fc.constantFrom(false, false, 'by throwing', 'in SQL') }),
  ),
}));

it('shows and leaves what running each statement at once would', async () => {
  await using database = await createTestDatabase({ shared: true });
  await using store = await openStore(database);
  await using other = await openStore(database);
  let model = { texts: [], count: 0 };
  let number = 100_000;
  const wrong = [];
  const see = (got, wanted) => String(got) === String(wanted) || wrong.push({ got, wanted });

  const doing = {
    gather: (db) => addNote(db, { text: note() }),
    insert: (db) => notes.add(db, note()),
    delete: (db) => sql`delete from notes where text = ${model.texts.shift() ?? ''}`.execute(db),
    read: async (db) => see(await textsIn(db), model.texts),
    count: async (db) => see(await advanceCounter(db, 'NOTE'), ++model.count),
    other: (db) => db.selectFrom('workspace').select('id').execute(),
  };
  function note() {
    model.texts.push(String(number++));
    return model.texts.at(-1);
  }
  async function perform(scope, part) {
    const before = structuredClone(model);
    for (const step of part.steps) {
      if (typeof step === 'string') await doing[step](scope.db);
      else await scope.attempt((inner) => perform(inner, step));
    }
    if (!part.fails) return;
    model = before;
    if (part.fails === 'in SQL') await sql`select from_nowhere`.execute(scope.db);
    throw new Error('refused');
  }

  const call = fc.record({ steps, fails: fc.constantFrom(false, false, 'by throwing', 'in SQL') });
  await fc.assert(
    fc.asyncProperty(fc.array(call, { maxLength: 4 }), fc.nat(4), async (group, dice) => {
      const writer = dice === 0 ? other : store;
      const outcomes = await Promise.allSettled(
        group.map((part) => writer.write((scope) => perform(scope, part))),
      );

      expect(outcomes.map(({ status }) => status === 'rejected')).toEqual(group.map(({ fails }) => !!fails));
      expect(wrong).toEqual([]);
      expect({ texts: await notes.all(store.db), count: await readCounter(store.db, 'NOTE') }).toEqual(model);
    }),
    { numRuns: 200, endOnFailure: true },
  );
});

it('writes what the calls in a commit have gathered in one go', async () => {
  await using database = await createTestDatabase();
  await using store = await openStore(database);
  write.mockClear();

  await Promise.all(['a', 'b', 'c'].map((text) => store.write(({ db }) => addNote(db, { text }))));

  expect(write).toHaveBeenCalledOnce();
  expect(await notes.all(store.db)).toEqual(['a', 'b', 'c']);
});

it('gives each of several parts that count at once a number of its own', async () => {
  await using database = await createTestDatabase();
  await using store = await openStore(database);

  const numbers = await store.write(({ db }) => Promise.all([1, 2, 3].map(() => advanceCounter(db, 'NOTE'))));

  expect(numbers.toSorted((a, b) => a - b)).toEqual([1, 2, 3]);
});

it('forgets a commit that failed', async () => {
  await using database = await createTestDatabase({ shared: true });
  await using store = await openStore(database);

  const failing = store.write(async ({ db }) => {
    await addNote(db, { text: 'lost' });
    await advanceCounter(db, 'NOTE');
    await textsIn(db);
    await addNote(db, { text: 'lost' });
  });

  await expect(failing).rejects.toThrow(StorageError);
  expect(await store.write(async ({ db }) => [await textsIn(db), await advanceCounter(db, 'NOTE')])).toEqual([
    [],
    1,
  ]);
});

it('reads anew a query whose tables it cannot tell', async () => {
  await using database = await createTestDatabase();
  await using store = await openStore(database);
  const count = prepared((db) => db.selectNoFrom(sql`(select count(*) from notes)`.as('notes')).compile());

  const counts = await store.write(async ({ db }) => {
    const before = await count.first(db);
    await addNote(db, { text: 'a' });
    return [before, await count.first(db)];
  });

  expect(counts).toEqual([{ notes: 0 }, { notes: 1 }]);
});

it('refuses a statement after the commit', async () => {
  await using database = await createTestDatabase();
  await using store = await openStore(database);

  const { db } = await store.write(async (scope) => scope);

  await expect(notes.add(db, 'late')).rejects.toThrow('This transaction has ended.');
  await expect(addNote(db, { text: 'late' })).rejects.toThrow('This transaction has ended.');
});
