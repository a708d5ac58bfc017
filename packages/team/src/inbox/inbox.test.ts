import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { inbox } from './index.ts';
import { openOffice, servers } from './test/office.ts';

describe('mentions and comments', () => {
  it('tell each person once, and no one of their own', async () => {
    const { ada, bo, cy, owner } = await openOffice();
    await bo.say('@cy and @bo, see `@owner`');

    expect(await cy.items()).toMatchObject([
      { kind: 'mention', about: 'TASK-1', read: false, title: 'Pay by card', summary: 'Bo mentioned you' },
    ]);
    expect([await ada.unread(), await bo.unread(), await owner.unread()]).toEqual([
      ['comment TASK-1'],
      [],
      [],
    ]);

    await ada.say('@bo done');
    expect(await bo.unread()).toEqual(['mention TASK-1']);
    expect(await cy.unread()).toEqual(['comment TASK-1', 'mention TASK-1']);
  });

  it('tell only the newly named of an edit', async () => {
    const { ada, bo, cy, owner } = await openOffice();
    await ada.call('update-task', { taskId: 1, description: 'For @bo' });
    await ada.call('create-story', { title: 'Checkout', description: 'Ask @owner' });
    const { id: commentId } = await ada.say('Hello');
    await bo.call('mark-read', { all: true });
    await ada.call('update-task', { taskId: 1, description: 'For @bo and @cy' });
    await ada.call('update-comment', { commentId, text: 'Hello @owner' });

    expect([await bo.unread(), await cy.unread()]).toEqual([[], ['mention TASK-1']]);
    expect(await owner.unread()).toEqual(['mention TASK-1', 'mention STORY-1']);
  });

  it('follow a choice, which taking part again does not overrule', async () => {
    const { ada, bo, cy, undone } = await openOffice();
    await ada.call('follow', { taskId: 1, following: false });
    await cy.call('follow', { taskId: 1 });
    await ada.say('One more thing');
    await bo.say('Noted');

    expect(await ada.unread()).toEqual([]);
    expect(await cy.items()).toMatchObject([{ kind: 'comment', count: 2 }]);
    await undone(ada, 'follow', { taskId: 1 });
    expect(await ada.call('get-following', { taskId: 1 })).toMatchObject({ following: false });
    expect(await cy.refusal('follow', { taskId: 9 })).toContain('no task TASK-9');
  });
});

describe('assignments', () => {
  it('tell the assignee, until the task is taken from them', async () => {
    const { ada, bo, undone } = await openOffice();
    await undone(ada, 'update-task', { taskId: 1, assignee: 'bo' });
    expect(await bo.items()).toEqual([]);

    await ada.call('create-task', { title: 'Mine', assignee: 'ada' });
    await ada.call('create-task', { title: 'Refunds', assignee: 'bo', description: 'Over to @bo' });
    expect([await ada.unread(), await bo.unread()]).toEqual([[], ['assignment TASK-3']]);
  });

  it('become one item in a burst, and stay apart otherwise', async () => {
    const { tutti, ada, bo } = await openOffice();
    const give = (title) => ada.call('create-task', { title, assignee: 'bo' });
    for (const title of ['A', 'B']) await give(title);
    expect(await bo.unread()).toHaveLength(2);

    for (let n = 0; n < 10; n++) await give(`Part ${n}`);
    const [burst, ...others] = await bo.items();
    expect([burst, others]).toMatchObject([{ count: 12, others: 11, title: 'Part 9' }, []]);
    expect((await bo.call('get-inbox-item', { itemId: burst.id })).entries).toHaveLength(12);

    tutti.clock.advance({ minutes: 5 });
    await give('Later');
    expect(await bo.unread()).toHaveLength(2);
  });
});

it('tells of a task once its last blocker is out of the way', async () => {
  const { ada, bo, undone } = await openOffice();
  await ada.call('create-task', { title: 'Sign the contract' });
  await bo.call('create-task', { title: 'Ship', assignee: 'bo', blockedBy: [1, 2] });
  await ada.call('update-task-status', { taskId: 1, status: 'done' });
  await undone(ada, 'update-task-status', { taskId: 2, status: 'done' });
  expect(await bo.unread()).toEqual([]);

  await ada.call('update-task', { taskId: 3, removeBlockedBy: [2] });
  expect(await bo.unread()).toEqual(['unblocked TASK-3']);

  await bo.call('create-task', { title: 'Announce', assignee: 'bo', blockedBy: [2] });
  await ada.call('update-task-status', { taskId: 2, status: 'done' });
  expect(await bo.unread()).toEqual(['unblocked TASK-4', 'unblocked TASK-3']);
});

