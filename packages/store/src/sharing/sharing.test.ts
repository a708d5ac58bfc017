import { createTestDatabase } from '@tutti/testing';
import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { Slots } from '../index.ts';
import { openStore } from '../test/drafts.ts';
import { NOBODY, Presence, turnOf } from './presence.ts';

it("commits a caller's one write ahead of another's pile, whose order it keeps", async () => {
  await using database = await createTestDatabase();
  await using store = await openStore(database);
  for (const id of ['loop', 'ada']) store.presence.notice({ id, via: 'api' });
  const ran = [];
  const write = (caller, name) => store.write(async () => void ran.push(name), caller);

  const pile = Array.from({ length: 100 }, (_, number) => write('loop', number));
  await write('ada', 'ada');
  const ranByThen = ran.length;
  await Promise.all(pile);

  expect(ranByThen).toBeLessThan(5);
  expect(ran).toEqual([0, 'ada', ...Array.from({ length: 99 }, (_, number) => number + 1)]);
});

it('tells whoever holds the lock once another process waits for it', async () => {
  await using database = await createTestDatabase({ shared: true });
  await using holder = await openStore(database);
  await using other = await openStore(database);
  const seen = [];
  let waiting: Promise<unknown> | undefined;

  await holder.write(async () => {
    await vi.waitUntil(async () => !(await holder.hasWaitingProcess()), 5_000);
    waiting = other.write(async () => void seen.push('written'));
    await vi.waitUntil(() => holder.hasWaitingProcess(), 5_000);
    seen.push('wanted');
  });
  await waiting;

  expect(seen).toEqual(['wanted', 'written']);
});

it('keeps a slot for a caller who has none, and then lets callers alternate', async () => {
  const slots = new Slots(2);
  const ends = new Map();
  const run = (name) => slots.run(name[0], () => new Promise((end) => ends.set(name, end)));
  const begun = (...names) => vi.waitFor(() => expect([...ends.keys()]).toEqual(names));

  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'c1']) void run(name);
  await begun('a1', 'a2', 'b1');
  ends.get('a1')();
  await begun('a1', 'a2', 'b1', 'c1');
  ends.get('b1')();
  ends.get('c1')();
  await begun('a1', 'a2', 'b1', 'c1', 'a3');
});

it('answers short reads while a long one runs, and gives all of its rows or its error', async () => {
  await using database = await createTestDatabase({ shared: true });
  await using store = await openStore(database);
  const readLong = (query) => store.readLong({ compile: () => query.compile(store.db) }, 'ada');
  const order = [];

  const long = readLong(sql`
    with recursive counting(n) as (select 1 union all select n + 1 from counting where n < 1000000)
    select n from counting where n % 800 = 0`).finally(() => order.push('long'));
  await new Promise((resolve) => setImmediate(resolve));
  await sql`select 1`.execute(store.db);
  order.push('short');

  expect(await long).toHaveLength(1_250);
  expect(order).toEqual(['short', 'long']);
  await expect(readLong(sql`select * from nowhere`)).rejects.toThrow(/nowhere/);
});

it('gives way to people and their agents, and not to an import or a workflow', () => {
  const presence = new Presence();
  for (const via of ['import', 'workflow', 'system']) presence.notice({ id: 'ada', via });
  expect(presence.hasOthersThan(NOBODY)).toBe(false);

  presence.notice({ id: 'ada', via: 'mcp' });
  expect(presence.hasOthersThan(NOBODY)).toBe(true);
  expect(presence.hasOthersThan(turnOf({ id: 'ada', via: 'mcp' }))).toBe(false);
});
