import { systemContext } from '@tutti/core';
import { expect, it } from 'vitest';
import { figures, openAgency } from '../../project-economics/test/agency.ts';
import { timeTracking } from '../index.ts';
import { reminding } from './missing.ts';

const WEEK = { userId: 'mia', date: '2026-03-04' };

/** Approval is on from 2 March. Mia has logged 2 hours in Apollo. */
async function open() {
  const tutti = await openAgency();
  await tutti.call('create-project', { name: 'Borealis', client: 'Acme' });
  await tutti.call('add-person', { userId: 'mia', name: 'Mia' });
  await tutti.call('set-timesheet-approval', { enabled: true });
  const mia = await tutti.as('mia');
  const log = (more = {}) =>
    mia.call('log-time', {
      projectName: 'Apollo',
      activity: 'Work',
      durationMinutes: 120,
      date: '2026-03-03',
      ...more,
    });
  await log();
  return {
    ...tutti,
    mia,
    log,
    review: (decision, more = {}, who = tutti) =>
      who.call('review-timesheet', { ...WEEK, decision, note: 'Hm', ...more }),
    undo: async (pattern, who = tutti) => who.call('revert', { traceIds: [await tutti.lastTrace(pattern)] }),
    status: async () => (await tutti.call('get-timesheet-status', WEEK)).status,
    async unread(who) {
      await tutti.settle();
      return (await who.call('list-inbox', { unread: true })).items.map(
        ({ kind, about }) => `${kind} ${about}`,
      );
    },
  };
}

it('is off by default, and bills earlier weeks without approval once it is on', async () => {
  await using tutti = await openAgency();
  await expect(tutti.call('submit-timesheet')).rejects.toThrow('is off');
  await tutti.work(3, '2026-03-01');
  await tutti.call('set-timesheet-approval', { enabled: true });
  await tutti.work(2, '2026-03-02');

  const preview = await tutti.preview(3);
  expect(figures(preview)).toEqual([['time', 3, 300]]);
  expect(preview.leftOut).toMatchObject([{ reason: 'unapproved', hours: 2, itemIds: ['ENTRY-2'] }]);
  expect((await tutti.call('list-timesheets')).missing).toEqual([]);

  await tutti.issue(3);
  await tutti.call('submit-timesheet');
  await tutti.call('review-timesheet', { userId: 'owner', date: '2026-03-02', decision: 'approve' });
  expect(figures(await tutti.preview(4))).toEqual([['time', 2, 200]]);
});

it('goes back and forth through the inbox', async () => {
  await using tutti = await open();
  await tutti.mia.call('submit-timesheet');
  expect(await tutti.unread(tutti)).toEqual(['timesheet 2026-03-02 mia']);
  await expect(tutti.review('return', { note: '' })).rejects.toThrow('note');
  await tutti.review('return');
  expect(await tutti.unread(tutti)).toEqual([]);
  expect(await tutti.unread(tutti.mia)).toEqual(['timesheet-returned 2026-03-02 mia']);

  const { revision } = await tutti.mia.call('submit-timesheet');
  expect(await tutti.unread(tutti.mia)).toEqual([]);
  await tutti.log();
  expect(await tutti.call('get-timesheet-status', WEEK)).toMatchObject({ hasChanged: true, hours: 4 });
  await expect(tutti.review('approve', { expectedRevision: revision })).rejects.toThrow('edited since');
  expect(await tutti.review('approve')).toMatchObject({ status: 'approved' });
});

it('locks an approved week against every change, until it is sent back', async () => {
  await using tutti = await open();
  const { mia, log } = tutti;
  const logged = await tutti.lastTrace('time:entry-logged');
  const other = await log({ date: '2026-03-10' });
  await mia.call('start-timer', { activity: 'Call', projectName: 'Apollo' });
  await mia.call('submit-timesheet');
  await tutti.review('approve');

  tutti.clock.advance({ minutes: 30 });
  const { id: draftId, status } = await mia.call('stop-timer');
  expect(status).toBe('draft');
  for (const change of [
    () => log(),
    () => log({ projectName: 'Borealis' }),
    () => mia.call('update-time-entry', { entryId: 1, description: 'More' }),
    () => mia.call('update-time-entry', { entryId: 1, workedBy: 'agent' }),
    () => mia.call('update-time-entry', { entryId: other.id, date: '2026-03-08' }),
    () => tutti.call('delete-time-entry', { entryId: 1 }),
    () =>
      mia.call('set-day-total', {
        projectName: 'Apollo',
        activity: 'Work',
        date: '2026-03-03',
        durationMinutes: 5,
      }),
    () => mia.call('confirm-time-entry', { entryId: draftId }),
  ])
    await expect(change()).rejects.toThrow('is approved');
  await tutti.call('revert', { traceIds: [logged] }).catch(() => {});
  expect((await tutti.call('get-timesheet-status', WEEK)).hours).toBe(2);
  await log({ workedBy: 'agent' });

  await tutti.review('return');
  await mia.call('confirm-time-entry', { entryId: draftId });
});

