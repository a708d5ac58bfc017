import { expect, it } from 'vitest';
import { openOffice } from '../inbox/test/office.ts';

async function openStory() {
  const office = await openOffice();
  await office.ada.call('create-story', { title: 'Checkout' });
  const said = async (who = office.ada) =>
    (await who.call('get-story', { storyId: 1 })).comments.map(({ text }) => text);
  return { ...office, said };
}

it("keeps a story's comments apart from a task's, and pages through them", async () => {
  const { ada, said, tutti } = await openStory();
  await ada.say('On the task');
  for (let n = 1; n <= 12; n++) await ada.call('add-comment', { storyId: 1, text: `${n}` });

  expect(await said()).toEqual(['3', '4', '5', '6', '7', '8', '9', '10', '11', '12']);
  const { earlierComments: cursor } = await ada.call('get-story', { storyId: 1 });
  expect(await ada.call('list-comments', { storyId: 1, cursor })).toMatchObject({
    comments: [{ text: '1', storyId: 'STORY-1' }, { text: '2' }],
    nextCursor: null,
  });
  const [onTask, onStory] = (await tutti.events('scrum:comment-added')).map(({ payload }) => payload);
  expect([onTask.taskId, onTask.storyId]).toEqual(['TASK-1', undefined]);
  expect([onStory.taskId, onStory.storyId]).toEqual([undefined, 'STORY-1']);
  for (const named of [{}, { taskId: 1, storyId: 1 }])
    expect(await ada.refusal('add-comment', { ...named, text: 'Where?' })).toContain('exactly one');
});

it("undoes, deletes and restores a story's comment, which keeps its story from being undone", async () => {
  const { ada, bo, said, tutti, undone } = await openStory();
  await undone(bo, 'add-comment', { storyId: 1, text: 'Oops' });
  const { id } = await bo.call('add-comment', { storyId: 1, text: 'Kept' });
  await bo.call('delete-comment', { commentId: id });
  expect(await said()).toEqual([]);
  expect((await bo.call('list-deleted-items')).items.map(({ title }) => title)).toContain('Kept');
  await bo.call('restore-board-item', { id });

  const [{ traceId }] = await tutti.events('scrum:story-created');
  const refused = await ada.call('revert', { traceIds: [traceId] });
  expect(JSON.stringify(refused)).toContain('STORY-1 has got comments since');
  expect(await said()).toEqual(['Kept']);
});

it("takes a story's comments along to another project, also those in the trash", async () => {
  const { bo, said, tutti, limit } = await openStory();
  await tutti.call('create-project', { name: 'Zeus' });
  await bo.call('add-comment', { storyId: 1, text: 'Kept' });
  await bo.call('delete-comment', {
    commentId: (await bo.call('add-comment', { storyId: 1, text: 'Gone' })).id,
  });
  await tutti.call('move-to-project', { storyIds: [1], projectName: 'Zeus' });

  const inApollo = await limit('bo', ['Apollo']);
  expect(await inApollo.refusal('update-comment', { commentId: 1, text: 'x' })).toContain('no comment');
  expect((await inApollo.call('list-deleted-items')).items).toEqual([]);
  const inZeus = await limit('bo', ['Zeus']);
  await inZeus.call('restore-board-item', { id: 'COMMENT-2' });
  expect(await said(inZeus)).toEqual(['Kept', 'Gone']);
});

it("tells a story's author, its followers and those who are named", async () => {
  const { ada, bo, cy, owner } = await openStory();
  expect(await cy.call('follow', { storyId: 1 })).toEqual({ storyId: 'STORY-1', following: true });
  await bo.call('add-comment', { storyId: 1, text: 'Ask @owner' });

  expect([await ada.unread(), await cy.unread(), await bo.unread()]).toEqual([
    ['comment STORY-1'],
    ['comment STORY-1'],
    [],
  ]);
  expect(await owner.items()).toMatchObject([{ kind: 'mention', entries: [{ text: 'Ask @owner' }] }]);
});

it("ticks items side by side, in a description and in another's comment", async () => {
  const { ada, bo, cy, said, undone } = await openStory();
  await ada.call('update-task', { taskId: 1, description: 'First\n- [ ] Visa\n- [ ] Amex' });
  await Promise.all([
    ada.call('tick-item', { id: 1, item: 'Visa' }),
    bo.call('tick-item', { id: 'task-1', item: 'Amex' }),
  ]);
  await undone(bo, 'tick-item', { id: 1, item: 'Visa', checked: false });
  expect((await ada.call('get-task', { taskId: 1 })).description).toBe('First\n- [x] Visa\n- [x] Amex');

  const { id } = await ada.call('add-comment', { storyId: 1, text: '- [ ] Ask' });
  expect(await cy.refusal('tick-item', { id, item: 'Ask' })).toContain('needs the role member');
  expect(await bo.refusal('tick-item', { id, item: 'Tell' })).toContain('It has "Ask"');
  expect(await bo.call('tick-item', { id, item: 'Ask' })).toEqual({ id, done: 1, total: 1 });
  expect(await said()).toEqual(['- [x] Ask']);
});

it('looks up only the ids that the caller may see', async () => {
  const { tutti, limit } = await openStory();
  await tutti.call('create-project', { name: 'Zeus' });
  await tutti.call('create-task', { title: 'Secret', projectName: 'Zeus' });

  const bo = await limit('bo', ['Apollo']);
  const { items } = await bo.call('look-up-ids', { ids: ['TASK-1', 'TASK-2', 'UTF-8', 'STORY-1'] });
  expect(items.map(({ kind, title }) => `${kind} ${title}`)).toEqual(['task Pay by card', 'story Checkout']);
});
