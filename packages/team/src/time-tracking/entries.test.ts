import { addDays } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { workspace } from '../workspace/index.ts';
import { timeTracking } from './index.ts';

const open = (options = {}) => createTestHarness({ servers: [workspace, timeTracking], ...options });
const hour = { taskId: 'JIRA-7', durationMinutes: 60 };

describe('logging time', () => {
  it('works alone, in an empty workspace, and tells of the entry', async () => {
    await using tutti = await createTestHarness({ servers: [timeTracking] });
    expect(await tutti.call('get-timesheet')).toMatchObject({ totalMinutes: 0, entries: [], drafts: [] });

    const entry = await tutti.call('log-time', { taskId: 'JIRA-7', durationMinutes: 90.5 });

    expect(entry).toMatchObject({ id: 'ENTRY-1', userId: 'owner', date: '2026-03-02', billable: true });
    expect(await tutti.events('time:entry-*')).toMatchObject([
      {
        payload: {
          entryId: 'ENTRY-1',
          minutes: 90.5,
          seconds: 5_430,
          before: null,
          after: { taskId: 'JIRA-7' },
        },
      },
    ]);
  });

  it("dates it by the person's own zone", async () => {
    await using tutti = await open({ now: '2026-03-09T08:00:00+13:00' });
    await tutti.call('add-person', { userId: 'aroha', timeZone: 'Pacific/Auckland' });
    await tutti.call('log-time', { ...hour, userId: 'aroha' });

    const on = (date) => tutti.call('get-timesheet', { startDate: date, endDate: date });
    expect(await on('2026-03-09')).toMatchObject({ entryCount: 1, totalMinutes: 60 });
    expect(await on('2026-03-08')).toMatchObject({ entryCount: 0, entries: [] });
  });

  it("totals an agent's time apart", async () => {
    await using tutti = await open();
    await tutti.call('log-time', hour);
    await tutti.call('log-time', { activity: 'Meeting', durationMinutes: 15, billable: false });
    await tutti.call('log-time', { ...hour, durationMinutes: 200, workedBy: 'agent' });

    const totals = { totalMinutes: 75, billableMinutes: 60, agentMinutes: 200, entryCount: 3 };
    expect(await tutti.call('get-timesheet')).toMatchObject(totals);
    expect(await tutti.call('summarize-time', { groupBy: 'task' })).toMatchObject({
      ...totals,
      groups: [
        { name: 'JIRA-7', totalMinutes: 60, agentMinutes: 200 },
        { name: 'Meeting', totalMinutes: 15 },
      ],
    });
    expect(await tutti.call('estimate-vs-actual', { taskId: 'JIRA-7', estimateMinutes: 40 })).toMatchObject({
      actualMinutes: 60,
      differenceMinutes: 20,
      percentOfEstimate: 150,
    });
  });

  it.each([
    [{ date: '2026-02-30' }, 'date: must be a real date'],
    [{ date: 'banana' }, 'date: must be a real date'],
    [{ durationMinutes: 0 }, 'durationMinutes: must be more than 0'],
    [{ durationMinutes: -5 }, 'durationMinutes: must be more than 0'],
    [{ durationMinutes: 0.001 }, 'durationMinutes: must be at least a second'],
    [{ durationMinutes: 1e9 }, 'durationMinutes: must be at most 1440'],
    [{ taskId: undefined }, 'Give a taskId, or an activity'],
    [{ userId: 'nobody' }, 'userId: there is no person'],
  ])('refuses %o', async (change, message) => {
    await using tutti = await open();
    expect(await tutti.refusal('log-time', { ...hour, ...change })).toContain(message);
  });
});

describe('an entry', () => {
  it('stays in January when its note is edited in July', async () => {
    await using tutti = await open({ now: '2026-01-15T23:10:00+01:00', timeZone: 'Europe/Berlin' });
    await tutti.call('start-timer', { taskId: 'JIRA-7' });
    tutti.clock.advance({ minutes: 40 });
    const [entry] = (await tutti.call('stop-timer')).entries;

    tutti.clock.set('2026-07-15T12:00:00+02:00');
    const edited = await tutti.call('update-time-entry', { entryId: 1, description: 'Review' });

    expect(edited).toEqual({ ...entry, description: 'Review', version: 2 });
  });

  it('can be deleted and restored, each with its state before and after', async () => {
    await using tutti = await open();
    await tutti.call('log-time', hour);

    await tutti.call('delete-time-entry', { entryId: 'entry-1' });
    expect(await tutti.call('get-timesheet')).toMatchObject({ totalMinutes: 0, entries: [] });
    expect(await tutti.refusal('update-time-entry', { entryId: 1, billable: false })).toContain('is deleted');
    await tutti.call('restore-time-entry', { entryId: 1 });

    expect(await tutti.call('get-timesheet')).toMatchObject({ totalMinutes: 60 });
    expect(await tutti.refusal('delete-time-entry', { entryId: 1, expectedVersion: 1 })).toContain(
      'has changed',
    );
    expect(await tutti.events('time:entry-{deleted,restored}')).toMatchObject([
      { payload: { version: 2, before: { seconds: 3_600 }, after: null } },
      { payload: { version: 3, before: null, after: { seconds: 3_600 } } },
    ]);
  });

  it("is its person's to change, or an admin's", async () => {
    await using tutti = await open();
    await tutti.call('add-person', { userId: 'ann' });
    const ann = await tutti.as('ann');
    await tutti.call('log-time', hour);
    await ann.call('log-time', hour);

    expect(await ann.refusal('delete-time-entry', { entryId: 1 })).toContain("owner's time");
    expect(await ann.refusal('log-time', { ...hour, userId: 'owner' })).toContain("owner's time");
    expect(await ann.refusal('update-time-entry', { entryId: 2, userId: 'owner' })).toContain("owner's time");
    expect(await tutti.call('update-time-entry', { entryId: 2, durationMinutes: 5 })).toMatchObject({
      seconds: 300,
    });
  });

  it('looks missing to someone outside its project', async () => {
    await using tutti = await open();
    for (const name of ['Apollo', 'Zeus']) await tutti.call('create-project', { name });
    await tutti.call('log-time', { ...hour, projectName: 'Zeus' });
    await tutti.call('add-person', { userId: 'ann', projects: ['Apollo'] });
    const ann = await tutti.as('ann');

    expect(await ann.call('get-timesheet')).toMatchObject({ totalMinutes: 0, entries: [] });
    expect(await ann.refusal('delete-time-entry', { entryId: 1 })).toContain('there is no time entry');
  });
});

