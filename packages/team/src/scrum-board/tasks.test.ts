import { describe, expect, it } from 'vitest';
import { openBoard, titles } from './test/board.ts';

const move = (tutti, taskId, status) => tutti.call('update-task-status', { taskId, status });
const statusOfStory = async (tutti) => (await tutti.call('get-story', { storyId: 1 })).status;

async function openWithStory() {
  const tutti = await openBoard();
  await tutti.call('create-story', { title: 'Sign in', acceptanceCriteria: 'Works\nIs quick', sprintId: 1 });
  await tutti.call('create-task', {
    title: 'Form',
    storyId: 1,
    assignee: 'Ada Lovelace',
    estimateMinutes: 90,
  });
  await tutti.call('create-task', {
    title: 'Session',
    storyId: 1,
    description: '',
    labels: 'api, API, auth,',
  });
  return tutti;
}

describe('a task', () => {
  it('gives whoever starts on it the story, the comments and who did what', async () => {
    await using tutti = await openWithStory();
    const ada = await tutti.as('ada');
    await ada.call('update-task-status', { taskId: 'task-1', status: 'blocked', note: 'No design' });
    await ada.call('update-task-status', { taskId: '1', status: 'blocked', note: 'Still none' });

    const [moved, ...others] = await tutti.events('scrum:task-updated');
    expect(others).toEqual([]);
    expect(moved.payload).toMatchObject({
      taskId: 'TASK-1',
      previousStatus: 'todo',
      newStatus: 'blocked',
      assignee: 'ada',
      sprintId: 'SPRINT-1',
    });
    expect(await tutti.call('get-task', { taskId: 1 })).toMatchObject({
      id: 'TASK-1',
      projectId: 'PROJECT-1',
      estimateMinutes: 90,
      story: { acceptanceCriteria: ['Works', 'Is quick'] },
      comments: [{ text: 'Still none', actor: { id: 'ada' } }],
      history: [
        { action: 'created', actor: { id: 'owner' } },
        {
          changes: [{ field: 'status', from: 'todo', to: 'blocked' }],
          note: 'No design',
          actor: { id: 'ada' },
          traceId: moved.traceId,
        },
      ],
    });
    expect(await tutti.call('get-task', { taskId: 2 })).toMatchObject({ labels: ['api', 'auth'] });
  });

  it('pages back through a long discussion', async () => {
    await using tutti = await openWithStory();
    for (const text of ['a', 'b', 'c']) await tutti.call('add-comment', { taskId: 1, text });

    const latest = await tutti.call('get-task', { taskId: 1, limit: 2 });
    const earlier = await tutti.call('get-task', { taskId: 1, limit: 2, cursor: latest.nextCursor });

    expect(latest).toMatchObject({
      comments: [{ text: 'b' }, { text: 'c' }],
      history: [{ action: 'created' }],
    });
    expect(earlier).toMatchObject({ comments: [{ text: 'a' }], history: [], nextCursor: null });
  });

  it('keeps a discussion of long comments within a model’s context, and loses none', async () => {
    await using tutti = await openWithStory();
    for (let n = 0; n < 9; n++) await tutti.call('add-comment', { taskId: 1, text: '語'.repeat(1_000) });

    const latest = await tutti.call('get-task', { taskId: 1 });
    const earlier = await tutti.call('get-task', { taskId: 1, cursor: latest.nextCursor });

    expect(Buffer.byteLength(JSON.stringify(latest))).toBeLessThan(25_000);
    expect(new Set([...earlier.comments, ...latest.comments].map(({ id }) => id)).size).toBe(9);
  });

  it('refuses an edit made from a stale version', async () => {
    await using tutti = await openWithStory();
    await tutti.call('update-task', { taskId: 1, assignee: null, expectedVersion: 1 });

    expect(await tutti.refusal('update-task', { taskId: 1, title: 'X', expectedVersion: 1 })).toContain(
      'version 2',
    );
  });

  it('cannot wait for itself, however indirectly', async () => {
    await using tutti = await openWithStory();
    await tutti.call('update-task', { taskId: 2, blockedBy: 1 });
    await tutti.call('create-task', { title: 'Logout', blockedBy: ['task-2'] });

    expect(await tutti.refusal('update-task', { taskId: 1, blockedBy: [1] })).toContain(
      'cannot wait for itself',
    );
    expect(await tutti.refusal('update-task', { taskId: 1, blockedBy: [3] })).toContain(
      'TASK-3 already waits for TASK-1',
    );
  });

  it('is found by its words in any letter case, with % and _ as plain text', async () => {
    await using tutti = await openWithStory();
    await tutti.call('create-task', { title: 'ÜBERSICHT at 100%' });
    const found = async (args) => titles((await tutti.call('search-tasks', args)).tasks);

    expect(await found({ query: 'AT übersicht' })).toEqual(['ÜBERSICHT at 100%']);
    expect(await found({ query: '%' })).toEqual(['ÜBERSICHT at 100%']);
    expect(await found({ query: 'f_rm' })).toEqual([]);
    expect(await found({ query: 'auth', sprintId: 1 })).toEqual(['Session']);
    expect(await found({ assignee: 'ada' })).toEqual(['Form']);
    expect(await found({ sprintId: 'backlog' })).toEqual(['ÜBERSICHT at 100%']);
  });

  it('passes a WIP limit with a warning', async () => {
    await using tutti = await openWithStory();
    await tutti.call('set-wip-limit', { status: 'in_progress', limit: 1 });

    expect(await move(tutti, 1, 'in_progress')).not.toHaveProperty('warning');
    expect((await move(tutti, 2, 'in_progress')).warning).toContain('holds 2 tasks, over its limit of 1');
    expect((await tutti.call('sprint-board')).wipLimits).toEqual({ in_progress: 1 });
    await tutti.call('set-wip-limit', { status: 'in_progress', limit: null });
    expect((await tutti.call('sprint-board')).wipLimits).toEqual({});
  });
});