it('takes back the news of a freed task when any of its blockers is reopened', async () => {
  const { ada, bo } = await openOffice();
  await ada.call('create-task', { title: 'Sign the contract' });
  await bo.call('create-task', { title: 'Ship', assignee: 'bo', blockedBy: [1, 2] });
  await ada.call('update-task-status', { taskId: 1, status: 'done' });
  expect(await bo.unread()).toEqual([]);
  await ada.call('update-task-status', { taskId: 2, status: 'done' });
  expect(await bo.unread()).toEqual(['unblocked TASK-3']);

  await ada.call('update-task-status', { taskId: 1, status: 'todo' });

  expect(await bo.unread()).toEqual([]);
});

describe('what one may not see', () => {
  it('is not told, and goes when rights shrink', async () => {
    const { tutti, ada, bo, cy, limit } = await openOffice();
    await tutti.call('create-project', { name: 'Zeus' });
    await tutti.call('update-person', { userId: 'cy', projects: ['Zeus'] });
    await ada.say('@bo @cy secret');
    expect([await bo.unread(), await cy.unread()]).toEqual([['mention TASK-1'], []]);
    const { handles } = await ada.call('list-handles', { projectName: 'Apollo' });
    expect(handles.map(({ handle }) => handle)).toEqual(['ada', 'bo', 'owner']);

    const key = await tutti.call('create-api-key', { name: 'Script', userId: 'bo', servers: ['inbox'] });
    expect(await (await tutti.as({ keyId: key.id })).call('list-inbox')).toMatchObject({ items: [] });

    const limited = await limit('bo', ['Zeus']);
    expect(await limited.call('list-inbox')).toMatchObject({ items: [], unreadCount: 0 });
    expect(await limited.refusal('get-inbox-item', { itemId: 1 })).toContain('has no INBOX-1');
    expect(await ada.refusal('mark-read', { itemId: 1 })).toContain('has no INBOX-1');
  });

  it('includes what has moved to a project that is closed to them', async () => {
    const { tutti, ada, bo, limit } = await openOffice();
    await tutti.call('create-project', { name: 'Zeus' });
    const cy = await limit('cy', ['Apollo']);
    await ada.call('update-task', { taskId: 1, assignee: 'bo' });
    await ada.say('@cy look');
    expect(await cy.unread()).toEqual(['mention TASK-1']);
    await ada.call('move-to-project', { taskIds: [1], projectName: 'Zeus' });

    expect(await cy.items()).toEqual([]);
    expect(await bo.items()).toMatchObject([
      { kind: 'comment', projectId: 'PROJECT-2' },
      { kind: 'assignment', count: 1 },
    ]);
  });

  it('includes what is deleted, and words that were changed', async () => {
    const { ada, bo } = await openOffice();
    const { id: commentId } = await ada.say('@bo the password is hunter2');
    await ada.call('update-comment', { commentId, text: '@bo ask me for it' });
    expect(await bo.items()).toMatchObject([{ count: 1, entries: [{ text: '@bo ask me for it' }] }]);

    for (const [tool, args, id] of [
      ['delete-comment', { commentId }, commentId],
      ['delete-task', { taskId: 1 }, 'TASK-1'],
    ]) {
      await ada.call(tool, args);
      expect(await bo.call('list-inbox')).toMatchObject({ items: [], unreadCount: 0 });
      await ada.call('restore-board-item', { id });
      expect(await bo.unread()).toEqual(['mention TASK-1']);
    }
  });
});

