import { expect, it } from 'vitest';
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

it('takes back an import of over 20,000 changes in one call', { timeout: 240_000 }, async () => {
  // On PostgreSQL its round trips outlast the client's minute.
  await using tutti = await openTeam({ database: { location: { kind: 'memory' } } });
  const comments = Array.from({ length: 40 }, (_, index) => `03/Mar/26 9:00 AM;owner;Note ${index}`);
  const rows = Array.from({ length: 500 }, (_, index) => `AB-${index + 1},Pay,Shop,${comments.join(',')}`);
  const { importId } = await tutti.bring(
    [`Issue key,Summary,Project name${',Comment'.repeat(40)}`, ...rows].join('\n'),
  );

  expect(await tutti.call('revert-import', { importId })).toMatchObject({ conflicts: [], rest: null });
  expect((await tutti.call('list-projects')).projects).toEqual([]);
  expect((await tutti.call('search-tasks', { projectName: 'Shop' })).tasks).toEqual([]);
});
