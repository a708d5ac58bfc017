import { createTestDatabase } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it, vi } from 'vitest';
import {
  eventsHead,
  readEvents,
  readSpans,
  readTimings,
  readTraffic,
  StorageError,
  Store,
  sweepSpans,
} from './index.ts';
import { eventDraft, notes, openStore, spanDraft } from './test/drafts.ts';

describe('a write', () => {
  it('commits its rows and its events together', async () => {
    await using database = await createTestDatabase();
    await using store = await openStore(database);

    await store.write(async (scope) => {
      await notes.add(scope.db, 'kept');
      scope.events.push(eventDraft('one'), eventDraft('two'));
    });

    expect(await notes.all(store.db)).toEqual(['kept']);
    expect(await readEvents(store.db, { limit: 10 })).toMatchObject([
      { seq: 1, id: 'one' },
      { seq: 2, id: 'two' },
    ]);
  });

  it('that fails leaves nothing, and spares those that share its commit', async () => {
    await using database = await createTestDatabase();
    await using store = await openStore(database);
    const write = (text, thenFail) =>
      store.write(async (scope) => {
        await notes.add(scope.db, text);
        scope.events.push(eventDraft(text));
        if (thenFail) await notes.add(scope.db, text);
      });

    const outcomes = await Promise.allSettled([write('a', false), write('b', true), write('c', false)]);

    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await notes.all(store.db)).toEqual(['a', 'c']);
    expect(await readEvents(store.db, { limit: 10 })).toMatchObject([
      { seq: 1, id: 'a' },
      { seq: 2, id: 'c' },
    ]);
  });

  it('takes its whole group with it when the storage fails, and the store recovers', async () => {
    await using database = await createTestDatabase({ shared: true });
    await using store = await openStore(database);
    const breakStorage = async ({ db }) => {
      if (database.location.kind === 'postgres')
        return sql`select pg_terminate_backend(pg_backend_pid())`.execute(db);
      await sql`pragma max_page_count = 200`.execute(db);
      return notes.add(db, 'x'.repeat(2_000_000));
    };

    const outcomes = await Promise.allSettled([
      store.write(({ db }) => notes.add(db, 'innocent')),
      store.write(breakStorage),
    ]);

    expect(outcomes).toEqual(Array(2).fill({ status: 'rejected', reason: expect.any(StorageError) }));
    await vi.waitFor(() => store.write(({ db }) => notes.add(db, 'later')));
    expect(await notes.all(store.db)).toEqual(['later']);
  });

  it('holds up no read, and is not seen before it commits', async () => {
    await using database = await createTestDatabase({ shared: true });
    await using store = await openStore(database);

    const seenMeanwhile = await store.write(async ({ db }) => {
      await notes.add(db, 'pending');
      return notes.all(store.db);
    });

    expect(seenMeanwhile).toEqual([]);
  });
});

describe('several stores on one database', () => {
  it('open it together, and number their events without a gap', async () => {
    await using database = await createTestDatabase({ shared: true });
    const stores = await Promise.all([1, 2, 3].map(() => openStore(database)));

    await Promise.all(
      stores.map(async (store, writer) => {
        for (let n = 0; n < 30; n++)
          await store.write(async ({ events }) => events.push(eventDraft(`${writer}-${n}`)));
      }),
    );

    const events = await readEvents(stores[0].db, { limit: 1_000 });
    expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: 90 }, (_, index) => index + 1));
    expect(new Set(events.map(({ id }) => id)).size).toBe(90);
    expect(new Set(stores.map((store) => store.workspaceId)).size).toBe(1);
    await Promise.all(stores.map((store) => store.close()));
  });

  it('follow the same log, whoever wrote which part', async () => {
    await using database = await createTestDatabase({ shared: true });
    await using one = await openStore(database);
    await using other = await openStore(database);
    for (const [n, store] of [one, one, other, one, one, other].entries())
      await store.write(async ({ events }) => events.push(eventDraft(`${n}a`), eventDraft(`${n}b`)));

    for (let after = 0; after <= 12; after++) {
      for (let through = after; through <= 12; through++) {
        const stretch = { after, through, limit: 3 };
        expect((await one.follow(stretch)).events).toEqual(await readEvents(one.db, stretch));
      }
    }
  });

  it('follow large events by their bytes, and keep only the last in memory', async () => {
    await using database = await createTestDatabase({ shared: true });
    await using one = await openStore(database);
    await using other = await openStore(database);
    const large = { ...eventDraft('a'), payload: { text: 'é'.repeat(500_000) } };
    for (let count = 0; count < 20; count++) await one.write(async ({ events }) => events.push(large));

    const stretch = { after: 14, through: 20, limit: 100, bytes: 2_500_000 };
    for (const store of [one, other]) {
      expect(await store.follow(stretch)).toMatchObject({ events: [{ seq: 15 }, { seq: 16 }], reached: 16 });
      expect((await store.follow({ ...stretch, bytes: 1 })).reached).toBe(15);
    }
    expect(one.tail.read(stretch)?.hasMore).toBe(true);
    expect(one.tail.read({ ...stretch, after: 0 })?.hasMore).toBeUndefined();
  });

  it("hear of each other's commits", async () => {
    await using database = await createTestDatabase({ shared: true });
    await using writer = await openStore(database);
    await using listener = await openStore(database);
    let heard = 0;
    listener.onCommit(() => void eventsHead(listener.db).then((head) => (heard = head)));

    for (const seq of [1, 2]) {
      await writer.write(async ({ events }) => events.push(eventDraft(`event-${seq}`)));
      await vi.waitFor(() => expect(heard).toBe(seq), 10_000);
    }
  });
});

