import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openBoard } from './test/board.ts';

/** What a subscriber knows from the events alone. Each must carry on from the one before it. */
function replay(events) {
  const known = new Map();
  for (const { payload } of events.filter((event) => 'version' in event.payload)) {
    const id = payload.taskId ?? payload.storyId ?? payload.sprintId;
    const last = known.get(id) ?? { version: 0, after: null };
    expect(payload).toMatchObject({ version: last.version + 1, before: last.after });
    known.set(id, payload);
  }
  return new Map([...known].filter(([, { after }]) => after).map(([id, { after }]) => [id, after]));
}

describe('from the events alone, a subscriber', () => {
  async function burndown(tutti, ...days) {
    const remaining = [];
    for (const day of days) {
      for (const [tool, args] of day) await tutti.call(tool, args);
      const open = [...replay(await tutti.events('scrum:story-*')).values()].filter(
        ({ sprintId, status }) => sprintId === 'SPRINT-1' && !['done', 'cancelled'].includes(status),
      );
      remaining.push(open.reduce((sum, story) => sum + story.storyPoints, 0));
    }
    return remaining;
  }
  const story = (storyPoints) => ['create-story', { title: 'S', storyPoints, sprintId: 1 }];
  const task = ['create-task', { title: 'T', storyId: 1 }];
  const move = (status) => ['update-task-status', { taskId: 1, status }];

  it('sees scope that is added to a sprint', async () => {
    await using tutti = await openBoard();
    expect(await burndown(tutti, [story(5), story(15), task], [move('done')], [story(8)])).toEqual([
      20, 15, 23,
    ]);
  });

  it('sees work that is reopened', async () => {
    await using tutti = await openBoard();
    const days = [[story(3), story(7), task], [move('done')], [move('in_progress')], [move('done')]];
    expect(await burndown(tutti, ...days)).toEqual([10, 7, 10, 7]);
  });

  const id = fc.integer({ min: 1, max: 3 });
  const idOrNone = fc.option(id);
  const title = fc.constant('New');
  const call = (tool, args) => fc.tuple(fc.constant(tool), fc.record(args));
  const anyCall = fc.oneof(
    call('create-task', { title, storyId: id }),
    call('update-task-status', {
      taskId: id,
      status: fc.constantFrom('todo', 'in_progress', 'done', 'cancelled'),
    }),
    call('update-task', { taskId: id, storyId: idOrNone }),
    call('move-task', {
      taskId: id,
      afterId: id,
      sprintId: idOrNone,
      status: fc.constantFrom('todo', 'done'),
    }),
    call('update-story', { storyId: id, status: fc.constantFrom('todo', 'done', 'cancelled') }),
    call('move-story', { storyId: id, beforeId: id, sprintId: idOrNone }),
    call('close-sprint', { sprintId: id, moveTo: idOrNone }),
    call('start-sprint', { sprintId: id }),
    call('delete-task', { taskId: id }),
    call('delete-story', { storyId: id }),
    call('delete-sprint', { sprintId: id }),
    call('restore-board-item', { id: fc.constantFrom('TASK-1', 'TASK-2', 'STORY-1', 'STORY-2', 'SPRINT-1') }),
  );

  it('rebuilds the whole board after any calls, and finds no open work lost', {
    timeout: 120_000,
  }, async () => {
    const rebuilds = fc.asyncProperty(fc.array(anyCall, { minLength: 25, maxLength: 40 }), async (calls) => {
      await using tutti = await openBoard();
      for (const sprintId of [1, 1, null])
        await tutti.call('create-story', { title: 'S', storyPoints: 3, sprintId });
      for (const storyId of [1, 1, 2]) await tutti.call('create-task', { title: 'T', storyId });
      for (const [tool, args] of calls) {
        await tutti
          .call(tool, args)
          .catch((error) => expect(error.message).not.toContain('a fault in Tutti'));
      }

      const backlog = await tutti.call('get-backlog', { includeFinished: true });
      const shown = [...backlog.stories, ...backlog.tasks];
      for (const sprint of (await tutti.call('list-sprints')).sprints) {
        const { stories, columns } = await tutti.call('get-sprint', { sprintId: sprint.id });
        const work = [...stories, ...Object.values(columns).flat()];
        if (sprint.status === 'closed')
          for (const { status } of work) expect(status).toMatch(/done|cancelled/);
        shown.push(sprint, ...work);
      }

      for (const story of shown.filter(({ taskCount, status }) => taskCount > 0 && status !== 'cancelled')) {
        expect(story.status === 'done').toBe(story.doneTaskCount === story.taskCount);
      }

      const facts = ({ status, sprintId, storyId, rank }) => ({ status, sprintId, storyId, rank });
      const rebuilt = [...replay(await tutti.events('scrum:*'))];
      expect(new Map(rebuilt.map(([key, state]) => [key, facts(state)]))).toEqual(
        new Map(shown.map((item) => [item.id, facts(item)])),
      );
    });
    await fc.assert(rebuilds, { numRuns: 12, seed: 1 });
  });
});

describe("a retro's action", () => {
  const action = {
    projectId: 'PROJECT-1',
    retroId: 'RETRO-1',
    actionId: 'ACTION-4',
    item: 'Fix the flaky test',
  };

  it('becomes a task in the active sprint', async () => {
    await using tutti = await openBoard();

    await tutti.publish('retro:action-item-created', { ...action, assignee: 'ada', dueDate: '2026-03-06' });

    const [cause] = await tutti.events('retro:*');
    const after = {
      title: action.item,
      actionId: 'ACTION-4',
      sprintId: 'SPRINT-1',
      assignee: 'ada',
      dueDate: '2026-03-06',
    };
    expect(await tutti.events('scrum:task-created')).toMatchObject([
      { causeId: cause.id, payload: { after } },
    ]);
  });

  it('goes to the planned sprint between two, with all its text and without an unknown owner', async () => {
    await using tutti = await openBoard();
    await tutti.call('close-sprint', { sprintId: 1 });
    const item = '🎻'.repeat(150);

    await tutti.publish('retro:action-item-created', { ...action, item, assignee: 'gone' });

    const task = await tutti.call('get-task', { taskId: 1 });
    expect(task).toMatchObject({ sprintId: 'SPRINT-2', assignee: null, description: item });
    expect(await tutti.call('update-task', { taskId: 1, title: task.title })).toMatchObject({ version: 1 });
  });
});
