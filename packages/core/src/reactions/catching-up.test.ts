import { createTestDatabase, createTestHarness } from '@tutti/testing';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { bell, tally } from '../test/toy-servers.ts';

/** `list-rings` publishes an event that the tally ignores, and a cracked ring's event is parked. */
const step = fc.constantFrom(
  'ring',
  'ring elsewhere',
  'ignored',
  'ignored elsewhere',
  'ask',
  'ask',
  'cracked',
);

async function answersTo(steps, { hasTail }) {
  const servers = [
    bell,
    tally(async (name) => {
      if (name === 'cracked') throw new Error('cracked');
    }),
  ];
  await using database = await createTestDatabase({ shared: true });
  await using here = await createTestHarness({ servers, database });
  await using elsewhere = await createTestHarness({ servers, database, without: ['tally'] });
  if (!hasTail) vi.spyOn(here.suite.store.tail, 'read').mockReturnValue(undefined);

  const answers = [];
  for (const [index, each] of [...steps, 'ask'].entries()) {
    const tutti = each.endsWith('elsewhere') ? elsewhere : here;
    if (each === 'ask') answers.push(await tutti.call('get-tally'));
    else if (each.startsWith('ignored')) await tutti.call('list-rings');
    else await tutti.call('ring', { name: each === 'cracked' ? each : `ring-${index}` });
  }
  return answers;
}

it("answers the same whether or not the log's tail lets a call pass its server's reactions", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      expect(await answersTo(steps, { hasTail: true })).toEqual(await answersTo(steps, { hasTail: false }));
    }),
    { numRuns: 8, endOnFailure: true },
  );
});

it('takes over from another process that has stopped reacting', async () => {
  const counted = [];
  await using database = await createTestDatabase({ shared: true });
  await using stays = await createTestHarness({
    servers: [bell, tally(async (name) => void counted.push(name))],
    database,
  });
  await stays.settle();
  {
    using _busy = vi.spyOn(stays.suite.store, 'follow').mockRejectedValue(new Error('busy'));
    await using leaves = await createTestHarness({ servers: [bell, tally()], database });
    await leaves.call('ring', { name: 'first' });
  }

  await stays.call('ring', { name: 'second' });

  await vi.waitFor(() => expect(counted).toEqual(['second']), { timeout: 5_000 });
});
