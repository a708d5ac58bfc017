import { defineServer, defineTool } from '@tutti/core';
import { startMailServer } from '@tutti/testing/mail';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { openOffice } from '../../inbox/test/office.ts';
import { projectEconomics } from '../../project-economics/index.ts';
import { timeTracking } from '../../time-tracking/index.ts';

/** Apollo is Acme's, and TASK-1 is shared with Ines there. */
async function openAcme(options = {}) {
  const office = await openOffice(options);
  const { tutti, ada, join } = office;
  await tutti.call('update-project', { client: 'Acme' });
  await ada.call('share-item', { taskId: 1 });
  const ines = await join('ines', 'Ines', 'client', { client: 'Acme' });
  const read = async (who = ines) =>
    (await who.call('get-shared-item', { taskId: 1 })).comments.map(
      ({ author, text }) => `${author}: ${text}`,
    );
  return { ...office, ines, read };
}

it('keeps a comment internal until it is shared, and takes that back from the inbox too', async () => {
  const { ada, bo, ines, read, undone } = await openAcme();
  await ines.say('When?');
  const { id: commentId } = await ada.say('Friday, @ines');
  expect([await read(), await ines.items()]).toEqual([['Ines: When?'], []]);
  expect(await bo.refusal('share-comment', { commentId })).toContain('is by ada');

  await ada.call('share-comment', { commentId });
  expect(await ines.items()).toMatchObject([
    { summary: 'Ada commented', entries: [{ text: 'Friday, @ines', by: null }] },
  ]);
  await undone(ada, 'share-comment', { commentId, shared: false });
  expect(await read()).toEqual(['Ines: When?', 'Ada: Friday, @ines']);
  await ada.call('share-comment', { commentId, shared: false });
  expect([await read(), await ines.items()]).toEqual([['Ines: When?'], []]);
});

it("tells the followers of a client's comment, or else the admins, and no one whom it names", async () => {
  const { ada, bo, owner, ines } = await openAcme();
  await ines.say('Hello @bo');
  expect(await ada.items()).toMatchObject([
    { kind: 'client-comment', summary: 'Ines commented as the client' },
  ]);
  expect([await bo.unread(), await owner.unread()]).toEqual([[], []]);

  await ada.call('follow', { taskId: 1, following: false });
  await ines.say('Anyone?');
  expect(await owner.unread()).toEqual(['client-comment TASK-1']);
});

it('mails a shared reply, and nothing internal', async () => {
  await using post = await startMailServer();
  const { ada, tutti } = await openAcme({
    host: { mail: post.mail, address: async () => 'https://tutti.example.com' },
  });
  await ada.say('They never pay, @ines');
  await ada.call('add-comment', { taskId: 1, text: 'It is live', shared: true });
  await tutti.settle();
  tutti.clock.advance({ seconds: 15 });
  await tutti.settle();

  expect(post.letters).toMatchObject([
    { to: [{ address: 'ines@example.com' }], subject: 'Ada commented: Pay by card' },
  ]);
  expect(post.letters[0].text).toContain('It is live');
  expect(post.letters[0].text).not.toContain('never pay');
});

it('answers alike for what is unshared, withdrawn, deleted or not there', async () => {
  const { ada, ines, undone } = await openAcme();
  for (const title of ['Unshared', 'Withdrawn', 'Deleted']) await ada.call('create-task', { title });
  await undone(ada, 'share-item', { taskId: 3 });
  await ada.call('share-item', { taskId: 4 });
  await ada.call('delete-task', { taskId: 4 });

  for (const taskId of [2, 3, 4, 5])
    expect(await ines.refusal('add-comment', { taskId, text: 'Hello' })).toBe(
      `taskId: no task TASK-${taskId} is shared with you.`,
    );
  expect((await ines.call('list-shared-items')).items.map(({ id }) => id)).toEqual(['TASK-1']);
  expect(await ada.refusal('add-comment', { taskId: 2, text: 'Hello', shared: true })).toContain(
    'not shared',
  );
});

it("shows one client nothing of another's talk when a project changes hands", async () => {
  const { tutti, ada, ines, join, read } = await openAcme();
  await ines.say('Our secret');
  await ada.call('add-comment', { taskId: 1, text: 'Safe with us', shared: true });
  await tutti.settle();
  await tutti.call('update-project', { client: 'Globex' });
  const [gus, inesNow] = [await join('gus', 'Gus', 'client', { client: 'Globex' }), await tutti.as('ines')];

  for (const client of [gus, inesNow]) {
    expect((await client.call('list-shared-items')).items).toEqual([]);
    expect((await client.call('list-inbox')).items).toEqual([]);
  }
  expect(await ada.call('get-task', { taskId: 1 })).toMatchObject({ sharedWith: null });
  await ada.call('share-item', { taskId: 1 });
  expect(await read(gus)).toEqual([]);
});

