import { createTestHarness } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { teamServers } from '../index.ts';
import { backfillLabels } from './backfill.ts';
import { openBoard, openEmpty, THIS_SPRINT, titles } from './test/board.ts';

const SIX = [1, 2, 3, 4, 5, 6];
const stateOf = async (tutti) =>
  (await tutti.call('search-tasks')).tasks.map(({ version: _, rank: __, storyRank: ___, ...task }) => task);
const lastTrace = async (tutti) => (await tutti.events('scrum:*')).at(-1).traceId;
const revert = (tutti, traceId) => tutti.call('revert', { traceIds: [traceId] });

async function agentOf(tutti, name) {
  const { id } = await tutti.call('create-api-key', { name, kind: 'agent' });
  return tutti.as({ keyId: id });
}

describe('update-tasks', () => {
  async function openSix() {
    const tutti = await openBoard();
    await tutti.call('create-story', { title: 'Login', storyPoints: 5 });
    for (const n of SIX)
      await tutti.call('create-task', { title: `T${n}`, storyId: 1, labels: [`own-${n}`] });
    return tutti;
  }

  it('changes all with their consequences, and one revert takes it back, and another makes it again', async () => {
    await using tutti = await openSix();
    const before = await stateOf(tutti);

    const change = { status: 'done', assignee: 'Ada Lovelace', priority: 'high', addLabels: ['ui'] };
    const { updated, traceId } = await tutti.call('update-tasks', { taskIds: SIX, ...change });

    expect(updated).toHaveLength(6);
    const after = await stateOf(tutti);
    expect(after[0]).toMatchObject({
      status: 'done',
      assignee: 'ada',
      labels: ['own-6', 'ui'],
      sprintId: 'SPRINT-1',
    });
    expect(await tutti.call('get-sprint', { sprintId: 1 })).toMatchObject({ sprint: { completedPoints: 5 } });

    expect((await revert(tutti, traceId)).conflicts).toEqual([]);
    expect(await stateOf(tutti)).toEqual(before);
    expect(await tutti.call('get-story', { storyId: 1 })).toMatchObject({ status: 'todo', sprintId: null });
    expect((await revert(tutti, await lastTrace(tutti))).conflicts).toEqual([]);
    expect(await stateOf(tutti)).toEqual(after);
  });

  it('changes none if one is refused, and its undo leaves alone what a colleague changed since', async () => {
    await using tutti = await openSix();
    expect(await tutti.refusal('update-tasks', { taskIds: [1, 2, 99], priority: 'low' })).toMatch(
      'no task TASK-99',
    );
    expect(await tutti.refusal('update-tasks', { taskIds: SIX })).toMatch('Say what to change');

    const { traceId } = await tutti.call('update-tasks', { taskIds: SIX, assignee: 'ada' });
    await (await tutti.as('bo')).call('update-task', { taskId: 3, title: 'Mine' });

    expect((await revert(tutti, traceId)).conflicts).toMatchObject([{ thing: 'TASK-3' }]);
    expect((await stateOf(tutti)).map(({ assignee }) => assignee)).toEqual([
      null,
      null,
      null,
      'ada',
      null,
      null,
    ]);
  });

  it('warns of a task that is done before its blocker, unless that is finished with it', async () => {
    await using tutti = await openSix();
    await tutti.call('update-task', { taskId: 1, blockedBy: [2] });
    await tutti.call('update-task', { taskId: 3, blockedBy: [4] });

    expect((await tutti.call('update-tasks', { taskIds: [1, 2], status: 'done' })).warning).toBeUndefined();
    expect((await tutti.call('update-task-status', { taskId: 3, status: 'done' })).warning).toBe(
      'TASK-3 is done, but still waits for TASK-4.',
    );
  });
});

