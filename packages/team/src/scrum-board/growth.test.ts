import { createTestHarness } from '@tutti/testing';
import { DefaultQueryExecutor } from 'kysely';
import { expect, it, vi } from 'vitest';
import { teamServers as servers } from '../index.ts';
import { THIS_SPRINT } from './test/board.ts';

/** Delivery looks for work by the clock, so a slow machine runs more of these. */
const ALL_BUT_POLLS = /^(?!select .* from "(counters|schema_versions|bulk_work)")/;

/** How many statements some work and its reactions run on the servers' own tables, and how many rows those give. */
async function costOf(tutti, work, tables = /\b(scrum|economics|metrics|time|standup|retro)_/) {
  await tutti.settle();
  using spy = vi.spyOn(DefaultQueryExecutor.prototype, 'executeQuery');
  await work();
  await tutti.settle();
  const own = spy.mock.results.filter((_, call) => tables.test(spy.mock.calls[call][0].sql));
  const results = await Promise.all(own.map(({ value }) => value));
  return { statements: results.length, rows: results.reduce((sum, { rows }) => sum + rows.length, 0) };
}

/** One story of `count` tasks in the active sprint, each waiting for the one before. */
async function openStory(count, without = []) {
  const tutti = await createTestHarness({ servers, without });
  await tutti.call('create-sprint', { name: 'One', ...THIS_SPRINT });
  await tutti.call('create-story', { title: 'Large', sprintId: 1 });
  for (let number = 1; number <= count; number++) {
    const blockedBy = number > 1 ? [number - 1] : [];
    await tutti.call('create-task', { title: 'Task', storyId: 1, blockedBy });
  }
  return tutti;
}

async function undoLast(tutti) {
  const { traceId } = (await tutti.events('scrum:*')).at(-1);
  return async () => expect((await tutti.call('revert', { traceIds: [traceId] })).conflicts).toEqual([]);
}

async function costsAt(count) {
  await using tutti = await openStory(count);
  const of = (tool, args) => costOf(tutti, () => tutti.call(tool, args));
  const addToChain = await of('create-task', { title: 'Last', blockedBy: [count] });
  const moveOne = await of('update-task-status', { taskId: 1, status: 'done' });
  const undoOne = await costOf(tutti, await undoLast(tutti));
  const close = await of('close-sprint', { sprintId: 1 });
  const undoClose = await costOf(tutti, await undoLast(tutti));
  const remove = await of('delete-story', { storyId: 1 });
  const undoRemove = await costOf(tutti, await undoLast(tutti));
  return {
    addToChain,
    ofOneTask: { moveOne, undoOne },
    ofAllTasks: { close, undoClose, remove, undoRemove },
  };
}

it('does work in proportion to what a call changes', async () => {
  const [small, large] = [await costsAt(10), await costsAt(50)];

  expect(large.addToChain.statements).toBe(small.addToChain.statements);
  expect(large.ofOneTask).toEqual(small.ofOneTask);
  for (const [work, { statements, rows }] of Object.entries(large.ofAllTasks)) {
    expect(statements, work).toBeGreaterThan(small.ofAllTasks[work].statements);
    expect(statements, work).toBeLessThanOrEqual(5 * small.ofAllTasks[work].statements);
    expect(rows, work).toBeLessThanOrEqual(5 * small.ofAllTasks[work].rows);
  }
});

it('changes many tasks, and takes that back, with the same few statements however many they are', async () => {
  const others = servers
    .map(({ name }) => name)
    .filter((name) => !['workspace', 'scrum-board'].includes(name));
  async function statementsAt(count) {
    await using tutti = await openStory(count, others);
    for (const name of ['Apollo', 'Zeus']) await tutti.call('create-project', { name });
    const taskIds = Array.from({ length: count }, (_, index) => index + 1);
    const counts = {};
    for (const [tool, args] of Object.entries({
      'update-tasks': { taskIds, status: 'in_review', assignee: 'owner', addLabels: ['bug'] },
      'close-sprint': { sprintId: 1 },
      'delete-story': { storyId: 1 },
      'move-to-project': { storyIds: [1], projectName: 'Zeus' },
    })) {
      counts[tool] = (await costOf(tutti, () => tutti.call(tool, args), ALL_BUT_POLLS)).statements;
      counts[`undo ${tool}`] = (await costOf(tutti, await undoLast(tutti), ALL_BUT_POLLS)).statements;
    }
    return counts;
  }
  const [small, large] = [await statementsAt(16), await statementsAt(128)];

  // Rows go in by powers of two, so their number can cost a few statements more.
  for (const [work, statements] of Object.entries(large))
    expect(statements, work).toBeLessThanOrEqual(small[work] + 10);
});

it('finds a cycle at the far end of a chain, even through a deleted task', async () => {
  await using tutti = await openStory(5);
  await tutti.call('delete-task', { taskId: 3 });

  expect(await tutti.refusal('update-task', { taskId: 1, blockedBy: [5] })).toMatch(
    'TASK-5 already waits for TASK-1',
  );
});
