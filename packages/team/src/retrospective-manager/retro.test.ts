import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { scrumBoard } from '../scrum-board/index.ts';
import { workspace } from '../workspace/index.ts';
import { retrospectiveManager } from './index.ts';
import { findThemes } from './themes.ts';

const FORTNIGHT = { startDate: '2026-03-02', endDate: '2026-03-13' };
const failure = (fields = {}) => ({
  pipelineId: '7',
  branch: 'main',
  stage: 'test',
  error: '2 tests failed',
  ...fields,
});

async function openTeam({ withRetro = true } = {}) {
  const tutti = await createTestHarness({ servers: [workspace, scrumBoard, retrospectiveManager] });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada' });
  if (withRetro) await tutti.call('create-retro', { format: 'mad-sad-glad' });
  const retro = (retroId = 1) => tutti.call('get-retro', { retroId });
  async function card(category, content, votes = 0) {
    const { id } = await tutti.call('add-retro-item', { retroId: 1, category, content });
    for (let n = 0; n < votes; n++) await tutti.call('vote-retro-item', { itemId: id });
    return id;
  }
  return { ...tutti, ada: await tutti.as('ada'), retro, card };
}

describe('a facilitator', () => {
  it("adds cards and counts votes for someone else, which a member can't", async () => {
    await using team = await openTeam();
    const card = { retroId: 1, category: 'sad', content: 'Slow reviews' };
    expect(await team.call('add-retro-item', { ...card, userId: 'ada' })).toMatchObject({ author: 'ada' });
    await team.call('vote-retro-item', { itemId: 1, userId: 'ada' });

    expect(await team.call('get-retro', { retroId: 1, userId: 'ada' })).toMatchObject({
      votesLeft: 5,
      items: [{ myVotes: 1 }],
    });
    expect(await team.retro()).toMatchObject({ votesLeft: 6, items: [{ myVotes: 0 }] });
    await expect(team.ada.call('get-retro', { retroId: 1, userId: 'owner' })).rejects.toThrow(
      'only an admin',
    );
    await expect(team.ada.call('add-retro-item', { ...card, userId: 'owner' })).rejects.toThrow(
      'only an admin',
    );
    await expect(team.call('add-retro-item', { ...card, userId: 'ada', anonymous: true })).rejects.toThrow(
      'has no author',
    );
  });
});

describe("a sprint's retro", () => {
  it('opens when the sprint closes, with a card for each branch that failed in it', async () => {
    await using team = await openTeam({ withRetro: false });
    await team.call('create-sprint', { name: 'Sprint 1', ...FORTNIGHT });
    await team.publish('cicd:build-failed', failure());
    await team.publish('cicd:build-failed', failure({ stage: 'lint', error: 'unused import' }));
    await team.publish('cicd:build-failed', failure({ branch: 'release' }));
    expect((await team.call('suggest-items')).items).toMatchObject([
      { source: 'build' },
      { source: 'build' },
    ]);

    await team.call('close-sprint', { sprintId: 1 });

    expect((await team.call('list-retros')).retros).toMatchObject([
      { id: 'RETRO-1', sprintId: 'SPRINT-1', status: 'open' },
    ]);
    expect((await team.retro()).items).toMatchObject([
      {
        category: 'sad',
        source: 'build',
        content: 'The build failed 2 times on main, last at lint: unused import',
      },
      { content: 'The build failed on release, at test: 2 tests failed' },
    ]);
  });

  it("takes a failure at once while it is open, but not the next sprint's", async () => {
    await using team = await openTeam({ withRetro: false });
    await team.call('create-sprint', { name: 'Sprint 1', ...FORTNIGHT });
    await team.call('create-retro', { format: '4ls', sprintId: 1 });
    await team.publish('cicd:build-failed', failure());
    await team.publish('cicd:build-failed', failure());
    await team.call('close-sprint', { sprintId: 1 });
    await team.call('create-sprint', { name: 'Sprint 2', ...FORTNIGHT });
    await team.publish('cicd:build-failed', failure());

    expect((await team.call('list-retros')).retros).toHaveLength(1);
    expect((await team.retro()).items).toMatchObject([
      { category: 'lacked', content: expect.stringContaining('2 times') },
    ]);
  });

  it('takes the format that is asked for, until people have begun', async () => {
    await using team = await openTeam({ withRetro: false });
    await team.call('create-sprint', { name: 'Sprint 1', ...FORTNIGHT });
    await team.call('close-sprint', { sprintId: 1 });

    expect(await team.call('create-retro', { format: '4ls', sprintId: 1 })).toMatchObject({
      id: 'RETRO-1',
      format: '4ls',
    });
    await team.card('Longed For', 'A staging server');
    expect(await team.refusal('create-retro', { format: '4ls', sprintId: 1 })).toContain('RETRO-1');

    await team.call('update-retro', { retroId: 1, format: 'start-stop-continue' });
    expect((await team.retro()).items).toMatchObject([{ category: 'stop' }]);
  });

  it("suggests cards from the sprint's own facts, until they are added", async () => {
    await using team = await openTeam({ withRetro: false });
    await team.call('create-sprint', { name: 'Sprint 1', ...FORTNIGHT });
    await team.call('create-story', { title: 'Login', storyPoints: 5, sprintId: 1 });
    await team.call('create-task', { title: 'Form', storyId: 1, status: 'blocked' });
    await team.call('update-task-status', { taskId: 1, status: 'done' });
    await team.call('create-story', { title: 'Extra', storyPoints: 3, sprintId: 1 });
    await team.call('close-sprint', { sprintId: 1 });
    const suggested = async () => (await team.call('suggest-items')).items.map(({ content }) => content);

    expect(await suggested()).toEqual([
      'We finished 5 of 8 points.',
      'The scope grew from 5 to 8 points after we began.',
      'Blocked along the way: Form (TASK-1).',
    ]);
    await team.card('sad', 'We finished 5 of 8 points.');
    expect(await suggested()).toHaveLength(2);
  });
});

