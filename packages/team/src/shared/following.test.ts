import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { standupNotes } from '../standup-notes/index.ts';
import { keepNewest } from './following.ts';

it('keeps the latest version in whatever order they come, and what the first one began with', async () => {
  await using tutti = await createTestHarness({ servers: [standupNotes] });
  const { store } = tutti.suite;
  const task = { id: 'TASK-1', projectId: 'PROJECT-1', status: 'todo', inSprint: 0, rank: 'a' };
  const hear = (version) =>
    store.write(({ db }) =>
      keepNewest(
        db,
        'standup_tasks',
        { ...task, version, title: `v${version}` },
        { movedAt: '', movedSeq: version },
      ),
    );

  expect([await hear(2), await hear(3), await hear(1)]).toEqual([true, true, false]);
  expect(await store.db.selectFrom('standup_tasks').selectAll().execute()).toMatchObject([
    { title: 'v3', movedSeq: 2 },
  ]);
});