describe('spans', () => {
  it('are counted by edge as they are recorded', async () => {
    await using database = await createTestDatabase();
    await using store = await openStore(database);

    await store.write(async ({ spans }) =>
      spans.push(spanDraft(), spanDraft(), spanDraft({ origin: 'other' })),
    );
    await store.write(async ({ spans }) => spans.push(spanDraft()));

    const { spanSeq, traffic } = await readTraffic(store.db);
    expect(spanSeq).toBe(4);
    expect(Object.fromEntries(traffic.map(({ origin, count }) => [origin, count]))).toEqual({
      '': 3,
      other: 1,
    });
  });

  it('are swept when old, unless their trace published an event', async () => {
    await using database = await createTestDatabase();
    await using store = await openStore(database);
    await store.write(async ({ spans, events }) => {
      events.push({ ...eventDraft('event'), traceId: 'published' });
      spans.push(
        spanDraft({ traceId: 'published', startedAt: '2026-01-01T00:00:00.000Z' }),
        spanDraft({ traceId: 'old', startedAt: '2026-01-01T00:00:00.000Z' }),
        spanDraft({ traceId: 'recent', startedAt: '2026-03-01T00:00:00.000Z' }),
      );
    });

    await store.write(({ db }) => sweepSpans(db, new Date('2026-02-01')));

    expect((await readSpans(store.db, { limit: 10 })).map(({ traceId }) => traceId)).toEqual([
      'published',
      'recent',
    ]);
  });
});

it('names the folder that it cannot use', async () => {
  const dataDir = `${import.meta.filename}/data`;

  await expect(Store.open({ kind: 'sqlite', dataDir }, {})).rejects.toThrow(
    `Cannot open the data folder ${dataDir}`,
  );
});

it('searches spans, sums their timings, and finds the events about a thing', async () => {
  await using database = await createTestDatabase();
  await using store = await openStore(database);
  const since = '2999-01-01T00:00:00.000Z';
  await store.write(async ({ events, spans }) => {
    events.push(eventDraft('told'));
    spans.push(
      spanDraft({ id: 'old', traceId: 'told' }),
      spanDraft({ id: 'fine', startedAt: since, durationMs: 1.5 }),
      spanDraft({ id: 'failed', startedAt: since, error: { code: 'conflict', message: '' } }),
    );
  });
  const found = async (query) => (await readSpans(store.db, { ...query, limit: 9 })).map(({ id }) => id);

  expect(await found({ published: true })).toEqual(['old']);
  expect(await found({ since, failed: false })).toEqual(['fine']);
  expect(await readTimings(store.db, since)).toEqual([
    { server: 'test', calls: 2, failures: 1, totalMs: 2.5 },
  ]);
  expect(await readEvents(store.db, { about: 'WORKFLOW-1', limit: 9 })).toHaveLength(1);
  expect(await readEvents(store.db, { about: 'WORKFLOW-10', limit: 9 })).toEqual([]);
});
