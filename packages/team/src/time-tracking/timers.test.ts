import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { workspace } from '../workspace/index.ts';
import { timeTracking } from './index.ts';

const open = (options = {}) => createTestHarness({ servers: [workspace, timeTracking], ...options });

describe('a manual timer', () => {
  async function run(start: string, end: string) {
    const tutti = await open({ now: start, timeZone: 'Europe/Berlin' });
    await tutti.call('start-timer', { taskId: 'JIRA-7' });
    tutti.clock.set(end);
    await tutti.call('stop-timer');
    return tutti;
  }

  it('leaves a draft, which counts for nothing, when the clock has stepped back past its start', async () => {
    await using tutti = await run('2026-03-02T10:00:00Z', '2026-03-02T09:00:00Z');
    expect(await tutti.call('get-timesheet')).toMatchObject({
      totalMinutes: 0,
      entries: [],
      drafts: [{ taskId: 'JIRA-7' }],
    });
  });

  it.each([
    ['2026-10-25T01:00:00+02:00', '2026-10-25T04:00:00+01:00', 240],
    ['2026-03-29T01:00:00+01:00', '2026-03-29T04:00:00+02:00', 120],
  ])('counts real hours from %s to %s', async (start, end, totalMinutes) => {
    await using tutti = await run(start, end);
    expect(await tutti.call('get-timesheet')).toMatchObject({
      totalMinutes,
      entries: [{ startedAt: new Date(start).toISOString(), endedAt: new Date(end).toISOString() }],
    });
  });

  it('gives each month its part of a night', async () => {
    await using tutti = await run('2026-01-31T22:30:00+01:00', '2026-02-01T01:00:00+01:00');
    expect(await tutti.call('get-timesheet', { endDate: '2026-01-31' })).toMatchObject({ totalMinutes: 90 });
    expect(await tutti.call('get-timesheet', { startDate: '2026-02-01' })).toMatchObject({
      totalMinutes: 60,
    });
  });

  it('ends as drafts after more than 12 hours', async () => {
    await using tutti = await run('2026-03-02T17:00:00+01:00', '2026-03-03T09:00:00+01:00');
    expect(await tutti.call('get-timesheet')).toMatchObject({
      totalMinutes: 0,
      drafts: [{ durationMinutes: 540 }, { durationMinutes: 420 }],
    });
    expect(await tutti.events('time:entry-logged')).toEqual([]);
  });

  it('is one to a person, also when two starts race', async () => {
    await using tutti = await open();
    const starts = await Promise.allSettled(
      ['A-1', 'A-2'].map((taskId) => tutti.call('start-timer', { taskId })),
    );

    expect(starts.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    expect(await tutti.call('stop-timer', { discard: true })).toMatchObject({
      status: 'discarded',
      entries: [],
    });
    expect(await tutti.refusal('stop-timer')).toContain('has no timer running');
  });
});

describe('the automatic timer', () => {
  async function openBoard(now = '2026-03-02T09:00:00Z') {
    const tutti = await open({ now });
    await tutti.call('create-project', { name: 'Apollo' });
    let latest = 0;
    const move = (status, { taskId = 'TASK-1', assignee = 'owner', version = ++latest } = {}) => {
      const details = { description: '', storyId: null, sprintId: null, estimateMinutes: null };
      const rest = { labels: [], links: [], blockedBy: [], dueDate: null, actionId: null, rank: 'a0' };
      const after = { ...details, title: 'Login', status, assignee, ...rest };
      const task = { projectId: 'PROJECT-1', taskId, title: 'Login', version, before: null, after };
      return tutti.publish('scrum:task-updated', { ...task, previousStatus: 'todo', newStatus: status });
    };
    const work = async (hours) => {
      await move('in_progress');
      tutti.clock.advance({ hours });
      await move('in_review');
    };
    const proposals = async () =>
      (await tutti.call('list-time-drafts')).drafts
        .map(({ durationMinutes }) => durationMinutes)
        .toReversed();
    return { ...tutti, move, work, proposals };
  }

  it('leaves a draft that counts only once confirmed, and only once', async () => {
    await using tutti = await openBoard();
    await tutti.work(2);
    expect(await tutti.call('get-timesheet')).toMatchObject({
      totalMinutes: 0,
      drafts: [{ id: 'ENTRY-1', taskTitle: 'Login', durationMinutes: 120, overlaps: [] }],
    });

    await tutti.call('confirm-time-entry', { entryId: 1 });

    expect(await tutti.call('get-timesheet')).toMatchObject({ totalMinutes: 120, drafts: [] });
    expect(await tutti.refusal('confirm-time-entry', { entryId: 1 })).toContain('already logged');
  });

  it.each([
    [1, 2],
    [2, 1],
  ])('sets typed time against two stretches once, confirmed as %i then %i', async (...order) => {
    await using tutti = await openBoard();
    await tutti.work(1);
    await tutti.work(2);
    await tutti.call('log-time', { taskId: 1, durationMinutes: 90 });
    expect(await tutti.proposals()).toEqual([0, 90]);

    for (const entryId of order) await tutti.call('confirm-time-entry', { entryId });

    expect(await tutti.call('get-timesheet')).toMatchObject({ totalMinutes: 180, drafts: [] });
  });

  it('adds nothing to a manual timer that ran beside it', async () => {
    await using tutti = await openBoard();
    await tutti.call('start-timer', { taskId: 1 });
    await tutti.work(3);
    await tutti.call('stop-timer');
    expect(await tutti.proposals()).toEqual([0]);
  });

  it('asks for the real duration of a day over a weekend', async () => {
    await using tutti = await openBoard('2026-03-06T16:00:00Z');
    await tutti.work(66);

    expect(await tutti.proposals()).toEqual([480, 1_440, 1_440, 600]);
    expect(await tutti.refusal('confirm-time-entry', { entryId: 2 })).toContain('durationMinutes: ENTRY-2');
    await tutti.call('confirm-time-entry', { entryId: 2, durationMinutes: 30 });
    expect(await tutti.call('get-timesheet')).toMatchObject({ totalMinutes: 30, draftCount: 3 });
  });

  it('flags drafts that overlap', async () => {
    await using tutti = await openBoard();
    await tutti.move('in_progress', { taskId: 'TASK-2' });
    await tutti.work(1);
    await tutti.move('done', { taskId: 'TASK-2' });

    expect(await tutti.call('list-time-drafts')).toMatchObject({
      drafts: [{ overlaps: ['ENTRY-1'] }, { overlaps: ['ENTRY-2'] }],
    });
  });

  it('passes to a new assignee', async () => {
    await using tutti = await openBoard();
    await tutti.call('add-person', { userId: 'ann' });
    await tutti.move('in_progress');
    tutti.clock.advance({ hours: 1 });
    await tutti.move('in_progress', { assignee: 'ann' });

    expect(await tutti.call('list-time-drafts')).toMatchObject({
      drafts: [{ userId: 'owner', seconds: 3_600 }],
    });
    expect(await tutti.call('list-timers')).toMatchObject({ timers: [{ userId: 'ann', automatic: true }] });
  });

  it('is not started by a late retry', async () => {
    await using tutti = await openBoard();
    await tutti.move('done', { version: 3 });
    await tutti.move('in_progress', { version: 2 });
    expect(await tutti.call('list-timers')).toMatchObject({ timers: [] });
  });
});
