import { describe, expect, it } from 'vitest';
import { addTask, board, open } from './test/team.ts';

async function withTwoProjects() {
  const team = await open();
  await team.call('create-project', { name: 'Zeus' });
  const dryRun = async (steps, eventSeq) => {
    const workflow = { name: 'Flow', triggerEvent: 'scrum:story-created', steps };
    return (await team.call('dry-run-workflow', { workflow, eventSeq })).steps;
  };
  return { ...team, dryRun };
}

it("gives a step that names no project its event's, and leaves one that does alone", async () => {
  const team = await withTwoProjects();
  const steps = [addTask('Follow'), board('create-task', { title: 'Named', projectName: 'Apollo' })];
  await team.create({ triggerEvent: 'scrum:story-created', steps });

  await team.call('create-story', { title: 'Story', projectName: 'Zeus' });

  await team.reaches(1, 'completed');
  expect((await team.call('get-backlog', { projectName: 'Zeus' })).tasks).toMatchObject([
    { title: 'Follow' },
  ]);
  expect(await team.titles()).toEqual(['Named']);
});

describe('a dry run', () => {
  it('is refused what a run is, and changes nothing', async () => {
    const team = await withTwoProjects();
    await team.call('create-story', { title: 'Story', projectName: 'Zeus' });
    const log = await team.events();
    const { seq } = log.at(-1);

    expect(await team.dryRun([addTask('A')], seq)).toMatchObject([{ verdict: 'would-run' }]);
    expect(await team.dryRun([addTask('A')])).toMatchObject([
      { verdict: 'would-fail', detail: expect.stringContaining('say which project') },
    ]);
    expect(await team.dryRun([board('create-task', { title: 'A', assignee: 'nobody' })], seq)).toMatchObject([
      { verdict: 'would-fail', detail: expect.stringContaining('no person "nobody"') },
    ]);
    expect(await team.events()).toEqual(log);
    expect(await team.call('create-task', { title: 'First', projectName: 'Zeus' })).toMatchObject({
      id: 'TASK-1',
    });
  });

  it('does not fail a step for what an earlier one would bring, but still for its project', async () => {
    const team = await withTwoProjects();
    const steps = [
      board('create-task', { title: 'A', projectName: 'Zeus' }),
      board('add-comment', { taskId: 1, text: 'Hello' }),
      addTask('After {{steps.0.result.id}}'),
    ];

    expect((await team.dryRun(steps)).map(({ verdict }) => verdict)).toEqual([
      'would-run',
      'depends',
      'would-fail',
    ]);
  });
});

describe('a condition', () => {
  const onMove = (triggerConditions, steps = [addTask('A')]) => ({
    name: 'Flow',
    triggerEvent: 'scrum:task-*',
    triggerConditions,
    steps,
  });

  it.each([
    [
      onMove({ newStatus: 'Done' }),
      'newStatus is never "Done". It is todo, in_progress, in_review, done, blocked or cancelled. Did you mean done?',
    ],
    [onMove({ 'after.status': { in: ['done', 'closed'] } }), 'after.status is never "closed"'],
    [onMove({ newStatus: { ne: 'Done' } }), 'never "Done"'],
    [onMove({ version: '2' }), 'version is never "2". It is a number.'],
    [onMove({ 'after.estimateMinutes': { gt: 'an hour' } }), 'It is a number.'],
    [onMove({ 'event.actor.via': 'MCP' }), 'Did you mean mcp?'],
    [
      onMove({}, [addTask('A'), { type: 'condition', conditions: { 'steps.0.result.status': 'open' } }]),
      'steps[1]: steps.0.result.status is never "open"',
    ],
  ])('that can never hold is refused (%#)', async (workflow, message) => {
    expect(await (await open()).refusal('create-workflow', workflow)).toContain(message);
  });

  it('that can hold is taken', async () => {
    const conditions = {
      newStatus: 'done',
      'after.assignee': null,
      'after.labels': { contains: 'x' },
      'after.labels.0': 'x',
      version: { gte: 2 },
    };
    expect(await (await open()).create(onMove(conditions))).toMatchObject({ id: 'WORKFLOW-1' });
  });

  it('that was stored before such checks still opens, and its workflow can be renamed', async () => {
    const team = await open();
    await team.create(onMove({ newStatus: 'done' }));
    const definition = JSON.stringify(onMove({ newStatus: 'Done' }));
    await team.suite.store.write(({ db }) =>
      db.updateTable('workflow_workflows').set({ definition }).execute(),
    );

    await team.call('update-workflow', { workflowId: 1, name: 'Renamed' });

    expect(await team.call('get-workflow', { workflowId: 1 })).toMatchObject({
      name: 'Renamed',
      triggerConditions: { newStatus: 'Done' },
    });
  });
});

it('says whose workflows a member may edit', async () => {
  const team = await open();
  const ada = await team.as('ada');
  for (const author of [team, ada])
    await author.call('create-workflow', { name: 'Flow', steps: [addTask('A')] });

  expect((await ada.call('list-workflows')).workflows.map(({ editable }) => editable)).toEqual([false, true]);
});
