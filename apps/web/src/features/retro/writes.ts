import { callTool, useToolMutation } from '../../api/index.ts';
import { useAnonymousCards } from './anonymous-cards.ts';
import type { Seat } from './retro.ts';

const SERVER = 'retrospective-manager';

export function useAddCard(seat: Seat) {
  const { remember } = useAnonymousCards(seat);
  return useToolMutation(SERVER, 'add-retro-item', {
    onSuccess: (card) => remember(card, card.editToken),
  });
}

export function useVote() {
  return useToolMutation(SERVER, 'vote-retro-item', {
    inTurn: true,
    optimistic: ({ itemId, remove }, cache) =>
      cache.update(SERVER, 'get-retro', (retro) => {
        if (!retro.items.some(({ id }) => id === itemId)) return retro;
        const step = remove ? -1 : 1;
        const items = retro.items.map((card) =>
          card.id === itemId ? { ...card, votes: card.votes + step, myVotes: card.myVotes + step } : card,
        );
        return { ...retro, items, votesLeft: retro.votesLeft - step };
      }),
  });
}

/** Groups a card under another group's lead, or moves it to a category of its own. Its followers go along. */
export function usePlaceCard() {
  return useToolMutation(SERVER, 'group-retro-item', {
    optimistic: ({ itemId, withItemId, category }, cache) =>
      cache.update(SERVER, 'get-retro', (retro) => {
        const lead = retro.items.find(({ id }) => id === withItemId);
        const items = retro.items.map((card) => {
          if (card.id !== itemId && card.groupId !== itemId) return card;
          const groupId = lead?.id ?? (card.id === itemId ? null : card.groupId);
          return { ...card, groupId, category: lead?.category ?? category ?? card.category };
        });
        return { ...retro, items };
      }),
  });
}

export function useDeleteCard() {
  return useToolMutation(SERVER, 'delete-retro-item', {
    toast: (_, { itemId, editToken }) => ({
      message: 'Card deleted',
      undo: () => callTool(SERVER, 'restore-retro-item', { itemId, editToken }),
    }),
  });
}

export function useRemoveAction() {
  return useToolMutation(SERVER, 'delete-action-item', {
    toast: ({ id, taskId, status }) => ({
      message: `Action removed${taskId ? ` ${status === 'todo' ? 'with' : 'without'} its task, ${taskId}` : ''}`,
      undo: () => callTool(SERVER, 'restore-action-item', { actionId: id }),
    }),
  });
}
