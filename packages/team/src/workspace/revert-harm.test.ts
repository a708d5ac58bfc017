import { defineObjection, defineReaction, defineServer, defineUndo } from '@tutti/core';
import { readSpans } from '@tutti/store';
import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { projectEconomics } from '../project-economics/index.ts';
import { retrospectiveManager } from '../retrospective-manager/index.ts';
import { scrumBoard } from '../scrum-board/index.ts';
import { timeTracking } from '../time-tracking/index.ts';
import { workspace } from './index.ts';

const servers = [workspace, scrumBoard, timeTracking, projectEconomics, retrospectiveManager];

/** The owner's calls stand for an agent's, and Ada is the colleague. */
async function openTeam(options = {}) {
  const tutti = await createTestHarness({ servers, ...options });
  if ((await tutti.call('list-projects')).projects.length === 0) {
    await tutti.call('create-project', { name: 'Apollo' });
    await tutti.call('add-person', { userId: 'ada', name: 'Ada' });
  }
  async function traceOf(name, args) {
    const { isError, content, _meta } = await tutti.client.callTool({ name, arguments: args });
    if (isError) throw new Error(content[0].text);
    return _meta['tutti/traceId'];
  }
  const revert = (...traceIds) => tutti.call('revert', { traceIds });
  async function time() {
    const { drafts, totalMinutes } = await tutti.call('get-timesheet');
    const { timers } = await tutti.call('list-timers');
    return {
      totalMinutes,
      drafts: drafts.map(({ durationMinutes }) => durationMinutes),
      timers: timers.map(({ startedAt }) => startedAt),
    };
  }
  return { ...tutti, ada: await tutti.as('ada'), traceOf, revert, time };
}

const reasons = ({ conflicts }) => conflicts.map(({ reason }) => reason);

describe('what others have built on', () => {
  async function buildOnThree(team) {
    const traceIds = [];
    for (const title of ['A', 'B', 'C', 'D']) traceIds.push(await team.traceOf('create-task', { title }));
    await team.ada.call('log-time', { taskId: 1, durationMinutes: 120 });
    await team.ada.call('start-timer', { taskId: 2 });
    await team.ada.call('create-task', { title: 'Ship', blockedBy: [3] });
    return traceIds;
  }
  const THREE = [
    'TASK-5 "Ship" is blocked by TASK-3.',
    'Ada has a timer running on TASK-2.',
    'Ada has logged time on TASK-1.',
  ];

  it('stays: a task with time, with a timer, or that blocks another', async () => {
    await using team = await openTeam();

    const report = await team.revert(...(await buildOnThree(team)));

    expect(reasons(report)).toEqual(THREE);
    expect(report.reverted).toMatchObject([{ thing: 'TASK-4' }]);
    expect((await team.call('get-backlog')).tasks.map(({ title }) => title)).toEqual(['A', 'B', 'C', 'Ship']);
  });

  it('stays while the server that built on it is off', async () => {
    await using database = await createTestDatabase({ shared: true });
    const before = await openTeam({ database });
    const traceIds = await buildOnThree(before);
    await before.close();
    await using team = await openTeam({ database, without: ['time-tracking'] });

    expect(reasons(await team.revert(...traceIds))).toEqual(THREE);
  });

  it("goes with the rest if it is the agent's own", async () => {
    await using team = await openTeam();
    const traceIds = [];
    for (const [tool, args] of [
      ['create-task', { title: 'A' }],
      ['create-task', { title: 'B', blockedBy: [1] }],
      ['log-time', { taskId: 1, durationMinutes: 30 }],
      ['start-timer', { taskId: 1 }],
      ['stop-timer', {}],
      ['start-timer', { taskId: 2 }],
      ['claim-task', { taskId: 1 }],
      ['update-task-status', { taskId: 1, status: 'done' }],
    ]) {
      traceIds.push(await team.traceOf(tool, args));
      team.clock.advance({ minutes: 10 });
    }

    expect(await team.revert(...traceIds)).toMatchObject({ conflicts: [], irreversible: [] });
    expect(await team.time()).toEqual({ totalMinutes: 0, drafts: [], timers: [] });
  });

  it('stays: a sprint in whose retro people have written', async () => {
    await using team = await openTeam();
    const traceId = await team.traceOf('create-sprint', {
      name: 'One',
      startDate: '2026-03-02',
      endDate: '2026-03-13',
    });
    await team.ada.call('create-retro', { sprintId: 1, format: 'mad-sad-glad' });
    await team.ada.call('add-retro-item', { retroId: 1, category: 'glad', content: 'Calm' });

    expect(reasons(await team.revert(traceId))).toEqual([
      'People have written in RETRO-1, the retro of SPRINT-1.',
    ]);
  });

  describe('in a plugin', () => {
    const invoicing = (fails = false) =>
      defineServer({
        name: 'invoicing',
        description: 'Invoices tasks.',
        tools: [],
        migrations: [(db) => db.schema.createTable('invoices').addColumn('taskId', 'text').execute()],
        reactions: [
          defineReaction({
            on: ['scrum:comment-added'],
            effect: 'Invoices a task that is commented on',
            async run({ payload }, { db }) {
              if (fails) throw new Error('Out of paper');
              await db.insertInto('invoices').values({ taskId: payload.taskId }).execute();
            },
          }),
        ],
        objections: [
          defineObjection({
            on: ['scrum:task-updated'],
            check: async ({ payload: { taskId } }, { db }) =>
              (await db.selectFrom('invoices').selectAll().where('taskId', '=', taskId).executeTakeFirst()) &&
              `${taskId} is invoiced.`,
          }),
        ],
      });
    const BEHIND = 'invoicing has yet to catch up with later work on TASK-1, and may build on it.';

    it.each([
      ['runs', { servers: [...servers, invoicing()] }, 'TASK-1 is invoiced.'],
      ['is off', { servers: [...servers, invoicing()], without: ['invoicing'] }, BEHIND],
      ['has parked the event', { servers: [...servers, invoicing(true)] }, BEHIND],
    ])('that %s stays, and nothing else', async (_state, options, reason) => {
      await using team = await openTeam(options);
      const traceIds = [];
      for (const taskId of [1, 2]) {
        await team.call('create-task', { title: 'Task' });
        traceIds.push(await team.traceOf('update-task-status', { taskId, status: 'done' }));
      }
      await team.ada.call('add-comment', { taskId: 1, text: 'Bill it' });

      expect(await team.revert(...traceIds)).toMatchObject({
        reverted: [{ thing: 'TASK-2' }],
        conflicts: [{ reason }],
      });
    });
  });
});

