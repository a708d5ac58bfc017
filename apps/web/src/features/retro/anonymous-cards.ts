import { z } from 'zod';
import { useUnsent } from '../../api/index.ts';
import type { Seat } from './retro.ts';

/** The words are there to find a card by once it is deleted, when Tutti shows them to no one. */
const Cards = z.record(z.string(), z.object({ editToken: z.string(), content: z.string() }));

/**
 * Only this browser knows which anonymous cards are a person's, and only until they sign out. They are
 * kept by the retro's opening time, since another workspace at this address numbers its cards from one again.
 */
export function useAnonymousCards({ retro, userId }: Seat) {
  const [mine = {}, setMine] = useUnsent(`anonymous:${retro.openedAt}:${retro.id}:${userId}`, Cards);
  return {
    mine,
    tokenOf: (cardId: string) => mine[cardId]?.editToken,
    /** Does nothing for a card without a token. */
    remember: ({ id, content }: { id: string; content: string }, editToken: string | undefined) => {
      if (editToken) setMine((all) => ({ ...all, [id]: { editToken, content } }));
    },
  };
}