describe('actions', () => {
  it('come from the top-voted problems, never from praise, and never twice', async () => {
    await using team = await openTeam();
    await team.card('glad', 'Great pairing', 3);
    await team.card('sad', 'Nobody cares about this');
    await team.card('mad', 'Flaky tests', 2);

    const first = await team.call('generate-action-items', { retroId: 1, topN: 1 });
    const second = await team.call('generate-action-items', { retroId: 1, topN: 1 });

    expect(first.actionItems).toMatchObject([{ description: 'Address: Flaky tests' }]);
    expect(second.actionItems).toEqual([]);
    expect((await team.call('get-backlog')).tasks).toMatchObject([{ title: 'Address: Flaky tests' }]);
  });

  it("count a group's votes together, and give the group one", async () => {
    await using team = await openTeam();
    await team.card('mad', 'Meetings', 2);
    const [slow, flaky, red] = [
      await team.card('sad', 'CI is slow', 1),
      await team.card('mad', 'CI is flaky', 1),
      await team.card('mad', 'CI is red', 1),
    ];
    await team.ada.call('group-retro-item', { itemId: red, withItemId: flaky });
    await team.ada.call('group-retro-item', { itemId: flaky, withItemId: slow });

    const { actionItems } = await team.call('generate-action-items', { retroId: 1 });

    expect(actionItems.map(({ itemId }) => itemId)).toEqual([slow, 'CARD-1']);
    expect((await team.retro()).items.slice(2)).toMatchObject(
      Array(2).fill({ groupId: slow, category: 'sad' }),
    );
    expect(await team.refusal('group-retro-item', { itemId: slow, withItemId: red })).toContain('own group');
  });

  it('become tasks in the active sprint, and the next retro shows what became of them', async () => {
    await using team = await openTeam();
    await team.call('create-sprint', { name: 'Next', ...FORTNIGHT });
    await team.call('add-action-item', {
      retroId: 1,
      description: 'Fix CI',
      assignee: 'ada',
      dueDate: '2026-03-06',
    });
    await team.call('add-action-item', { retroId: 1, description: 'Write the runbook' });
    await team.call('close-retro', { retroId: 1 });

    expect((await team.call('sprint-board')).columns.todo[0]).toMatchObject({
      title: 'Fix CI',
      assignee: 'ada',
      dueDate: '2026-03-06',
    });
    await team.call('update-task-status', { taskId: 1, status: 'done' });
    await team.call('close-sprint', { sprintId: 1 });

    expect((await team.retro(2)).earlierActions).toMatchObject([
      { taskId: 'TASK-1', status: 'done' },
      { taskId: 'TASK-2', status: 'todo' },
    ]);
    expect(await team.call('detect-patterns')).toMatchObject({ actions: { total: 2, done: 1, open: 1 } });
  });
});

