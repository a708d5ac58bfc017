import { readVisibleEvents, readVisibleSpans } from '@tutti/core';
import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { workspace } from '../workspace/index.ts';
import { retrospectiveManager } from './index.ts';

const WORDS = 'The deadline was a fantasy';
const TRACE = 'a'.repeat(32);

/** It records calls as 0.1.0 did. */
const recordingAll = {
  ...retrospectiveManager,
  tools: retrospectiveManager.tools.map((tool) => ({ ...tool, unsigned: false, unrecorded: [] })),
  migrations: retrospectiveManager.migrations.slice(0, 3),
};

const open = (retro = retrospectiveManager, database?) =>
  createTestHarness({ servers: [workspace, retro], database });

/** All in one trace, as an assistant's turn is. */
async function holdRetro(tutti) {
  await tutti.call('add-person', { userId: 'ada', name: 'Ada' });
  await tutti.call('create-retro', { format: 'mad-sad-glad', voteLimit: 1 });
  const caller = await tutti.suite.callerFor({ id: 'ada', via: 'mcp', client: 'ada-laptop' });
  const call = (tool, args) =>
    tutti.suite.call({ server: 'retrospective-manager', tool, args, caller, traceId: TRACE });
  await call('add-retro-item', { retroId: 1, category: 'mad', content: WORDS });
  await call('update-retro-item', { itemId: 1, content: `${WORDS}!` });
  await call('vote-retro-item', { itemId: 1, userId: 'ada' });
  await call('vote-retro-item', { itemId: 1 });
  await call('get-retro', { retroId: 1 });
}

async function logOf({ suite }, { id = 'owner', ...query } = {}) {
  await suite.store.flushed();
  const caller = await suite.callerFor({ id, via: 'web' });
  return [
    ...(await readVisibleEvents(suite.store.db, caller, { ...query, limit: 100 })).items,
    ...(await readVisibleSpans(suite.store.db, caller, { ...query, limit: 100 })).items,
  ];
}

const votesIn = (log) => log.filter(({ name }) => name.includes('vote'));

describe.each([
  ['this version', retrospectiveManager],
  ['0.1.0', recordingAll],
])('what %s recorded', (_version, recorder) => {
  it('names no voter, and holds no words of a deleted card', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using earlier = await open(recorder, database);
      await holdRetro(earlier);
    }
    await using tutti = await open(retrospectiveManager, database);

    const votes = votesIn(await logOf(tutti));
    expect(votes.map(({ actor }) => actor)).toEqual(Array(3).fill({ id: 'anonymous', via: 'mcp' }));
    expect(JSON.stringify(votes)).not.toMatch(/"ada|Ada/);
    expect(votesIn(await logOf(tutti, { traceId: TRACE }))).toEqual([]);
    for (const filter of [{ actorId: 'ada' }, { client: 'ada-laptop' }, { agents: ['ada-laptop'] }]) {
      expect(votesIn(await logOf(tutti, { ...filter, names: [] }))).toEqual([]);
    }

    await tutti.call('delete-retro-item', { itemId: 1 });
    for (const id of ['owner', 'ada'])
      expect(JSON.stringify(await logOf(tutti, { id }))).not.toContain(WORDS);
    const preview = await tutti.call('revert', { traceIds: [TRACE], dryRun: true });
    expect(JSON.stringify(preview)).not.toContain(WORDS);
    expect(JSON.stringify(await tutti.call('get-retro', { retroId: 1 }))).not.toContain(WORDS);

    const ada = await tutti.as('ada');
    expect((await ada.call('get-retro', { retroId: 1 })).deletedItems).toMatchObject([
      { content: `${WORDS}!` },
    ]);
    await ada.call('restore-retro-item', { itemId: 1 });
    expect(JSON.stringify(await logOf(tutti))).toContain(WORDS);
  });
});

it("shows an admin only the votes that they recorded for someone, and never that person's own", async () => {
  await using tutti = await open();
  await holdRetro(tutti);
  await tutti.call('update-retro', { retroId: 1, voteLimit: 2 });
  const forAda = { itemId: 1, userId: 'ada' };

  expect(await tutti.call('get-retro', { retroId: 1, userId: 'ada' })).toMatchObject({
    items: [{ votes: 1, myVotes: 0 }],
    votesLeft: 2,
  });
  expect(await tutti.refusal('vote-retro-item', { ...forAda, remove: true })).toContain('recorded no vote');
  expect(await tutti.call('vote-retro-item', forAda)).toMatchObject({ votes: 2, myVotes: 1 });
  expect(await tutti.refusal('vote-retro-item', forAda)).toContain('used all 2 votes');

  const ada = await tutti.as('ada');
  const takeBack = () => ada.call('vote-retro-item', { itemId: 1, remove: true });
  expect([await takeBack(), await takeBack()]).toMatchObject([{ myVotes: 1 }, { myVotes: 0, votesLeft: 2 }]);
});