it("lets each project's admin decide its part, also of time that joined after the submission", async () => {
  await using tutti = await open();
  await tutti.call('add-person', { userId: 'lee', role: 'admin', projects: ['Apollo'] });
  const lee = await tutti.as('lee');
  await tutti.mia.call('submit-timesheet');
  await tutti.log({ projectName: 'Borealis' });
  expect(await tutti.unread(lee)).toEqual(['timesheet 2026-03-02 mia']);

  expect(await tutti.review('approve', {}, lee)).toMatchObject({ status: 'approved', hours: 2 });
  expect(await tutti.unread(lee)).toEqual([]);
  expect(await tutti.unread(tutti)).toEqual(['timesheet 2026-03-02 mia']);
  expect(await tutti.status()).toBe('submitted');
  expect((await tutti.preview(3)).leftOut).toMatchObject([{ reason: 'unapproved', projectId: 'PROJECT-2' }]);
  await expect(tutti.log()).rejects.toThrow('is approved');
  await tutti.log({ projectName: 'Borealis' });

  await lee.call('submit-timesheet');
  await expect(tutti.review('approve', { userId: 'lee' }, lee)).rejects.toThrow('your own week');
});

it('takes back each step, but restores no approval over time that has changed', async () => {
  await using tutti = await open();
  await tutti.mia.call('submit-timesheet');
  await tutti.undo('time:timesheet-submitted', tutti.mia);
  expect(await tutti.status()).toBe('open');
  await tutti.mia.call('submit-timesheet');
  await tutti.review('approve');
  await tutti.undo('time:timesheet-approved');
  expect(await tutti.status()).toBe('submitted');

  await tutti.review('approve');
  await tutti.review('return');
  await tutti.undo('time:timesheet-returned');
  expect(await tutti.status()).toBe('approved');
  await tutti.review('return');
  await tutti.log();
  await tutti.undo('time:timesheet-returned').catch(() => {});
  expect(await tutti.status()).toBe('returned');
});

it('shows and reminds of missing weeks, but of none before a person came or while they were away', async () => {
  await using tutti = await open();
  const remind = () => reminding.run(systemContext(tutti.suite, timeTracking, new AbortController().signal));
  await tutti.call('set-days-off', { startDate: '2026-03-02', endDate: '2026-03-06' });
  await tutti.call('add-person', { userId: 'idle' });
  await remind();
  expect(await tutti.unread(tutti.mia)).toEqual([]);

  tutti.clock.advance({ hours: 7 * 24 });
  await tutti.call('add-person', { userId: 'new' });
  expect((await tutti.call('list-timesheets')).missing).toEqual([
    { userId: 'idle', week: '2026-03-02', hours: 0 },
    { userId: 'mia', week: '2026-03-02', hours: 2 },
  ]);
  await remind();
  await remind();
  expect(await tutti.events('time:timesheets-missing')).toHaveLength(2);
  expect(await tutti.unread(tutti.mia)).toEqual(['timesheet-missing 2026-03-02 mia']);
  await tutti.mia.call('submit-timesheet', WEEK);
  expect(await tutti.unread(tutti.mia)).toEqual([]);
});

it('spreads capacity over working days, less days off, and takes both back', async () => {
  await using tutti = await open();
  const hers = async (days = {}) =>
    (await tutti.call('get-capacity', days)).people.find(({ userId }) => userId === 'mia');
  await tutti.mia.call('set-capacity', { weeklyHours: 30, workDays: [1, 2, 3, 4] });
  await tutti.mia.call('set-days-off', { startDate: '2026-03-05', endDate: '2026-03-08' });
  expect(await hers()).toMatchObject({ capacityHours: 22.5, loggedHours: 2, daysOff: ['2026-03-05'] });
  expect(await hers({ startDate: '2026-02-23' })).toMatchObject({ capacityHours: 40 });
  await expect(tutti.mia.call('set-capacity', { userId: 'owner', weeklyHours: 1 })).rejects.toThrow(
    'Only they',
  );

  await tutti.undo('time:days-off-set');
  expect((await hers()).capacityHours).toBe(30);
  await tutti.undo('time:capacity-set');
  expect((await hers()).capacityHours).toBe(40);
});
