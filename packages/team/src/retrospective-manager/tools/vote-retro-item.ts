import { counted, defineTool, insertRows, ToolError, UserId } from '@tutti/core';
import { z } from 'zod';
import { ballotsOf, CardId, cardsOf, findCard, votesBy } from '../cards.ts';
import type { Context } from '../context.ts';

export const voteRetroItem = defineTool({
  name: 'vote-retro-item',
  description:
    "Give a card one vote, or take one back. Each person has the retro's voteLimit in all, and may put several on one card. No one else can read who voted for what.",
  effect: 'adds',
  peopleOnly: true,
  unsigned: true,
  unrecorded: ['userId'],
  input: z.strictObject({
    itemId: CardId,
    remove: z.boolean().default(false).describe('Take a vote back.'),
    userId: UserId.optional().describe(
      'An admin may record a vote for someone else, and sees and takes back only those.',
    ),
  }),
  output: z.object({ id: z.string(), votes: z.int(), myVotes: z.int(), votesLeft: z.int() }),
  async run({ itemId, remove, userId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { card, retro } = await findCard(tx, itemId);
      const voter = await tx.people.actingFor(userId);
      const cards = await cardsOf(tx, retro.id);
      const onCard = cards.filter(({ id }) => id === card.id);
      const step = remove ? -1 : 1;
      const me = tx.actor.id;
      const known = ballotsOf(voter.id, onCard, me);
      const own = known.find(({ castBy }) => castBy === me);
      const ballot = own ?? (remove ? known[0] : { itemId: card.id, userId: voter.id, castBy: me, votes: 0 });

      // A refusal is recorded with its words, so they name no one.
      const isMine = voter.id === me;
      if (!ballot) {
        const none = isMine ? 'You have no vote' : 'You have recorded no vote of theirs';
        throw new ToolError('conflict', `${none} on ${card.id} to take back.`);
      }
      if (!remove && votesBy(voter.id, cards) >= retro.voteLimit) {
        const limit = counted(retro.voteLimit, 'vote');
        throw new ToolError('conflict', `${isMine ? 'You' : 'They'} have used all ${limit}.`, {
          advice: 'Take one back first, with remove.',
        });
      }

      const { votes: cast, ...key } = ballot;
      await tx.db
        .deleteFrom('retro_ballots')
        .where((eb) => eb.and(key))
        .execute();
      if (cast + step > 0) await insertRows(tx.db, 'retro_ballots', [{ ...key, votes: cast + step }]);

      const myVotes = votesBy(voter.id, onCard, me) + step;
      const votesLeft = retro.voteLimit - votesBy(voter.id, cards, me) - step;
      const votes = (onCard[0]?.votes ?? 0) + step;
      tx.publish('retro:item-voted', {
        projectId: retro.projectId,
        retroId: retro.id,
        itemId: card.id,
        votes,
      });
      return { id: card.id, votes, myVotes, votesLeft: Math.max(0, votesLeft) };
    });
  },
});
