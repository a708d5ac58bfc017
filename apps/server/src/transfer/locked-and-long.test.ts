import { readEvents } from '@tutti/store';
import { describe, expect, it, vi } from 'vitest';
import { openTeam } from './test/open-team.ts';

it('brings nothing into an approved week, and takes nothing out of one', async () => {
  await using tutti = await openTeam();
  const { importId } = await tutti.bring('Date,Hours\n2026-03-02,8\n2026-03-09,1');
  await tutti.call('set-timesheet-approval', { enabled: true });
  await tutti.call('submit-timesheet', { date: '2026-03-02' });
  await tutti.call('review-timesheet', { userId: 'owner', date: '2026-03-02', decision: 'approve' });

  const report = await tutti.bring('Date,Hours\n2026-03-03,2');
  expect(report.created).toBe(0);
  expect(JSON.stringify(report.skipped)).toContain('is approved');
  await tutti.call('revert-import', { importId });
  expect((await tutti.call('get-timesheet')).entries).toMatchObject([{ date: '2026-03-02' }]);
});

it('lets an imported entry of over 24 hours be edited and shortened, but not lengthened', async () => {
  await using tutti = await openTeam();
  await tutti.bring('Date,Hours\n2026-03-02,40');
  const edit = (hours) =>
    tutti.call('update-time-entry', { entryId: 1, durationMinutes: hours * 60, description: 'A week' });

  expect(await edit(40)).toMatchObject({ description: 'A week' });
  expect(await edit(38)).toMatchObject({ durationMinutes: 2_280 });
  await expect(edit(39)).rejects.toThrow('24 hours');
});

it("keeps an issue's time for an approved week as a draft, once", async () => {
  await using tutti = await openTeam();
  await tutti.bring('Date,Hours,Project\n2026-03-02,8,Shop');
  await tutti.call('set-timesheet-approval', { enabled: true });
  await tutti.call('submit-timesheet', { date: '2026-03-02' });
  await tutti.call('review-timesheet', { userId: 'owner', date: '2026-03-02', decision: 'approve' });

  const issue =
    'Issue key,Summary,Project name,Assignee,Updated,Time Spent\nSHOP-1,Till,Shop,owner,2026-03-02 08:00,3600';
  await tutti.bring(issue);
  await tutti.bring(issue);
  const timesheet = await tutti.call('get-timesheet');
  expect(timesheet).toMatchObject({ totalMinutes: 480, drafts: [{ durationMinutes: 60 }] });
  expect(timesheet.degraded).toBeUndefined();
});

it('places and prices imported time as it does the same time when it is logged', async () => {
  const time = [
    ['2026-05-04', 'TASK-1', 60],
    ['2026-04-01', 'TASK-1', 30],
    ['2026-05-04', 'TASK-2', 15],
    ['2026-05-04', 'EXT-9', 45],
    ['2026-04-01', 'EXT-9', 20],
  ];
  async function ledgerAfter(bring) {
    await using tutti = await openTeam();
    await tutti.call('set-rate', { projectName: 'Shop', hourlyRate: 60 });
    await tutti.call('set-rate', { kind: 'bill', hourlyRate: 90 });
    await tutti.call('create-sprint', { name: 'Now', startDate: '2026-05-04', endDate: '2026-05-15' });
    await tutti.call('create-story', { title: 'Till', sprintId: 1 });
    await tutti.call('create-task', { title: 'In the story', storyId: 1 });
    await tutti.call('create-task', { title: 'In the backlog' });
    await bring(tutti);
    await tutti.settle();
    const { db } = tutti.suite.store;
    const labour = await db.selectFrom('economics_labour').selectAll().orderBy('entryId').execute();
    const totals = await db
      .selectFrom('economics_totals')
      .selectAll()
      .orderBy('dimension')
      .orderBy('key')
      .execute();
    return { labour, totals };
  }

  const imported = await ledgerAfter((tutti) => tutti.bring(['Date,Task,Minutes', ...time].join('\n')));
  const logged = await ledgerAfter(async (tutti) => {
    for (const [date, taskId, durationMinutes] of time)
      await tutti.call('log-time', { date, taskId, durationMinutes });
  });
  expect(imported).toEqual(logged);
  expect(imported.labour.map(({ storyId, sprintId, cost }) => [storyId, sprintId, cost])).toEqual([
    ['STORY-1', 'SPRINT-1', 6_000],
    ['STORY-1', 'SPRINT-1', 3_000],
    [null, null, 1_500],
    [null, 'SPRINT-1', 4_500],
    [null, null, 2_000],
  ]);
});

describe('a large import', () => {
  /** Twenty stories in a sprint, each with a finished and an open task that has comments: more than a page of the log. */
  const FILE = [
    `Issue key,Summary,Project name,Issue Type,Parent,Status,Sprint${',Comment'.repeat(8)}`,
    ...Array.from({ length: 20 }, (_, index) => `AB-${index + 1},Pay,Shop,Story,,In Progress,One`),
    ...['To Do', 'Done'].flatMap((status, lot) =>
      Array.from(
        { length: 20 },
        (_, index) =>
          `AB-${100 * (lot + 1) + index},Part,Shop,Sub-task,AB-${index + 1},${status},One${',03/Mar/26 9:00 AM;owner;Note'.repeat(8)}`,
      ),
    ),
  ].join('\n');

  it('is taken back in many commits, and ends as its preview and an undo of its trace would', async () => {
    await using tutti = await openTeam();
    const { importId } = await tutti.bring(FILE);
    await tutti.call('update-task', { taskId: 'AB-200', title: 'Mine now' });
    const [{ traceId }] = await readEvents(tutti.suite.store.db, {
      names: ['scrum:import-finished'],
      limit: 1,
    });
    const ofTrace = await tutti.call('revert', { traceIds: [traceId], dryRun: true });
    const preview = await tutti.call('revert-import', { importId, dryRun: true });

    const sizes = [];
    tutti.suite.store.onCommit((events) => sizes.push(events.filter(({ undoes }) => undoes).length));
    const report = await tutti.call('revert-import', { importId });

    expect(sizes.filter(Boolean).length).toBeGreaterThan(3);
    expect(report).toEqual({ ...preview, dryRun: false });
    expect(report.reverted).toEqual(ofTrace.reverted);
    expect(new Set(report.conflicts.map(({ thing }) => thing.replace(/-\d+/, '')))).toEqual(
      new Set(ofTrace.conflicts.map(({ thing }) => thing.replace(/-\d+/, ''))),
    );
    expect((await tutti.call('search-tasks', { projectName: 'Shop' })).tasks).toMatchObject([
      { title: 'Mine now' },
    ]);
    expect(await tutti.call('get-story', { storyId: 'AB-1' })).toMatchObject({ status: 'done' });
    await expect(tutti.call('get-story', { storyId: 'AB-2' })).rejects.toThrow('deleted');
  });

  it('has only its latest changes previewed once that holds someone else up', async () => {
    await using tutti = await openTeam();
    const { importId } = await tutti.bring(FILE);
    vi.spyOn(tutti.suite.store, 'hasWaitingCaller', 'get').mockReturnValue(true);

    const preview = await tutti.call('revert-import', { importId, dryRun: true });
    expect(preview).toMatchObject({ isPartial: true, conflicts: [] });
    expect(preview.reverted.length).toBeGreaterThan(0);
    expect(preview.reverted.length).toBeLessThan(380);
  });
});