describe('a story with tasks', () => {
  it('is done when all its uncancelled tasks are, and reopens with them', async () => {
    await using tutti = await openWithStory();
    const seen = [];
    for (const [taskId, status] of [
      [1, 'done'],
      [2, 'cancelled'],
      [1, 'todo'],
      [1, 'cancelled'],
      [2, 'done'],
    ]) {
      await move(tutti, taskId, status);
      seen.push(await statusOfStory(tutti));
    }

    expect(seen).toEqual(['in_progress', 'done', 'todo', 'cancelled', 'done']);
  });

  it('is not set by hand', async () => {
    await using tutti = await openWithStory();

    expect(await tutti.refusal('update-story', { storyId: 1, status: 'done' })).toContain(
      'TASK-1 (todo) and TASK-2 (todo)',
    );
  });

  it('is cancelled with its unfinished tasks, and reopened with them', async () => {
    await using tutti = await openWithStory();
    await move(tutti, 1, 'done');

    await tutti.call('update-story', { storyId: 1, status: 'cancelled' });
    expect(await tutti.call('get-story', { storyId: 1 })).toMatchObject({
      status: 'cancelled',
      tasks: [{ status: 'done' }, { status: 'cancelled' }],
    });

    await tutti.call('update-story', { storyId: 1, status: 'todo' });
    expect(await tutti.call('get-story', { storyId: 1 })).toMatchObject({
      status: 'in_progress',
      tasks: [{ status: 'done' }, { status: 'todo' }],
    });
  });

  it('takes its tasks along to another sprint, except those that were planned apart', async () => {
    await using tutti = await openWithStory();
    await tutti.call('update-task', { taskId: 2, sprintId: null });

    await tutti.call('update-story', { storyId: 1, sprintId: 2 });

    expect((await tutti.call('get-story', { storyId: 1 })).tasks).toMatchObject([
      { sprintId: 'SPRINT-2' },
      { sprintId: null },
    ]);
  });

  it('comes back with the tasks that were deleted with it, and no others', async () => {
    await using tutti = await openWithStory();
    await tutti.call('delete-task', { taskId: 2 });
    await tutti.call('delete-story', { storyId: 1 });
    expect(await tutti.refusal('get-task', { taskId: 1 })).toContain('TASK-1 was deleted');

    await tutti.call('restore-board-item', { id: 'STORY-1' });

    expect(titles((await tutti.call('sprint-board')).columns.todo)).toEqual(['Form']);
    expect(await tutti.refusal('restore-board-item', { id: 'STORY-1' })).toContain('is not deleted');
  });

  it('comes back with the status of the tasks that are still its own', async () => {
    await using tutti = await openWithStory();
    await move(tutti, 1, 'done');
    await tutti.call('delete-story', { storyId: 1 });

    await tutti.call('restore-board-item', { id: 'TASK-2' });
    await tutti.call('restore-board-item', { id: 'STORY-1' });

    expect(await tutti.call('get-story', { storyId: 1 })).toMatchObject({
      status: 'done',
      tasks: [{ id: 'TASK-1' }],
    });
  });
});

