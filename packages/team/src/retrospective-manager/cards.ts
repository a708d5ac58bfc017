import { isDeepStrictEqual } from 'node:util';
import { idOf, ToolError } from '@tutti/core';
import type { RetroItemState } from '@tutti/events';
import type { Reader, Tx } from './context.ts';
import type { Tables } from './migrations.ts';
import { findOpenRetro, type Retro } from './retros.ts';

export type Card = Tables['retro_items'];

export const CardId = idOf('CARD');

/** A retro's cards in the order they were added, each with who voted for it how often. */
export async function cardsOf({ db }: Reader, retroId: string) {
  const inRetro = db.selectFrom('retro_items').where('retroId', '=', retroId).where('deleted', '=', 0);
  const cards = await inRetro.selectAll().orderBy('number').execute();
  const votes = await db
    .selectFrom('retro_ballots')
    .selectAll()
    .where('itemId', 'in', inRetro.select('id'))
    .execute();
  return cards.map((card) => {
    const voters = votes.filter(({ itemId }) => itemId === card.id);
    return { ...card, voters, votes: total(voters) };
  });
}

export type VotedCard = Awaited<ReturnType<typeof cardsOf>>[number];

/** A person's ballots as far as `viewer` may know them: all of one's own, and those one recorded for another. */
export function ballotsOf(userId: string, cards: readonly VotedCard[], viewer = userId) {
  return cards
    .flatMap(({ voters }) => voters)
    .filter((ballot) => ballot.userId === userId && (viewer === userId || viewer === ballot.castBy));
}

export function votesBy(userId: string, cards: readonly VotedCard[], viewer = userId): number {
  return total(ballotsOf(userId, cards, viewer));
}

/** Signed cards are their authors' to see once deleted, and a build's anyone's. */
export function deletedCardsOf({ db }: Reader, retroId: string, userId: string): Promise<Card[]> {
  return db
    .selectFrom('retro_items')
    .selectAll()
    .where((eb) => eb.and({ retroId, deleted: 1 }).and(eb.or({ author: userId, source: 'build' })))
    .orderBy('number')
    .execute();
}

/** Each card that is in no other's group, with its own group's cards and votes. Most votes first. */
export function topicsOf(cards: readonly VotedCard[]) {
  return cards
    .filter(({ groupId }) => groupId === null)
    .map((lead) => {
      const members = cards.filter(({ id, groupId }) => (groupId ?? id) === lead.id);
      return { lead, members, votes: total(members) };
    })
    .toSorted((a, b) => b.votes - a.votes);
}

/** A card of an open retro, with that retro. */
export async function findCard(tx: Tx, itemId: string, { deleted = false, field = 'itemId' } = {}) {
  const card = await tx.db.selectFrom('retro_items').selectAll().where('id', '=', itemId).executeTakeFirst();
  if (!card || !tx.projects.includes(card.projectId)) {
    throw new ToolError('not_found', `${field}: no card ${itemId}.`, {
      advice: "get-retro lists a retro's cards.",
    });
  }
  if (Boolean(card.deleted) !== deleted) {
    if (deleted) throw new ToolError('conflict', `${field}: ${card.id} is not deleted.`);
    throw new ToolError('conflict', `${field}: ${card.id} is deleted.`, {
      advice: 'restore-retro-item brings it back.',
      reason: 'this card has been deleted.',
    });
  }
  return { card, retro: await findOpenRetro(tx, card.retroId) };
}

export async function addCard(
  tx: Tx,
  { id: retroId, projectId }: Retro,
  fields: Omit<RetroItemState, 'groupId'> & { tokenHash?: string | undefined },
): Promise<Card> {
  const card: Card = {
    ...(await tx.nextId('CARD')),
    ...fields,
    retroId,
    projectId,
    groupId: null,
    tokenHash: fields.tokenHash ?? null,
    deleted: 0,
    version: 1,
  };
  await tx.db.insertInto('retro_items').values(card).execute();
  tx.publish('retro:item-added', {
    projectId,
    retroId,
    itemId: card.id,
    version: 1,
    before: null,
    after: card,
  });
  return card;
}

export async function changeCard(
  tx: Tx,
  before: Card,
  changes: Partial<RetroItemState & Pick<Card, 'deleted'>>,
) {
  if (isDeepStrictEqual({ ...before, ...changes }, before)) return before;
  const version = before.version + 1;
  const card = { ...before, ...changes, version };
  await tx.db
    .updateTable('retro_items')
    .set({ ...changes, version })
    .where('id', '=', card.id)
    .execute();

  const about = { projectId: card.projectId, retroId: card.retroId, itemId: card.id, version };
  if (card.deleted) tx.publish('retro:item-deleted', { ...about, before, after: null });
  else if (before.deleted) tx.publish('retro:item-restored', { ...about, before: null, after: card });
  else tx.publish('retro:item-updated', { ...about, before, after: card });
  return card;
}

/** The cards grouped under this one. */
export async function followersOf(tx: Tx, lead: Card): Promise<Card[]> {
  return (await cardsOf(tx, lead.retroId)).filter(({ groupId }) => groupId === lead.id);
}

function total(counts: readonly { votes: number }[]): number {
  return counts.reduce((sum, { votes }) => sum + votes, 0);
}
