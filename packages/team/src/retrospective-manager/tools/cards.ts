import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  Label,
  ProjectName,
  ToolError,
  text,
  UserId,
} from '@tutti/core';
import { z } from 'zod';
import { checkMayEdit, EditToken, isAnonymous, newEditToken } from '../authorship.ts';
import { addCard, type Card, CardId, cardsOf, changeCard, findCard, followersOf } from '../cards.ts';
import type { Context, Tx } from '../context.ts';
import { carriedInto, categoryIn } from '../formats.ts';
import { CardResult } from '../results.ts';
import { findOpenRetro, RetroId } from '../retros.ts';

const MOST_CARDS = 300;

const Category = Label.describe("One of the categories of the retro's format, such as glad.");
const Content = text(1_000).min(1);
const ownCard = { itemId: CardId, editToken: EditToken, expectedVersion: ExpectedVersion };
const guarded = { secrets: ['editToken'], unrecorded: ['content'], anonymous: isAnonymous, peopleOnly: true };

export const addRetroItem = defineTool({
  name: 'add-retro-item',
  description:
    "Add a card to an open retro. An anonymous card's author is stored nowhere: keep its editToken to change it later.",
  effect: 'adds',
  ...guarded,
  // Even a refused call must not leave a name beside an anonymous card's text.
  secrets: [...guarded.secrets, 'userId'],
  input: z.strictObject({
    retroId: RetroId,
    category: Category,
    content: Content,
    anonymous: z.boolean().default(false),
    userId: UserId.optional().describe('An admin may add a card for someone else.'),
    projectName: ProjectName.optional(),
  }),
  output: CardResult.extend({ editToken: z.string().optional().describe('Given only once.') }),
  async run({ retroId, category, content, anonymous, userId, projectName }, ctx: Context) {
    if (anonymous && userId !== undefined) {
      throw new ToolError('invalid_argument', 'userId: leave it out. An anonymous card has no author.');
    }
    return ctx.write(async (tx) => {
      const retro = await findOpenRetro(tx, retroId, projectName);
      if ((await cardsOf(tx, retro.id)).length >= MOST_CARDS) {
        throw new ToolError(
          'too_large',
          `${retro.id} has ${MOST_CARDS} cards, which is the most. Delete some first.`,
        );
      }
      const card = { category: categoryIn(retro.format, category), content };
      if (!anonymous) {
        const author = userId === undefined ? tx.actor.id : (await tx.people.actingFor(userId)).id;
        return addCard(tx, retro, { ...card, source: 'person', author });
      }

      const { editToken, tokenHash } = newEditToken();
      return {
        ...(await addCard(tx, retro, { ...card, source: 'anonymous', author: null, tokenHash })),
        editToken,
      };
    });
  },
});

export const updateRetroItem = defineTool({
  name: 'update-retro-item',
  description: 'Reword your own card. To move or group any card, use group-retro-item.',
  effect: 'changes',
  ...guarded,
  input: z.strictObject({ ...ownCard, content: Content }),
  output: CardResult,
  async run({ itemId, content, editToken, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { card } = await findCard(tx, itemId);
      checkMayEdit(ctx.caller, card, editToken);
      checkVersion(card, expectedVersion);
      return changeCard(tx, card, { content });
    });
  },
});

export const groupRetroItem = defineTool({
  name: 'group-retro-item',
  description:
    'Group any card under another that says the same, so that their votes count together. Without withItemId it leaves its group, and can go to another category. The cards grouped under it go along.',
  effect: 'changes',
  input: z.strictObject({
    itemId: CardId,
    withItemId: CardId.optional(),
    category: Category.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: CardResult,
  async run({ itemId, withItemId, category, expectedVersion }, ctx: Context) {
    if (withItemId !== undefined && category !== undefined) {
      throw new ToolError(
        'invalid_argument',
        "category: leave it out. A grouped card takes its group's category.",
      );
    }
    return ctx.write(async (tx) => {
      const { card, retro } = await findCard(tx, itemId);
      checkVersion(card, expectedVersion);
      if (withItemId === undefined) {
        return place(
          tx,
          card,
          null,
          category === undefined ? card.category : categoryIn(retro.format, category),
        );
      }

      const { card: other } = await findCard(tx, withItemId, { field: 'withItemId' });
      const leadId = other.groupId ?? other.id;
      if (other.retroId !== retro.id || leadId === card.id) {
        throw new ToolError(
          'invalid_argument',
          `withItemId: give a card of ${retro.id} that is not in ${card.id}'s own group.`,
        );
      }
      return place(tx, card, leadId, other.category);
    });
  },
});

export const deleteRetroItem = defineTool({
  name: 'delete-retro-item',
  description:
    'Delete your own card. Its votes go back to their voters, and the cards grouped under it stay.',
  effect: 'deletes',
  ...guarded,
  input: z.strictObject(ownCard),
  output: CardResult,
  async run({ itemId, editToken, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { card } = await findCard(tx, itemId);
      checkMayEdit(ctx.caller, card, editToken);
      checkVersion(card, expectedVersion);

      const [heir, ...others] = await followersOf(tx, card);
      if (heir) await changeCard(tx, heir, { groupId: null });
      for (const other of others) await changeCard(tx, other, { groupId: heir?.id ?? null });
      await tx.db.deleteFrom('retro_ballots').where('itemId', '=', card.id).execute();
      return changeCard(tx, card, { deleted: 1, groupId: null });
    });
  },
});

export const restoreRetroItem = defineTool({
  name: 'restore-retro-item',
  description: 'Bring back your own deleted card, without its votes.',
  effect: 'changes',
  ...guarded,
  input: z.strictObject(ownCard),
  output: CardResult,
  async run({ itemId, editToken, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { card, retro } = await findCard(tx, itemId, { deleted: true });
      checkMayEdit(ctx.caller, card, editToken);
      checkVersion(card, expectedVersion);
      return changeCard(tx, card, { deleted: 0, category: carriedInto(retro.format, card.category) });
    });
  },
});

/** Groups are one level deep, and lie in one category. */
async function place(tx: Tx, card: Card, groupId: string | null, category: string): Promise<Card> {
  for (const follower of await followersOf(tx, card)) {
    await changeCard(tx, follower, { category, groupId: groupId ?? card.id });
  }
  return changeCard(tx, card, { category, groupId });
}