it('opens a file only while the team links to it in what is shared', async () => {
  const { ada, ines } = await openAcme();
  const { id: attachmentId, url } = await ada.call('add-attachment', {
    taskId: 1,
    name: 'plan',
    text: 'Plan',
  });
  await ines.say(`[mine now](${url})`);
  const { id: commentId } = await ada.say(`[plan](${url})`);
  await ada.call('add-comment', { taskId: 1, text: '/api/attachments/ATTACHMENT-10', shared: true });
  expect(await ines.refusal('get-attachment', { attachmentId })).toContain('is shared with you');

  await ada.call('share-comment', { commentId });
  expect((await ines.call('get-attachment', { attachmentId })).file.text).toBe('Plan');
});

it('lets no agent speak to a client, and gives a client no work and no agent', async () => {
  const { tutti, ada, hire } = await openAcme();
  const agent = await hire();
  await agent.say('Between us');

  expect(await agent.refusal('add-comment', { taskId: 1, text: 'Hello', shared: true })).toContain(
    'internal',
  );
  expect(await agent.refusal('share-item', { taskId: 1 })).toContain('is for people');
  expect(await ada.refusal('update-task', { taskId: 1, assignee: 'ines' })).toContain('is a client');
  expect(await tutti.refusal('create-api-key', { userId: 'ines', name: 'Bot', kind: 'agent' })).toContain(
    'cannot have an agent',
  );
  await tutti.call('update-person', { userId: 'ada', role: 'client', client: 'Acme' });
  await expect(tutti.as({ keyId: 'KEY-1' })).rejects.toThrow('no access');
});

it('makes a limited viewer a client of their project, who keeps nothing of their old inbox', async () => {
  const { tutti, ada, limit } = await openAcme();
  await tutti.call('create-project', { name: 'Zeus', client: 'Acme' });
  await tutti.call('create-project', { name: 'Hera' });
  await ada.say('@cy between us');
  await tutti.settle();
  expect(await tutti.refusal('update-person', { userId: 'cy', role: 'client' })).toContain(
    'say which client',
  );
  await limit('cy', ['Apollo']);
  expect(await tutti.call('update-person', { userId: 'cy', role: 'client' })).toMatchObject({
    clientId: 'CLIENT-1',
  });

  const cy = await tutti.as('cy');
  expect((await cy.call('list-inbox')).items).toEqual([]);
  expect((await cy.call('get-client-progress')).projects).toMatchObject([
    { name: 'Apollo', planned: 1, percentDone: 0 },
  ]);
  const { people } = await (await limit('bo', ['Hera'])).call('list-people');
  expect(people.map(({ id }) => id)).toEqual(['ada', 'bo', 'owner']);
  await tutti.call('update-client', { client: 'Acme', archived: true });
  expect((await (await tutti.as('cy')).call('get-client-progress')).projects).toEqual([]);
});

it("closes a plugin's tool unless it says otherwise, and then shows it only the client", async () => {
  const naming = (name, more) =>
    defineTool({
      name,
      description: 'Name the people.',
      effect: 'reads',
      input: z.strictObject({}),
      output: z.object({ names: z.array(z.string()) }),
      run: async (_input, ctx) => ({ names: (await ctx.people.list()).map((person) => person.name) }),
      ...more,
    });
  const tools = [naming('closed'), naming('opened', { openToClients: true })];
  const { ines } = await openAcme({
    also: [defineServer({ name: 'plugin', description: 'A plugin.', tools })],
  });

  expect(await ines.refusal('closed')).toContain('not open to the role client');
  expect(await ines.call('opened')).toEqual({ names: ['Ines'] });
});

it('carries comments on a statement both ways, and forgets a deleted one', async () => {
  const { owner, ada, ines, undone } = await openAcme({ also: [timeTracking, projectEconomics] });
  await owner.call('log-cost', { category: 'Travel', amount: 80, billable: true });
  await owner.call('issue-statement', { client: 'Acme', startDate: '2026-03-01', endDate: '2026-03-31' });
  const say = (who, text, shared = false) =>
    who.call('comment-on-statement', { statementId: 1, text, shared });
  await say(ines, 'Which trip?');
  await say(owner, 'Fussy');
  const { id: commentId } = await say(owner, 'To Kiel', true);

  expect([await owner.unread(), await ada.unread()]).toEqual([['client-comment STATEMENT-1'], []]);
  expect(await ines.items()).toMatchObject([{ title: 'INV-0001', entries: [{ text: 'To Kiel' }] }]);
  await undone(owner, 'delete-statement-comment', { commentId });
  const { comments } = await ines.call('list-statement-comments', { statementId: 1 });
  expect(comments.map(({ text }) => text)).toEqual(['Which trip?', 'To Kiel']);
  await owner.call('delete-statement-comment', { commentId });
  expect(await ines.items()).toEqual([]);
});
