import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { workspace } from '../workspace/index.ts';
import { scrumBoard } from './index.ts';
import { NEXT_SPRINT, openBoard, THIS_SPRINT, titles } from './test/board.ts';

async function planSprint({ call }) {
  await call('create-story', { title: 'Login', storyPoints: 5, sprintId: 1 });
  await call('create-story', { title: 'Search', storyPoints: 3, sprintId: 1 });
  await call('create-task', { title: 'Form', storyId: 1, status: 'in_progress' });
  await call('create-task', { title: 'Later', storyId: 1, sprintId: null });
  await call('create-task', { title: 'Loose', sprintId: 1, status: 'done' });
}

const withoutVersions = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (key === 'version' ? undefined : value)));

describe('a deleted sprint', () => {
  it('comes back whole', async () => {
    await using tutti = await openBoard();
    await planSprint(tutti);
    const before = await tutti.call('get-sprint', { sprintId: 1 });

    await tutti.call('delete-sprint', { sprintId: 1 });
    await tutti.call('restore-board-item', { id: 'SPRINT-1' });

    expect(before.sprint).toMatchObject({ status: 'active', committedPoints: 8 });
    expect(withoutVersions(await tutti.call('get-sprint', { sprintId: 1 }))).toEqual(withoutVersions(before));
    expect(titles((await tutti.call('get-backlog')).tasks)).toEqual(['Later']);
  });

  it('leaves work where it has been planned since', async () => {
    await using tutti = await openBoard();
    await planSprint(tutti);
    await tutti.call('delete-sprint', { sprintId: 1 });
    await tutti.call('move-story', { storyId: 2, sprintId: 2 });

    await tutti.call('restore-board-item', { id: 'SPRINT-1' });

    expect(titles((await tutti.call('get-sprint', { sprintId: 1 })).stories)).toEqual(['Login']);
    expect(titles((await tutti.call('get-sprint', { sprintId: 2 })).stories)).toEqual(['Search']);
  });
});

it('lists what each person can restore, latest first, until it is restored', async () => {
  await using tutti = await openBoard();
  const [ada, bo] = [await tutti.as('ada'), await tutti.as('bo')];
  await planSprint(tutti);
  await ada.call('add-comment', { taskId: 3, text: 'Private second thoughts' });
  for (const [tool, args] of [
    ['delete-comment', { commentId: 1 }],
    ['delete-story', { storyId: 1 }],
    ['delete-sprint', { sprintId: 2 }],
  ]) {
    tutti.clock.advance({ minutes: 1 });
    await ada.call(tool, args);
  }

  const first = await ada.call('list-deleted-items', { limit: 2 });
  const rest = await ada.call('list-deleted-items', { cursor: first.nextCursor });
  expect([...first.items, ...rest.items]).toMatchObject([
    {
      id: 'SPRINT-2',
      kind: 'sprint',
      title: 'Two',
      deletedBy: { id: 'ada' },
      deletedAt: '2026-03-02T09:03:00.000Z',
    },
    { id: 'STORY-1' },
    { id: 'COMMENT-1', title: 'Private second thoughts' },
  ]);

  await bo.call('restore-board-item', { id: 'STORY-1' });
  expect(titles((await bo.call('list-deleted-items')).items)).toEqual(['Two']);

  await tutti.call('create-project', { name: 'Borealis' });
  await tutti.call('add-person', { userId: 'cy', projects: ['Borealis'] });
  expect((await (await tutti.as('cy')).call('list-deleted-items')).items).toEqual([]);
});

it('works out the trash and the delivered stories of a board that kept neither', async () => {
  await using database = await createTestDatabase({ shared: true });
  const open = () => createTestHarness({ servers: [workspace, scrumBoard], database });
  const earlier = await open();
  await earlier.call('create-sprint', { name: 'One', ...THIS_SPRINT });
  await planSprint(earlier);
  await earlier.call('update-story', { storyId: 2, status: 'done' });
  await earlier.call('create-sprint', { name: 'Two', ...NEXT_SPRINT });
  await earlier.call('close-sprint', { sprintId: 1, moveTo: 2 });
  await earlier.call('add-comment', { taskId: 1, text: 'Oops' });
  await earlier.call('delete-comment', { commentId: 1 });
  await earlier.call('delete-task', { taskId: 2 });
  await earlier.call('restore-board-item', { id: 'TASK-2' });
  await earlier.call('delete-sprint', { sprintId: 2 });
  const trash = await earlier.call('list-deleted-items');
  await earlier.suite.store.write(async ({ db }) => {
    for (const table of [
      'scrum_trash',
      'scrum_evicted',
      'scrum_deliveries',
      'scrum_epics',
      'scrum_labels',
      'scrum_search',
      'scrum_filters',
      'scrum_code_links',
      'scrum_attachments',
      'scrum_shares',
    ])
      await db.schema.dropTable(table).execute();
    for (const index of ['scrum_stories_open', 'scrum_tasks_open', 'scrum_tasks_assigned'])
      await db.schema.dropIndex(index).execute();
    for (const index of [
      'scrum_tasks_blocked',
      'scrum_tasks_run',
      'scrum_tasks_agent',
      'scrum_tasks_epic',
      'scrum_stories_epic',
    ])
      await db.schema.dropIndex(index).execute();
    for (const column of ['runId', 'agent', 'priority', 'epicId'])
      await db.schema.alterTable('scrum_tasks').dropColumn(column).execute();
    await db.schema.alterTable('scrum_stories').dropColumn('epicId').execute();
    for (const column of ['sharedWith', 'fromClient'])
      await db.schema.alterTable('scrum_comments').dropColumn(column).execute();
    await db.schema.alterTable('scrum_comments').renameColumn('itemId', 'taskId').execute();
    await sql`update schema_versions set version = 2 where owner = 'scrum-board'`.execute(db);
  });
  await earlier.close();

  await using tutti = await open();

  expect(titles(trash.items)).toEqual(['Two', 'Oops']);
  expect(await tutti.call('list-deleted-items')).toEqual(trash);
  expect(await tutti.call('get-story', { storyId: 2 })).toMatchObject({ countedIn: 'SPRINT-1' });
  for (const [query, count] of [
    ['STORY-2', 1],
    ['oops', 0],
  ])
    expect((await tutti.call('search', { query })).results).toHaveLength(count);
  await tutti.call('restore-board-item', { id: 'SPRINT-2' });
  expect(await tutti.call('get-sprint', { sprintId: 2 })).toMatchObject({
    stories: [{ title: 'Login' }],
    columns: { in_progress: [{ title: 'Form' }], todo: [] },
  });
});