describe("a day's total", () => {
  it('grows in a typed entry, and shrinks from the newest entry back', async () => {
    await using tutti = await open();
    await tutti.call('start-timer', { taskId: 'JIRA-7' });
    tutti.clock.advance({ hours: 1 });
    await tutti.call('stop-timer');
    await tutti.call('log-time', { ...hour, workedBy: 'agent' });
    const set = async (durationMinutes) => {
      await tutti.call('set-day-total', { taskId: 'JIRA-7', date: '2026-03-02', durationMinutes });
      return (await tutti.call('get-timesheet')).entries.map((entry) => entry.durationMinutes);
    };

    expect(await set(70)).toEqual([10, 60, 60]);
    expect(await set(90)).toEqual([30, 60, 60]);
    expect(await set(45)).toEqual([60, 45]);
    expect(await set(null)).toEqual([60]);
  });
});

describe('a timesheet', () => {
  it('totals any range as its entries add up, after edits and deletions', async () => {
    await using tutti = await open();
    const day = fc.integer({ min: 0, max: 130 }).map((offset) => addDays('2025-12-01', offset));
    const edge = fc.oneof(day, fc.constantFrom('2026-01-01', '2026-01-31', '2026-02-28', undefined));
    const entries = [];
    const samples = fc.sample(fc.tuple(day, day, fc.integer({ min: 1, max: 600 })), 45);
    for (const [index, [first, second, durationMinutes]] of samples.entries()) {
      const { id: entryId } = await tutti.call('log-time', { ...hour, date: first });
      await tutti.call('update-time-entry', { entryId, date: second, durationMinutes });
      if (index % 5 === 0) await tutti.call('delete-time-entry', { entryId });
      else entries.push({ date: second, durationMinutes });
    }

    await fc.assert(
      fc.asyncProperty(edge, edge, async (startDate, endDate) => {
        fc.pre(!startDate || !endDate || startDate <= endDate);
        const within = entries.filter(({ date }) => date >= (startDate ?? date) && date <= (endDate ?? date));
        expect(await tutti.call('get-timesheet', { startDate, endDate, limit: 1 })).toMatchObject({
          entryCount: within.length,
          totalMinutes: within.reduce((sum, entry) => sum + entry.durationMinutes, 0),
        });
      }),
      { numRuns: 60, seed: 1 },
    );
  });

  it("fits a model's context, however long its notes are", async () => {
    await using tutti = await open();
    for (let count = 0; count < 15; count++)
      await tutti.call('log-time', { ...hour, description: 'x'.repeat(2_000) });

    const timesheet = await tutti.call('get-timesheet');

    expect(JSON.stringify(timesheet).length).toBeLessThan(25_000);
    expect(timesheet).toMatchObject({ entryCount: 15, nextCursor: expect.any(String) });
  });

  it('pages through every entry once, newest first', async () => {
    await using tutti = await open();
    for (const date of ['2026-03-01', '2026-02-01', '2026-03-01'])
      await tutti.call('log-time', { ...hour, date });

    const first = await tutti.call('get-timesheet', { limit: 1 });
    const rest = await tutti.call('get-timesheet', { cursor: first.nextCursor });

    expect([...first.entries, ...rest.entries].map(({ id }) => id)).toEqual([
      'ENTRY-3',
      'ENTRY-1',
      'ENTRY-2',
    ]);
    expect(rest).toMatchObject({ totalMinutes: 180, nextCursor: null });
  });
});

describe('anomalies', () => {
  it('are not found when five people log six hours on one day', async () => {
    await using tutti = await open();
    for (const userId of ['a', 'b', 'c', 'd', 'e']) {
      await tutti.call('add-person', { userId });
      await tutti.call('log-time', { ...hour, durationMinutes: 360, userId });
    }
    expect(await tutti.call('detect-anomalies')).toMatchObject({ anomalies: [] });
  });

  it('include a forgotten timer, a long day and a duplicate', async () => {
    await using tutti = await open();
    await tutti.call('log-time', { ...hour, durationMinutes: 360 });
    await tutti.call('log-time', { ...hour, durationMinutes: 360 });
    await tutti.call('start-timer', { activity: 'Support' });
    tutti.clock.advance({ days: 1 });

    const { anomalies } = await tutti.call('detect-anomalies');
    expect(anomalies.map(({ type }) => type)).toEqual(['forgotten-timer', 'long-day', 'duplicate']);
  });
});
