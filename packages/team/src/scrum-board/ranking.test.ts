import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openBoard, titles } from './test/board.ts';

async function openWith(...names) {
  const tutti = await openBoard();
  for (const title of names) await tutti.call('create-story', { title });
  return tutti;
}

const order = async (tutti) => titles((await tutti.call('get-backlog')).stories);

it('drops a card below the one named, whatever a filter hides', async () => {
  await using tutti = await openWith('A', 'H', 'B', 'C');

  await tutti.call('move-story', { storyId: 1, afterId: 3 });

  expect(await order(tutti)).toEqual(['H', 'B', 'A', 'C']);
  expect(await tutti.events('scrum:backlog-prioritized')).toMatchObject([
    { payload: { storyId: 'STORY-1' } },
  ]);
});

it('gives cards that two people drop into one gap at once ranks of their own', async () => {
  await using tutti = await openWith('A', 'B', 'X', 'Y');
  const [ada, bo] = [await tutti.as('ada'), await tutti.as('bo')];

  const [x, y] = await Promise.all([
    ada.call('move-story', { storyId: 3, afterId: 1 }),
    bo.call('move-story', { storyId: 4, afterId: 1 }),
  ]);

  expect(x.rank).not.toBe(y.rank);
  expect(await order(ada)).toEqual(x.rank < y.rank ? ['A', 'X', 'Y', 'B'] : ['A', 'Y', 'X', 'B']);
});

it('publishes nothing for a card that is already there, and refuses two places at once', async () => {
  await using tutti = await openWith('A', 'B');

  await tutti.call('move-story', { storyId: 2, afterId: 1 });
  await tutti.call('move-story', { storyId: 1, position: 'top' });

  expect(await tutti.events('scrum:backlog-prioritized')).toEqual([]);
  expect(await tutti.refusal('move-story', { storyId: 1, afterId: 2, position: 'top' })).toContain(
    'only one',
  );
});

it.each([
  ['story', 'stories'],
  ['task', 'tasks'],
])('orders a %s as moving it in a plain list would', { timeout: 60_000 }, async (kind, list) => {
  await using tutti = await openBoard();
  const model = [];
  for (let n = 0; n < 6; n++) model.push((await tutti.call(`create-${kind}`, { title: 'Card' })).id);
  const card = fc.constantFrom(...model);
  const place = fc.constantFrom('afterId', 'beforeId', 'top', 'bottom');

  // The moves pile up on one board, so that later ones meet crowded gaps.
  const movesLikeAList = fc.asyncProperty(card, place, card, async (id, where, anchor) => {
    const placement = where.endsWith('Id') ? { [where]: anchor } : { position: where };
    await tutti.call(`move-${kind}`, { [`${kind}Id`]: id, ...placement });

    if (placement.position || id !== anchor) {
      model.splice(model.indexOf(id), 1);
      const at = model.indexOf(anchor);
      model.splice({ afterId: at + 1, beforeId: at, top: 0, bottom: model.length }[where], 0, id);
    }
    expect((await tutti.call('get-backlog'))[list].map((item) => item.id)).toEqual(model);
  });
  await fc.assert(movesLikeAList, { numRuns: 150, seed: 1, endOnFailure: true });
});
