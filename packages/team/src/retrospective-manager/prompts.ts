import { definePrompt } from '@tutti/core';
import { z } from 'zod';

const Retros = z.object({ retros: z.array(z.object({ id: z.string(), status: z.string() })) });

export const retroPrompt = definePrompt({
  name: 'run-retro',
  description: 'Guide the team through its open retro, from cards to agreed actions.',
  instructions: `Help this team through its retrospective.

1. Start with what became of the earlier actions.
2. Offer the suggested cards, ask for the team's own, and add those that they want with add-retro-item. Never guess who wrote an anonymous card.
3. Propose groups for cards that say the same (group-retro-item), then let people vote.
4. For the two or three problems with most votes, propose one concrete action each, with an owner and a date. Once the team agrees, record it with add-action-item.
5. Call close-retro only when they say that they are done. If no retro is open, offer create-retro.`,
  async gather({ projectName }, read) {
    const { retros } = Retros.parse(await read('retrospective-manager', 'list-retros', { projectName }));
    const retroId = retros.find(({ status }) => status === 'open')?.id;
    return {
      retro: retroId === undefined ? null : await read('retrospective-manager', 'get-retro', { retroId }),
      suggestions: await read('retrospective-manager', 'suggest-items', { retroId, projectName }),
    };
  },
});