describe('the order of work', () => {
  it('goes by sprint, priority, story and rank, on the board and in claims', async () => {
    await using tutti = await openBoard();
    for (const title of ['First', 'Second', 'Bare']) await tutti.call('create-story', { title, sprintId: 1 });
    await tutti.call('create-task', { title: 'Backlog', priority: 'critical' });
    await tutti.call('create-task', { title: 'Loose', sprintId: 1, labels: ['Docs'] });
    for (const [title, storyId] of [
      ['1a', 1],
      ['2a', 2],
      ['2b', 2],
    ])
      await tutti.call('create-task', { title, storyId });
    await tutti.call('create-task', { title: 'Urgent', sprintId: 1, priority: 'high' });
    await tutti.call('move-story', { storyId: 2, position: 'top' });

    const first = await tutti.call('sprint-board', { limit: 3 });
    const rest = await tutti.call('sprint-board', { cursor: first.nextCursor });
    expect(titles([...first.columns.todo, ...rest.columns.todo])).toEqual([
      'Urgent',
      '2a',
      '2b',
      '1a',
      'Loose',
    ]);

    expect(await tutti.refusal('claim-task', { labels: ['docs', 'ui'] })).toMatch('labelled docs and ui');
    const claimed = [await tutti.call('claim-task', { labels: 'docs' })];
    while (claimed.length < 7) claimed.push(await tutti.call('claim-task'));
    expect(titles(claimed)).toEqual(['Loose', 'Urgent', '2a', '2b', '1a', 'Bare', 'Backlog']);
    expect(claimed[5]).toMatchObject({ storyId: 'STORY-3', sprintId: 'SPRINT-1' });
  });

  it("gives an agent its own tasks first and never another's, also under a new handle", async () => {
    await using tutti = await openBoard();
    const [claude] = [await agentOf(tutti, 'Claude'), await agentOf(tutti, 'Codex')];
    await tutti.call('create-task', { title: "Codex's", sprintId: 1, agent: 'codex' });
    await tutti.call('create-task', { title: 'Anyone', sprintId: 1 });
    await tutti.call('create-task', { title: "Claude's", agent: 'claude', assignee: 'ada' });
    await tutti.call('set-agent-handle', { id: 1, handle: 'cc' });
    await tutti.settle();

    expect(await claude.call('claim-task')).toMatchObject({
      title: "Claude's",
      agent: 'cc',
      assignee: 'ada',
    });
    expect(await claude.call('claim-task')).toMatchObject({ title: 'Anyone' });
    expect(await claude.refusal('claim-task')).toMatch('No task is free');
    expect(await claude.refusal('claim-task', { taskId: 1 })).toMatch('is given to @codex');
  });

  it('has a board with no sprint, which finished work leaves after two weeks', async () => {
    await using tutti = await openEmpty();
    await tutti.call('create-task', { title: 'Open' });
    await tutti.call('create-task', { title: 'Finished', status: 'done' });
    expect(await tutti.call('sprint-board')).toMatchObject({ sprint: null, counts: { todo: 1, done: 1 } });

    tutti.clock.advance({ days: 15 });
    expect(await tutti.call('sprint-board')).toMatchObject({
      columns: { todo: [{ title: 'Open' }], done: [] },
    });
  });
});

it('spells a label one way in a project, stored ones too, and still undoes their changes', async () => {
  await using tutti = await openBoard();
  await tutti.call('create-task', { title: 'A', labels: ['bUg'] });
  expect(await tutti.call('update-task', { taskId: 1, labels: ['Bug'] })).toMatchObject({ labels: ['Bug'] });
  const traceId = await lastTrace(tutti);
  for (const title of ['B', 'C'])
    expect(await tutti.call('create-task', { title, labels: ['bug'] })).toMatchObject({ labels: ['Bug'] });

  await tutti.suite.store.write(async ({ db }) => {
    await sql`delete from scrum_labels`.execute(db);
    await sql`update scrum_tasks set labels = '["bug"]' where number > 1`.execute(db);
    await backfillLabels(db);
  });

  expect((await stateOf(tutti)).map(({ labels }) => labels)).toEqual([['bug'], ['bug'], ['bug']]);
  expect((await revert(tutti, traceId)).conflicts).toEqual([]);
});

it("counts an epic's progress, and brings it back from the trash with its work", async () => {
  await using tutti = await openBoard();
  await tutti.call('create-epic', { title: 'Checkout' });
  const creation = await lastTrace(tutti);
  await tutti.call('create-story', { title: 'Pay', storyPoints: 5, epicId: 1 });
  await tutti.call('create-story', { title: 'Bare', storyPoints: 3, epicId: 1 });
  await tutti.call('create-task', { title: 'Form', storyId: 1, status: 'done' });
  await tutti.call('create-task', { title: 'Loose', epicId: 1 });
  await tutti.call('create-task', { title: 'Dropped', epicId: 1, status: 'cancelled' });
  const progress = {
    status: 'in_progress',
    percentDone: 33,
    storiesToSplit: 1,
    taskCount: 2,
    totalPoints: 8,
    completedPoints: 5,
  };

  expect((await tutti.call('list-epics')).epics).toMatchObject([progress]);
  expect((await tutti.call('search-tasks', { epicId: 1 })).total).toBe(3);
  expect((await revert(tutti, creation)).conflicts).toMatchObject([{ reason: 'EPIC-1 still holds work.' }]);

  await tutti.call('delete-epic', { epicId: 1 });
  expect((await stateOf(tutti)).map(({ epicId }) => epicId)).toEqual([null, null, null]);
  expect((await tutti.call('list-deleted-items')).items).toMatchObject([{ id: 'EPIC-1', kind: 'epic' }]);
  await tutti.call('restore-board-item', { id: 'EPIC-1' });
  expect(await tutti.call('get-epic', { epicId: 1 })).toMatchObject(progress);
});

