import { createTestHarness } from '@tutti/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agileMetrics } from '../agile-metrics/index.ts';
import { projectEconomics } from '../project-economics/index.ts';
import { retrospectiveManager } from '../retrospective-manager/index.ts';
import { scrumBoard } from '../scrum-board/index.ts';
import { timeTracking } from '../time-tracking/index.ts';
import { workspace } from './index.ts';

const servers = [workspace, scrumBoard, timeTracking, projectEconomics, agileMetrics, retrospectiveManager];
const FORTNIGHT = { startDate: '2026-03-02', endDate: '2026-03-13' };

/** A sprint under way, with a budget, a rate, a cost and some time. */
async function openTeam() {
  const tutti = await createTestHarness({ servers });
  const { call } = tutti;
  await call('set-budget', { projectName: 'Apollo', totalBudget: 1_000 });
  await call('set-rate', { hourlyRate: 60 });
  await call('add-person', { userId: 'ada' });
  await call('create-sprint', { name: 'Sprint 1', ...FORTNIGHT });
  for (const storyPoints of [5, 3]) await call('create-story', { title: 'Story', storyPoints, sprintId: 1 });
  for (const storyId of [1, 2]) await call('create-task', { title: 'Task', storyId });
  await call('update-task-status', { taskId: 1, status: 'done' });
  await call('add-comment', { taskId: 2, text: 'Mind the gap' });
  await call('log-time', { taskId: 2, durationMinutes: 60 });
  await call('log-cost', { category: 'Licences', amount: 100 });

  /** Makes calls, and gives the traces of those that were not refused. */
  async function doing(calls, by = tutti) {
    const traceIds = [];
    for (const [name, args] of calls) {
      const { isError, _meta } = await by.client.callTool({ name, arguments: args });
      if (!isError) traceIds.push(_meta['tutti/traceId']);
    }
    return traceIds;
  }

  /** All that people see, less the version numbers and the history, which only ever grow. */
  async function everything() {
    const reads = [
      'list-sprints',
      'sprint-board',
      'get-backlog',
      'get-timesheet',
      'list-rates',
      'list-costs',
      'calculate-velocity',
      'generate-burndown',
      'cost-per-sprint',
    ];
    const answers = await Promise.all(reads.map((tool) => call(tool)));
    const { totalBudget, totalSpent, thresholds, sprintCosts } = await call('get-budget-status');
    const seen = [
      answers,
      totalBudget,
      totalSpent,
      thresholds,
      sprintCosts,
      await call('get-task', { taskId: 2 }).then(
        ({ comments }) => comments,
        ({ message }) => message,
      ),
    ];
    return JSON.parse(JSON.stringify(seen, (key, value) => (key === 'version' ? undefined : value)));
  }
  return { ...tutti, doing, everything };
}

const MISTAKES = [
  ['create-task', { title: 'Junk', storyId: 1 }],
  ['create-story', { title: 'Junk', storyPoints: 13, sprintId: 1 }],
  ['update-task', { taskId: 2, title: 'Wrong', labels: ['x'], sprintId: null }],
  ['update-task-status', { taskId: 2, status: 'done' }],
  ['update-task-status', { taskId: 1, status: 'blocked' }],
  ['update-story', { storyId: 2, status: 'cancelled' }],
  ['move-story', { storyId: 2, position: 'top' }],
  ['delete-story', { storyId: 1 }],
  ['delete-task', { taskId: 2 }],
  ['add-comment', { taskId: 2, text: 'Spam' }],
  ['delete-comment', { commentId: 1 }],
  ['log-time', { activity: 'Nothing', durationMinutes: 900 }],
  ['update-time-entry', { entryId: 1, durationMinutes: 600 }],
  ['delete-time-entry', { entryId: 1 }],
  ['log-cost', { category: 'Yachts', amount: 5_000 }],
  ['update-cost', { costId: 1, amount: 1 }],
  ['delete-cost', { costId: 1 }],
  ['set-rate', { hourlyRate: 999, from: '2026-01-01' }],
  ['delete-rate', { rateId: 1 }],
  ['set-budget', { totalBudget: 5, thresholds: [10] }],
  ['create-sprint', { name: 'Next', ...FORTNIGHT }],
  ['close-sprint', { sprintId: 1 }],
  ['close-sprint', { sprintId: 1, moveTo: 2 }],
  ['start-sprint', { sprintId: 2 }],
  ['delete-sprint', { sprintId: 1 }],
];