describe('a change that was made and unmade since', () => {
  it.each([
    ['update-task-status', { taskId: 1 }, 'status', ['in_progress', 'in_review']],
    ['update-story', { storyId: 1 }, 'title', ['One', 'Two']],
    ['update-sprint', { sprintId: 1 }, 'name', ['One', 'Two']],
    ['update-time-entry', { entryId: 1 }, 'durationMinutes', [10, 20]],
    ['update-cost', { costId: 1 }, 'amount', [10, 20]],
    ['update-rate', { rateId: 1 }, 'hourlyRate', [10, 20]],
    ['set-budget', {}, 'totalBudget', [1_000, 2_000]],
  ])('with %s is a conflict, until that is taken back too', async (tool, which, field, [one, other]) => {
    await using team = await openTeam();
    await team.call('create-task', { title: 'Task' });
    await team.call('create-story', { title: 'Story' });
    await team.call('create-sprint', { name: 'Sprint', startDate: '2026-03-02', endDate: '2026-03-13' });
    await team.call('log-time', { activity: 'Meeting', durationMinutes: 5 });
    await team.call('log-cost', { category: 'Tea', amount: 5 });
    await team.call('set-rate', { hourlyRate: 5 });
    const traceIds = [];
    for (const value of [one, other, one])
      traceIds.push(await team.traceOf(tool, { ...which, [field]: value }));

    expect(await team.revert(traceIds[0])).toMatchObject({
      reverted: [],
      conflicts: [{ reason: expect.stringContaining('has been changed since') }],
    });
    for (const traceId of traceIds.toReversed())
      expect(await team.revert(traceId)).toMatchObject({ reverted: [{ traceId }], conflicts: [] });
  });

  it('by an undoing, and the undoing of that, can be taken back again', async () => {
    await using team = await openTeam();
    const logged = await team.traceOf('log-cost', { category: 'Tea', amount: 5 });
    const edited = await team.traceOf('update-cost', { costId: 1, amount: 9 });
    await team.revert(await team.traceOf('revert', { traceIds: [edited] }));

    expect(reasons(await team.revert(logged))).toEqual(['COST-1 has been changed since.']);
    expect(await team.revert(logged, edited)).toMatchObject({ reverted: { length: 2 }, conflicts: [] });
    expect(reasons(await team.revert(logged, edited))).toEqual(
      Array(2).fill('COST-1 is back as it was already.'),
    );
  });
});

describe('time', () => {
  const NINE = '2026-03-02T09:00:00.000Z';
  async function claimed(time) {
    const team = await openTeam();
    await team.call('create-task', { title: 'Task' });
    const claim = await team.traceOf('claim-task', { taskId: 1 });
    team.clock.advance(time);
    return { ...team, claim };
  }

  it('is as before once a claim is taken back, and runs again if that is', async () => {
    await using team = await claimed({ minutes: 53 });

    const undoing = await team.traceOf('revert', { traceIds: [team.claim] });
    expect(await team.time()).toEqual({ totalMinutes: 0, drafts: [], timers: [] });

    await team.revert(undoing);
    expect(await team.time()).toEqual({ totalMinutes: 0, drafts: [], timers: [NINE] });
  });

  it('runs on from its start, over midnight too, once the move that stopped it is taken back', async () => {
    await using team = await claimed({ hours: 16 });
    const finish = await team.traceOf('update-task-status', { taskId: 1, status: 'done' });
    const finished = await team.time();
    team.clock.advance({ hours: 1 });

    const undoing = await team.traceOf('revert', { traceIds: [finish] });
    expect(await team.time()).toEqual({ totalMinutes: 0, drafts: [], timers: [NINE] });

    await team.revert(undoing);
    expect(await team.time()).toEqual(finished);
    expect(finished.drafts).toHaveLength(2);
  });

  it('that a person has confirmed stays, and is not measured twice', async () => {
    await using team = await claimed({ hours: 1 });
    const finish = await team.traceOf('update-task-status', { taskId: 1, status: 'done' });
    await team.call('confirm-time-entry', { entryId: 1 });

    await team.revert(finish);

    expect(await team.time()).toEqual({ totalMinutes: 60, drafts: [], timers: ['2026-03-02T10:00:00.000Z'] });
  });
});