describe('votes', () => {
  it('are capped for each person, even when cast at once, and can be taken back', async () => {
    await using team = await openTeam();
    await team.call('update-retro', { retroId: 1, voteLimit: 2 });
    const itemId = await team.card('mad', 'Flaky tests', 2);

    const cast = await Promise.allSettled(
      [1, 2, 3, 4].map(() => team.ada.call('vote-retro-item', { itemId })),
    );

    expect(cast.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
    expect(await team.ada.refusal('vote-retro-item', { itemId })).toContain('used all 2 votes');
    expect(await team.ada.refusal('vote-retro-item', { itemId, userId: 'owner', remove: true })).toContain(
      'admin',
    );
    expect(await team.ada.call('vote-retro-item', { itemId, remove: true })).toMatchObject({
      votes: 3,
      votesLeft: 1,
    });
  });

  it('go back to their voters when a card is deleted, and its group stays together', async () => {
    await using team = await openTeam();
    const [lead, second, third] = [
      await team.card('mad', 'A', 3),
      await team.card('mad', 'B'),
      await team.card('mad', 'C'),
    ];
    for (const itemId of [second, third]) await team.call('group-retro-item', { itemId, withItemId: lead });

    await team.call('delete-retro-item', { itemId: lead });
    expect(await team.retro()).toMatchObject({
      votesLeft: 6,
      items: [{ groupId: null }, { groupId: second }],
    });

    await team.call('restore-retro-item', { itemId: lead });
    expect((await team.retro()).items[0]).toMatchObject({ id: lead, votes: 0 });
  });
});

describe('an anonymous card', () => {
  it('has its author stored nowhere, through edits and mistakes alike', async () => {
    await using team = await openTeam();
    const card = { retroId: 1, category: 'mad', content: 'Too many meetings' };
    const mentionsOfAda = async () => {
      await team.settle();
      const { db } = team.suite.store;
      const tables = ['events', 'spans', 'answers', 'retro_items', 'retro_ballots'];
      const stored = JSON.stringify(
        await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())),
      );
      return { stored, count: stored.match(/\bada\b/gi).length };
    };
    const before = await mentionsOfAda();

    await team.ada.refusal('add-retro-item', { ...card, anonymus: true });
    await team.ada.refusal('add-retro-item', { ...card, anonymous: true, userId: 'ada' });
    const { id: itemId, editToken } = await team.ada.call('add-retro-item', {
      ...card,
      anonymous: true,
      idempotencyKey: 'k',
    });
    await team.ada.call('update-retro-item', { itemId, editToken, content: 'Far too many meetings' });
    const { participants } = await team.call('close-retro', { retroId: 1 });

    const after = await mentionsOfAda();
    expect(after.stored).toContain('Far too many meetings');
    expect(after.count).toBe(before.count);
    expect(after.stored).not.toContain(editToken);
    expect(participants).toEqual([]);
  });

  it("is its token's holder's to change, as a signed card is its author's", async () => {
    await using team = await openTeam();
    const signed = await team.card('mad', 'Mine');
    const { id: itemId } = await team.call('add-retro-item', {
      retroId: 1,
      category: 'mad',
      content: 'X',
      anonymous: true,
    });

    expect(await team.ada.refusal('delete-retro-item', { itemId })).toContain('give its editToken');
    expect(await team.ada.refusal('delete-retro-item', { itemId, editToken: 'guess' })).toContain(
      'not the token',
    );
    expect(await team.ada.refusal('update-retro-item', { itemId: signed, content: 'Y' })).toContain(
      "owner's to change",
    );
  });
});

it.each([
  ['get-retro', { retroId: 9 }, 'no retro RETRO-9. There are RETRO-1 (open).'],
  ['create-retro', { format: '4ls', sprintId: 9 }, 'no sprint SPRINT-9'],
  ['add-retro-item', { retroId: 1, category: 'liked', content: 'X' }, 'must be mad, sad or glad'],
  ['vote-retro-item', { itemId: 9 }, 'no card CARD-9'],
  ['add-action-item', { retroId: 1, description: 'X', dueDate: '2026-02-30' }, 'dueDate'],
  ['add-action-item', { retroId: 1, description: 'X', assignee: 'bob' }, 'assignee: there is no person'],
  ['generate-action-items', { retroId: 1, topN: -1 }, 'topN'],
])('refuses %s with %j', async (tool, args, message) => {
  await using team = await openTeam();

  expect(await team.refusal(tool, args)).toContain(message);
});

it('freezes a closed retro', async () => {
  await using team = await openTeam();
  const itemId = await team.card('mad', 'Flaky tests', 1);
  await team.call('close-retro', { retroId: 1 });

  expect(await team.events('retro:completed')).toMatchObject([
    { payload: { participants: ['owner'], actionItems: [] } },
  ]);
  expect(await team.refusal('close-retro', { retroId: 1 })).toContain('is closed');
  expect(await team.refusal('vote-retro-item', { itemId })).toContain('is closed');
});

it('finds what recurs across retros, whatever the word endings, and not what one retro repeats', () => {
  const themes = findThemes([
    { retroId: 'RETRO-1', content: 'Flaky tests again this sprint' },
    { retroId: 'RETRO-1', content: 'Too many meetings' },
    { retroId: 'RETRO-1', content: 'That meeting was too long' },
    { retroId: 'RETRO-2', content: 'Testing is still so flaky, again' },
    { retroId: 'RETRO-2', content: 'Reviews take too long this sprint' },
    { retroId: 'RETRO-3', content: 'One flaky test cost us a day' },
    { retroId: 'RETRO-3', content: 'Waiting for a review' },
  ]);

  expect(themes.map(({ theme, retroIds }) => [theme, retroIds.length])).toEqual([
    ['flaky tests', 3],
    ['reviews', 2],
  ]);
});