describe('revert', () => {
  it('brings everything back, after any run of mistakes', { timeout: 120_000 }, async () => {
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...MISTAKES), { minLength: 2, maxLength: 12 }),
      async (mistakes) => {
        await using team = await openTeam();
        const before = await team.everything();
        const traceIds = await team.doing(mistakes);
        fc.pre(traceIds.length > 0);

        expect(await team.call('revert', { traceIds })).toMatchObject({ conflicts: [], irreversible: [] });
        expect(await team.everything()).toEqual(before);
        expect(await team.events('workspace:event-parked')).toEqual([]);
      },
    );

    await fc.assert(property, {
      numRuns: 20,
      seed: 7,
      examples: [[MISTAKES], [MISTAKES.slice(20).toSpliced(1, 1)]],
    });
  });

  it('previews exactly what it will do, and changes nothing until asked', async () => {
    await using team = await openTeam();
    const traceIds = await team.doing(MISTAKES);
    const [state, log] = [
      await team.everything(),
      await team.events('{scrum,economics,time}:*-{created,deleted,logged}'),
    ];

    const preview = await team.call('revert', { traceIds, dryRun: true });

    expect(await team.events('{scrum,economics,time}:*-{created,deleted,logged}')).toEqual(log);
    expect(await team.everything()).toEqual(state);
    expect(await team.call('revert', { traceIds })).toEqual({ ...preview, dryRun: false });
    expect(
      (await team.events('{scrum,economics,time}:*-{created,deleted,logged}')).slice(0, log.length),
    ).toEqual(log);
  });

  it('leaves alone what someone has changed or built on since, and takes back the rest', async () => {
    await using team = await openTeam();
    const traceIds = await team.doing([
      ['update-task', { taskId: 1, title: 'Wrong' }],
      ['update-task-status', { taskId: 2, status: 'done' }],
      ['create-task', { title: 'Junk' }],
    ]);
    await team.call('update-task', { taskId: 1, description: 'Mine' });
    await team.call('update-story', { storyId: 2, title: 'Renamed' });
    await team.call('add-comment', { taskId: 3, text: 'Worth keeping' });

    const { reverted, conflicts } = await team.call('revert', { traceIds });

    expect(reverted.map(({ thing }) => thing)).toEqual(['TASK-2']);
    expect(conflicts.map(({ reason }) => reason)).toEqual([
      'TASK-3 has got comments since.',
      'STORY-2 has been changed since.',
      'TASK-1 has been changed since.',
    ]);
    expect(await team.call('get-task', { taskId: 1 })).toMatchObject({ title: 'Wrong', description: 'Mine' });
    expect(await team.call('get-story', { storyId: 2 })).toMatchObject({ title: 'Renamed', status: 'todo' });
  });

  it('works a part at a time, and only once', async () => {
    await using team = await openTeam();
    const [first, second] = await team.doing(
      ['One', 'Two'].map((title) => ['update-task', { taskId: 1, title }]),
    );
    const revert = (traceId) => team.call('revert', { traceIds: [traceId] });

    expect((await revert(first)).conflicts).toHaveLength(1);
    for (const traceId of [second, first]) expect((await revert(traceId)).reverted).toHaveLength(1);

    expect(await revert(first)).toMatchObject({
      reverted: [],
      conflicts: [{ reason: 'TASK-1 is back as it was already.' }],
    });
    expect(await team.call('get-task', { taskId: 1 })).toMatchObject({ title: 'Task' });
  });

  it('reopens a sprint that was closed by mistake, which then closes afresh, unless another has begun', async () => {
    await using team = await openTeam();
    await team.call('revert', { traceIds: await team.doing([['close-sprint', { sprintId: 1 }]]) });
    await team.call('update-task-status', { taskId: 2, status: 'done' });
    await team.call('log-time', { taskId: 2, durationMinutes: 60 });

    const traceIds = await team.doing([['close-sprint', { sprintId: 1 }]]);
    await team.call('create-sprint', { name: 'Sprint 2', ...FORTNIGHT });

    expect(await team.call('calculate-velocity')).toMatchObject({
      sprints: [{ completedPoints: 8, completedStories: 2 }],
    });
    expect(await team.call('get-budget-status')).toMatchObject({ sprintCosts: [{ atClose: 120 }] });
    expect((await team.call('list-retros')).retros).toHaveLength(1);
    expect((await team.call('revert', { traceIds })).conflicts).toMatchObject([
      { reason: 'Sprint 2 (SPRINT-2) is active now.' },
    ]);
  });

  it('makes confirmed time a draft again, with its cost gone', async () => {
    await using team = await openTeam();
    await team.call('claim-task', { taskId: 2 });
    team.clock.advance({ hours: 3 });
    await team.call('update-task-status', { taskId: 2, status: 'in_review' });
    const [draft] = (await team.call('get-timesheet')).drafts;

    await team.call('revert', {
      traceIds: await team.doing([['confirm-time-entry', { entryId: draft.id }]]),
    });

    expect(await team.call('get-timesheet')).toMatchObject({
      totalMinutes: 60,
      drafts: [{ durationMinutes: 120 }],
    });
    expect(await team.call('get-budget-status')).toMatchObject({ totalSpent: 160 });
  });

  it('lets a member take back only their own work, and names what it cannot take back', async () => {
    await using team = await openTeam();
    const ada = await team.as('ada');
    const traceIds = [
      ...(await team.doing([['create-task', { title: "The owner's" }]])),
      ...(await team.doing(
        [
          ['create-task', { title: "Ada's" }],
          ['create-retro', { format: '4ls' }],
          ['get-timesheet', {}],
        ],
        ada,
      )),
    ];
    await team.settle();

    expect(await ada.call('revert', { traceIds })).toMatchObject({
      reverted: [{ thing: 'TASK-4' }],
      conflicts: [{ thing: 'TASK-3', reason: expect.stringContaining('Only they or an admin') }],
      irreversible: [{ reason: expect.stringContaining('retrospective-manager cannot') }],
    });
    expect(await ada.refusal('revert', { traceIds: ['0'.repeat(32)] })).toContain('no trace');
  });
});
