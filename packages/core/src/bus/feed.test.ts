import { Store } from '@tutti/store';
import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { pino } from 'pino';
import { expect, it, vi } from 'vitest';
import { bell } from '../test/toy-servers.ts';
import { feedBus } from './feed.ts';
import { LocalEventBus } from './local-event-bus.ts';

const log = pino({ level: 'silent' });
const peersOf = () => Object.assign(new LocalEventBus(), { close: async () => {} });

it('feeds the bus committed events, with their envelope, and none that were rolled back', async () => {
  await using tutti = await createTestHarness({ servers: [bell] });
  const handler = vi.fn();
  tutti.bus.subscribe('workflow:triggered', handler);

  await tutti.refusal('ring', { name: 'lost', fault: 'refuse' });
  await tutti.call('ring', { name: 'kept' });

  const [event] = await tutti.events();
  await vi.waitFor(() => expect(handler.mock.calls).toEqual([[event.payload, event]]));
  expect(tutti.bus.wasPublished('workflow:triggered', { name: 'kept' })).toBe(true);
  expect(tutti.bus.wasPublished('workflow:triggered', { name: 'lost' })).toBe(false);
});

it("tells peers of this process's commits, but leaves a large event to the log", async () => {
  await using tutti = await createTestHarness({ servers: [bell] });
  const [peers, handler] = [peersOf(), vi.fn()];
  peers.subscribe('workflow:triggered', handler);
  const feed = await feedBus(tutti.suite.store, new LocalEventBus(), log, peers);

  await tutti.refusal('ring', { name: 'lost', fault: 'refuse' });
  await tutti.call('ring', { name: 'kept' });
  const [event] = await tutti.events();
  const large = { ...event, seq: event.seq + 1, payload: { ...event.payload, name: 'x'.repeat(10_000) } };
  await tutti.suite.store.write(async (scope) => scope.events.push(large));

  expect(handler.mock.calls).toEqual([[event.payload, event]]);
  await feed.stop();
});

it("passes a peer's events on once and in order, with the log filling the gaps", async () => {
  await using tutti = await createTestHarness({ servers: [bell] });
  for (const name of ['a', 'b', 'c', 'd']) await tutti.call('ring', { name });
  const [a, b, c, d] = await tutti.events();

  // A store that is never told of commits, so that only the peer can be the cause of a delivery.
  await using database = await createTestDatabase();
  await using store = await Store.open(database.location, {});
  const [peers, bus, heard] = [peersOf(), new LocalEventBus(), []];
  bus.subscribe('workflow:triggered', ({ name }) => heard.push(name));
  vi.spyOn(store, 'onCommit').mockReturnValue(() => {});
  const feed = await feedBus(store, bus, log, peers);
  const send = (event) => peers.publish(event.name, event.payload, event);

  await send(a);
  await send(a);
  expect(heard).toEqual(['a']);

  await store.write(async (scope) => scope.events.push(a, b, c, d));
  await send(d);
  await send(c);
  await vi.waitFor(() => expect(heard).toEqual(['a', 'b', 'c', 'd']), 10_000);
  await feed.stop();
});
