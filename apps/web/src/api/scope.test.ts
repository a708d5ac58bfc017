import { expect, it } from 'vitest';
import { mayOutdate, serversTouchedBy, withRuns } from './scope.ts';

it("touches an event's publisher, its subscribers and those who ask or read them", () => {
  const servers = [
    { name: 'board' },
    { name: 'money', subscribes: ['time:entry-logged'] },
    { name: 'metrics', calls: [{ server: 'money' }] },
    { name: 'runs', reads: [{ server: 'time' }] },
    { name: 'standup', calls: [{ server: 'board' }] },
    { name: 'workflows', subscribes: ['*'] },
  ].map((server) => ({ subscribes: [], calls: [], reads: [], ...server }));
  expect(serversTouchedBy({ name: 'time:entry-logged', source: 'time' }, servers)).toEqual(
    new Set(['time', 'money', 'metrics', 'runs']),
  );
});

const apollo = { projectName: 'PROJECT-1' };
const first = { taskId: 'TASK-1' };

it.each([
  ['another project', apollo, { projectId: 'PROJECT-12' }, false],
  ['a write in another project', apollo, { projectName: 'PROJECT-2' }, false],
  ['its own project', apollo, { projectId: 'PROJECT-1' }, true],
  ['a move out of its project', apollo, { projectId: 'PROJECT-2', before: { projectId: 'PROJECT-1' } }, true],
  ['no project', apollo, {}, true],
  ['any project, if it names none', {}, { projectId: 'PROJECT-2' }, true],
  ['any project, if it gives a name', { projectName: 'Apollo' }, { projectId: 'PROJECT-2' }, true],
  ['another task', first, { taskId: 'TASK-12' }, false],
  ['its own task', first, first, true],
  ['a task that its answer names', first, { taskId: 'TASK-3' }, true],
  ['time that left its task', first, { taskId: 'TASK-2', before: first }, true],
  ['a story', first, { storyId: 'STORY-1' }, true],
  ['any task, if it gives a key', { taskId: 'SHOP-1' }, { taskId: 'TASK-2' }, true],
  ['another sprint', { sprintId: 'SPRINT-2' }, { sprintId: 'SPRINT-1' }, true],
  ['another task, while it loads', first, { taskId: 'TASK-2' }, true, 'fetching'],
])('judges an answer against %s', (_what, args, change, expected, fetchStatus = 'idle') => {
  const state = { status: 'success', fetchStatus, data: { blockedBy: ['TASK-3'] } };
  expect(mayOutdate([change], { queryKey: ['tool', 'server', 'tool', 'once', args], state })).toBe(expected);
});

it("reads runs again for whatever an agent does, and not for a person's change to the board", () => {
  const board = new Set(['scrum-board', 'agent-runs']);
  expect([...withRuns({ source: 'scrum-board', actor: { id: 'ada' } }, board)]).toEqual(['scrum-board']);
  expect([...withRuns({ source: 'agent-runs', actor: { id: 'ada' } }, board)]).toContain('agent-runs');
  const byAgent = { source: 'standup-notes', actor: { id: 'ada', run: 'AGENT-RUN-1' } };
  expect([...withRuns(byAgent, new Set(['standup-notes']))]).toEqual(['standup-notes', 'agent-runs']);
});