describe('an item', () => {
  it('is marked as read, unless it has news that was not seen', async () => {
    const { ada, bo, undone } = await openOffice();
    await bo.say('One');
    const [{ id, latest }] = await ada.items();
    await bo.say('Two');

    expect(await ada.call('mark-read', { itemIds: [id], upTo: latest })).toEqual({ itemIds: [] });
    await undone(ada, 'mark-read', { itemId: id });
    expect(await ada.call('mark-read', { itemId: id })).toEqual({ itemIds: ['INBOX-1'] });
    expect(await ada.items()).toMatchObject([{ id, read: true }]);
    expect(await ada.refusal('mark-read')).toContain('name the items');
  });

  it('comes back from a snooze on time and on top, or sooner with news', async () => {
    const { tutti, ada, bo, undone } = await openOffice();
    await bo.say('One');
    const later = { itemId: 1, until: '2026-03-02T12:00:00Z' };
    await undone(ada, 'snooze', later);
    expect(await ada.unread()).toEqual(['comment TASK-1']);

    await ada.call('snooze', later);
    await bo.say('@ada two');
    expect(await ada.unread()).toEqual(['mention TASK-1']);
    expect(await ada.items({ snoozed: true })).toMatchObject([{ snoozedUntil: '2026-03-02T12:00:00.000Z' }]);

    tutti.clock.advance({ hours: 3 });
    expect(await ada.unread()).toEqual(['comment TASK-1', 'mention TASK-1']);
    expect(await ada.refusal('snooze', later)).toContain('must lie ahead');

    await ada.call('snooze', { itemId: 1, until: '2026-03-09T12:00:00Z' });
    await bo.say('Three');
    expect(await ada.unread()).toContain('comment TASK-1');
  });
});

it('tells no one of the past when it is new, and knows who follows the older tasks', async () => {
  await using database = await createTestDatabase({ shared: true });
  {
    await using old = await createTestHarness({
      servers: servers.filter((each) => each !== inbox),
      database,
    });
    for (const userId of ['ada', 'bo', 'cy']) await old.call('add-person', { userId });
    await (await old.as('ada')).call('create-task', { title: 'Old', assignee: 'bo', description: '@cy' });
  }
  await using tutti = await createTestHarness({ servers, database });
  const counts = async () => {
    const asked = ['ada', 'bo', 'cy'].map(async (id) => (await tutti.as(id)).call('count-inbox'));
    return (await Promise.all(asked)).map(({ unreadCount }) => unreadCount);
  };

  expect(await counts()).toEqual([0, 0, 0]);
  await tutti.call('add-comment', { taskId: 1, text: 'Still wanted?' });
  expect(await counts()).toEqual([1, 1, 0]);
});

it('tells no one of what an import brings', async () => {
  const { tutti, bo } = await openOffice();
  const caller = await tutti.suite.callerFor({ id: 'owner', via: 'import' });
  const args = { title: 'Imported', assignee: 'bo', description: '@bo' };

  expect(await tutti.suite.call({ server: 'scrum-board', tool: 'create-task', args, caller })).toMatchObject({
    ok: true,
  });
  expect(await bo.items()).toEqual([]);
});

it('keeps where the last visit ended, until one has been away or has caught up', async () => {
  const { tutti, ada, bo } = await openOffice();
  const first = await ada.call('note-visit');
  await bo.say('While she is here');
  expect(await ada.call('note-visit')).toEqual(first);

  const [{ seq }] = await tutti.events('scrum:comment-added');
  await ada.call('note-visit');
  tutti.clock.advance({ hours: 5 });
  await bo.say('While she is away');
  const { sinceSeq } = await ada.call('note-visit');
  const away = (await tutti.events('scrum:comment-added'))[1].seq;
  expect([seq <= sinceSeq, sinceSeq < away]).toEqual([true, true]);
  expect((await ada.call('note-visit', { caughtUp: true })).sinceSeq).toBeGreaterThanOrEqual(away);
});

it("lists one's work in all projects: due, under way, next and waiting", async () => {
  const { tutti, bo, cy } = await openOffice();
  await tutti.call('create-project', { name: 'Zeus' });
  for (const task of [
    { title: 'Waits', blockedBy: [1] },
    { title: 'Some day' },
    { title: 'Friday', dueDate: '2026-03-06', projectName: 'Zeus' },
    { title: 'Begun', status: 'in_progress' },
    { title: 'Late', dueDate: '2026-03-01', projectName: 'Zeus' },
    { title: 'Over', status: 'done' },
  ])
    await bo.call('create-task', { projectName: 'Apollo', assignee: 'bo', ...task });

  const { tasks, counts } = await bo.call('list-my-work');
  expect(tasks.map(({ title }) => title)).toEqual(['Late', 'Begun', 'Friday', 'Some day', 'Waits']);
  expect(counts).toEqual({ due: 1, doing: 1, next: 2, waiting: 1 });
  expect(await cy.call('update-profile', { timeZone: 'Asia/Tokyo' })).toMatchObject({
    timeZone: 'Asia/Tokyo',
  });
});