it('says who did what, with titles, lengths and amounts, and no amount to a member', async () => {
  await using team = await openTeam();
  const traceIds = [];
  for (const [tool, args] of [
    ['create-task', { title: 'Login' }],
    ['update-task', { taskId: 1, title: 'Fix login' }],
    ['update-task', { taskId: 1, labels: ['auth'], dueDate: '2026-04-01' }],
    ['update-task-status', { taskId: 1, status: 'in_review' }],
    ['add-comment', { taskId: 1, text: 'Soon' }],
    ['log-time', { taskId: 1, durationMinutes: 120, userId: 'ada' }],
    ['log-cost', { category: 'Licences', amount: 1_200.5 }],
  ])
    traceIds.push(await team.traceOf(tool, args));

  const { reverted } = await team.call('revert', { traceIds, dryRun: true });

  expect(reverted.map(({ description }) => description).toReversed()).toEqual(
    [
      'created TASK-1 "Login"',
      'renamed "Login" to TASK-1 "Fix login"',
      'changed the labels and due date of TASK-1 "Fix login"',
      'moved TASK-1 "Fix login" from to do to in review',
      'created the comment "Soon" on TASK-1',
      'logged 2:00 for Ada on TASK-1 "Fix login" on 2026-03-02',
      'added the cost "Licences", 1,200.50 EUR',
    ].map((deed) => `Owner, through test-harness, ${deed}.`),
  );
  expect((await team.ada.call('revert', { traceIds, dryRun: true })).conflicts[0].description).toBe(
    'Owner, through test-harness, changed the cost "Licences".',
  );
});

it('knows, after the upgrade, what 0.1.0 took back and which agent made each call', async () => {
  await using database = await createTestDatabase({ shared: true });
  const old = await openTeam({ database });
  await old.call('create-task', { title: 'Task' });
  const traceIds = [];
  for (const title of ['One', 'Two']) traceIds.push(await old.traceOf('update-task', { taskId: 1, title }));
  await old.revert(traceIds[1]);
  await old.call('create-api-key', { name: 'Reviewer' });
  const caller = await old.suite.access.current({
    actor: { id: 'owner', via: 'mcp', client: 'Test-Harness' },
    keyId: 'KEY-1',
  });
  await old.suite.call({ server: 'scrum-board', tool: 'create-story', args: { title: 'Story' }, caller });
  await old.settle();
  await old.suite.store.write(async ({ db }) => {
    for (const statement of [
      'drop table restored_versions',
      'drop index events_by_undone',
      'alter table events drop column undoes',
      'drop index calls_by_agent',
      'alter table spans drop column agent',
      "update schema_versions set version = 1 where owner = 'log'",
    ])
      await sql.raw(statement).execute(db);
  });
  await old.close();

  await using team = await openTeam({ database });

  const callsBy = async (agent) =>
    (await readSpans(team.suite.store.db, { agents: [agent], limit: 99 })).map(({ name }) => name);
  expect(await callsBy('KEY-1')).toEqual(['create-story']);
  expect(await callsBy('test-harness')).toContain('update-task');
  expect(await team.revert(...traceIds)).toMatchObject({
    reverted: [{ traceId: traceIds[0] }],
    conflicts: [{ reason: 'TASK-1 is back as it was already.' }],
  });
});

it('settles what many changes share once, so that the work grows in line with them', async () => {
  const settled = [];
  const counting = defineUndo({
    name: 'undo-count',
    on: ['scrum:task-created'],
    thing: ({ payload }) => payload.taskId,
    run: async () => {},
    settles: ({ payload }) => payload.after.storyId,
    settle: async ({ payload }) => settled.push(payload.after.storyId),
  });
  await using team = await openTeam({ servers: [workspace, { ...scrumBoard, undo: [counting] }] });
  for (const title of ['One', 'Two']) await team.call('create-story', { title });
  const traceIds = [];
  for (const storyId of [1, 2, 1, 2, 1])
    traceIds.push(await team.traceOf('create-task', { title: 'Task', storyId }));

  await team.revert(...traceIds);

  expect(settled.toSorted((a, b) => a.localeCompare(b))).toEqual(['STORY-1', 'STORY-2']);
});