describe('claiming', () => {
  it("takes the top task that is unblocked and no one else's, from the sprint first", async () => {
    await using tutti = await openWithStory();
    await tutti.call('update-task', { taskId: 2, blockedBy: [1] });
    await tutti.call('create-task', { title: 'In the backlog' });
    await tutti.call('create-task', { title: 'In the sprint', sprintId: 1 });
    const bo = await tutti.as('bo');

    expect(await bo.refusal('claim-task', { taskId: 1 })).toContain('is assigned to ada');
    expect(await bo.refusal('claim-task', { taskId: 2 })).toContain('waits for TASK-1');
    expect(await bo.call('claim-task')).toMatchObject({
      title: 'In the sprint',
      assignee: 'bo',
      status: 'in_progress',
    });
    expect(await bo.call('claim-task')).toMatchObject({ title: 'In the backlog' });
    expect(await bo.refusal('claim-task')).toContain('No task is free');
    await move(tutti, 1, 'done');
    expect(await bo.call('claim-task')).toMatchObject({ title: 'Session' });
  });

  it('has one winner, even between two agents of one person', async () => {
    await using tutti = await openWithStory();
    const agents = [await tutti.as('bo'), await tutti.as('bo'), await tutti.as('ada')];

    const claims = await Promise.allSettled(agents.map((agent) => agent.call('claim-task', { taskId: 2 })));

    expect(claims.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await tutti.events('scrum:task-updated')).toHaveLength(1);
  });
});

it('only its author rewords a comment', async () => {
  await using tutti = await openWithStory();
  const ada = await tutti.as('ada');
  const { id: commentId } = await ada.call('add-comment', { taskId: 1, text: 'Teh' });

  expect(await tutti.refusal('update-comment', { commentId, text: 'No' })).toContain('is by ada');
  await ada.call('update-comment', { commentId, text: 'The', expectedVersion: 1 });
  expect(await ada.refusal('update-comment', { commentId, text: 'A', expectedVersion: 1 })).toContain(
    'version 2',
  );
  expect((await ada.call('get-task', { taskId: 1 })).comments).toMatchObject([{ text: 'The' }]);
  expect(await tutti.events('scrum:comment-edited')).toMatchObject([
    { payload: { before: { text: 'Teh' } } },
  ]);
});

it('only its author or an admin deletes a comment', async () => {
  await using tutti = await openWithStory();
  const [ada, bo] = [await tutti.as('ada'), await tutti.as('bo')];
  const { id } = await ada.call('add-comment', { taskId: 1, text: 'Mine' });

  expect(await bo.refusal('delete-comment', { commentId: id })).toContain('is by ada');
  await tutti.call('delete-comment', { commentId: id });
  expect((await bo.call('get-task', { taskId: 1 })).comments).toEqual([]);
  await ada.call('restore-board-item', { id });
  expect((await bo.call('get-task', { taskId: 1 })).comments).toMatchObject([{ text: 'Mine' }]);
});

describe('projects', () => {
  it('do not mix, and are invisible to someone limited to another', async () => {
    await using tutti = await openWithStory();
    await tutti.call('create-project', { name: 'Zeus' });
    await tutti.call('add-person', { userId: 'zed', projects: ['Zeus'] });
    const zed = await tutti.as('zed');
    const { id: taskId } = await zed.call('create-task', { title: 'Bolt' });

    expect(await tutti.refusal('create-task', { title: 'T' })).toContain('Apollo or Zeus');
    expect(await tutti.refusal('update-task', { taskId, sprintId: 1 })).toContain(
      'SPRINT-1 is in another project',
    );
    expect(await tutti.refusal('move-task', { taskId, afterId: 1 })).toContain(
      'TASK-1 is in another project',
    );
    expect(await zed.refusal('get-task', { taskId: 1 })).toContain('there is no task TASK-1');
    expect(await zed.refusal('get-sprint', { sprintId: 1 })).not.toContain('Apollo');
    expect(await zed.call('search-tasks')).toMatchObject({ total: 1 });
  });

  it('take no changes once archived', async () => {
    await using tutti = await openWithStory();
    await tutti.call('update-project', { archived: true });

    expect(await tutti.refusal('update-task-status', { taskId: 1, status: 'done' })).toContain(
      'Apollo is archived',
    );
  });
});

it('a full board answers within a model’s context, with totals for all of it', async () => {
  await using tutti = await openBoard();
  const title = 'Let a returning customer pay with a saved card';
  for (let storyId = 1; storyId <= 60; storyId++) {
    await tutti.call('create-story', { title, storyPoints: 2, sprintId: 1 });
    await tutti.call('create-task', { title, storyId, assignee: 'ada', labels: ['checkout'] });
  }

  const first = await tutti.call('sprint-board');
  const second = await tutti.call('sprint-board', { cursor: first.nextCursor, limit: 100 });

  expect(JSON.stringify(first).length).toBeLessThan(25_000);
  expect(first).toMatchObject({ counts: { todo: 60 }, sprint: { totalPoints: 120 } });
  expect(new Set([...first.columns.todo, ...second.columns.todo].map(({ id }) => id)).size).toBe(60);
  expect([...first.stories, ...second.stories]).toHaveLength(60);
  expect(second.nextCursor).toBeNull();
});