describe('move-to-project', () => {
  /** STORY-1 has TASK-1 and TASK-2. TASK-3 waits for TASK-1, and stays. Ada works only in Apollo, and Bo only in Zeus. */
  async function openTwo() {
    const tutti = await createTestHarness({ servers: teamServers });
    await tutti.call('create-project', { name: 'Apollo' });
    await tutti.call('add-person', { userId: 'ada', projects: ['Apollo'] });
    await tutti.call('create-sprint', { name: 'One', ...THIS_SPRINT });
    await tutti.call('create-story', { title: 'Login', storyPoints: 5, sprintId: 1 });
    await tutti.call('create-task', { title: 'Form', storyId: 1, assignee: 'ada' });
    await tutti.call('create-task', {
      title: 'API',
      storyId: 1,
      blockedBy: [1],
      assignee: 'owner',
      status: 'in_progress',
    });
    await tutti.call('create-task', { title: 'Docs', sprintId: 1, blockedBy: [1] });
    await tutti.call('add-comment', { taskId: 1, text: 'Mind the focus' });
    await tutti.call('log-time', { taskId: 'TASK-1', durationMinutes: 60 });
    await tutti.call('create-project', { name: 'Zeus' });
    await tutti.call('add-person', { userId: 'bo', projects: ['Zeus'] });
    return tutti;
  }
  const move = (caller) => caller.call('move-to-project', { storyIds: [1], projectName: 'Zeus' });
  const timerProjects = async (tutti) =>
    (await tutti.call('list-timers')).timers.map(({ projectId }) => projectId);

  it('takes comments along, leaves time and the sprint behind, and is undone whole', async () => {
    await using tutti = await openTwo();
    const [ada, bo] = [await tutti.as('ada'), await tutti.as('bo')];
    const before = await stateOf(tutti);
    await expect(move(ada)).rejects.toThrow('no project "Zeus"');

    const { traceId, warning } = await move(tutti);

    expect(warning).toMatch(/1 task lost a blocker.*1 task lost an assignee/);
    expect(await bo.call('get-task', { taskId: 1 })).toMatchObject({
      storyId: 'STORY-1',
      sprintId: null,
      assignee: null,
      comments: [{ text: 'Mind the focus' }],
    });
    expect(await bo.call('get-task', { taskId: 2 })).toMatchObject({ blockedBy: ['TASK-1'] });
    expect(await ada.refusal('get-task', { taskId: 1 })).toMatch('there is no task');
    expect(await ada.refusal('delete-comment', { commentId: 1 })).toMatch('there is no comment');
    expect(await ada.call('sprint-board')).toMatchObject({
      sprint: { totalPoints: 0 },
      columns: { todo: [{ waitingOn: [] }] },
    });
    await tutti.call('update-time-entry', { entryId: 1, taskId: 'TASK-1', description: 'Reworded' });
    expect((await tutti.call('get-timesheet', { projectName: 'Apollo' })).entries).toMatchObject([
      { durationMinutes: 60 },
    ]);
    expect(await timerProjects(tutti)).toEqual(['PROJECT-2']);

    // It takes the rank that STORY-1 had.
    await tutti.call('create-story', { title: 'New', projectName: 'Apollo' });
    expect((await revert(tutti, traceId)).conflicts).toEqual([]);
    expect(await stateOf(tutti)).toEqual(before);
    expect((await ada.call('get-task', { taskId: 1 })).comments).toHaveLength(1);
    expect(await timerProjects(tutti)).toEqual(['PROJECT-1']);
    expect(await tutti.call('list-parked-events')).toMatchObject({ parked: [] });
  });

  it('leaves no tie between the projects when only some of it can go back', async () => {
    await using tutti = await openTwo();
    const { traceId } = await move(tutti);
    await (await tutti.as('bo')).call('update-task', { taskId: 2, title: 'Ours now' });

    await revert(tutti, traceId);

    expect(await tutti.call('get-task', { taskId: 1 })).toMatchObject({
      projectId: 'PROJECT-1',
      storyId: null,
    });
    expect(await tutti.call('get-task', { taskId: 2 })).toMatchObject({
      projectId: 'PROJECT-2',
      blockedBy: [],
      story: { projectId: 'PROJECT-2' },
    });
  });
});
