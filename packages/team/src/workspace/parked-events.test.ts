import { defineReaction, defineServer } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { workspace } from './index.ts';

it('lists a parked event, and retries it by hand without waiting for its turn', async () => {
  let broken = true;
  const run = async () => {
    if (broken) throw new Error('out of ink');
  };
  const reactions = [defineReaction({ on: ['workspace:project-created'], effect: 'Prints it', run })];
  const printer = defineServer({ name: 'printer', description: '', tools: [], reactions });
  await using tutti = await createTestHarness({ servers: [workspace, printer] });
  await tutti.call('create-project', { name: 'Apollo' });
  await tutti.settle();
  await tutti.suite.store.write(({ db }) =>
    db.updateTable('parked_events').set({ retryAt: '2199-01-01T00:00:00.000Z' }).execute(),
  );

  expect((await tutti.call('list-parked-events')).parked).toMatchObject([
    { server: 'printer', seq: 1, eventName: 'workspace:project-created', error: 'out of ink' },
  ]);

  broken = false;
  await tutti.call('retry-parked-event', { server: 'printer', seq: 1 });
  await tutti.settle();

  expect((await tutti.call('list-parked-events')).parked).toEqual([]);
  expect(await tutti.refusal('retry-parked-event', { server: 'printer', seq: 1 })).toContain(
    'no parked event 1',
  );
});

it('dismisses a parked event, which is then never retried', async () => {
  const run = () => Promise.reject(new Error('out of ink'));
  const reactions = [defineReaction({ on: ['workspace:project-created'], effect: 'Prints it', run })];
  const printer = defineServer({ name: 'printer', description: '', tools: [], reactions });
  await using tutti = await createTestHarness({ servers: [workspace, printer] });
  await tutti.call('create-project', { name: 'Apollo' });
  await tutti.settle();

  await tutti.call('dismiss-parked-event', { server: 'printer', seq: 1 });

  expect((await tutti.call('list-parked-events')).parked).toEqual([]);
  expect(await tutti.refusal('retry-parked-event', { server: 'printer', seq: 1 })).toContain(
    'no parked event 1',
  );
});
