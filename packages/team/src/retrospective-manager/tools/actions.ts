import { Day, defineTool, idOf, keyOf, ProjectName, ToolError, text, UserId } from '@tutti/core';
import { z } from 'zod';
import { type Action, actionsOf, agreeOn, checkRoom, setDeleted } from '../actions.ts';
import { type Card, CardId, cardsOf, findCard, topicsOf } from '../cards.ts';
import type { Context } from '../context.ts';
import { toneOf } from '../formats.ts';
import { ActionResult } from '../results.ts';
import { findOpenRetro, RetroId } from '../retros.ts';

export const addActionItem = defineTool({
  name: 'add-action-item',
  description:
    'Agree on an action. It becomes a task on the board, in the active sprint, else the next planned one, else the backlog.',
  effect: 'adds',
  input: z.strictObject({
    retroId: RetroId,
    description: text(1_000).min(1),
    assignee: UserId.optional(),
    dueDate: Day.optional(),
    itemId: CardId.optional().describe('The card that it answers.'),
    projectName: ProjectName.optional(),
  }),
  output: ActionResult,
  async run({ retroId, description, assignee, dueDate = null, itemId, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const retro = await findOpenRetro(tx, retroId, projectName);
      const card = itemId === undefined ? undefined : (await findCard(tx, itemId)).card;
      if (card && card.retroId !== retro.id) {
        throw new ToolError(
          'invalid_argument',
          `itemId: ${card.id} is a card of ${card.retroId}, not of ${retro.id}.`,
        );
      }
      await checkRoom(tx, retro.id);
      const owner = assignee === undefined ? undefined : await tx.people.resolve(assignee, 'assignee');
      return agreeOn(tx, retro, {
        description,
        itemId: card?.id ?? null,
        assignee: owner?.id ?? null,
        dueDate,
      });
    });
  },
});

const whichAction = z.strictObject({ actionId: idOf('ACTION') });

export const deleteActionItem = defineTool({
  name: 'delete-action-item',
  description: 'Remove an action from an open retro. Its task is deleted too, unless work on it has begun.',
  effect: 'deletes',
  input: whichAction,
  output: ActionResult,
  async run({ actionId }, ctx: Context) {
    return ctx.write((tx) => setDeleted(tx, actionId, true));
  },
});

export const restoreActionItem = defineTool({
  name: 'restore-action-item',
  audience: 'dashboard',
  description: 'Bring back a removed action, with its task.',
  effect: 'changes',
  input: whichAction,
  output: ActionResult,
  async run({ actionId }, ctx: Context) {
    return ctx.write((tx) => setDeleted(tx, actionId, false));
  },
});

export const generateActionItems = defineTool({
  name: 'generate-action-items',
  description:
    "Make an action, and so a task, of each of the retro's top-voted problems. Praise gives none, and neither does a problem that has no vote, or an action already, so calling it again is safe.",
  effect: 'adds',
  annotations: { idempotentHint: true },
  input: z.strictObject({
    retroId: RetroId,
    topN: z.int().min(1).max(20).default(3),
    projectName: ProjectName.optional(),
  }),
  output: z.object({ actionItems: z.array(ActionResult).describe('Only the new ones.') }),
  async run({ retroId, topN, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const retro = await findOpenRetro(tx, retroId, projectName);
      const agreed = await actionsOf(tx, retro.id);
      const problems = topicsOf(await cardsOf(tx, retro.id)).filter(
        ({ lead, votes }) => votes > 0 && toneOf(lead.category) === 'problem',
      );

      const actionItems: Action[] = [];
      for (const { lead, members } of problems.slice(0, topN)) {
        const description = wordingFor(lead);
        const isAnswered = [...agreed, ...actionItems].some(
          (action) =>
            members.some(({ id }) => id === action.itemId) ||
            keyOf(action.description) === keyOf(description),
        );
        if (isAnswered) continue;
        actionItems.push(
          await agreeOn(tx, retro, { description, itemId: lead.id, assignee: null, dueDate: null }),
        );
      }
      return { actionItems };
    });
  },
});

const VERBS: Record<string, string> = { start: 'Start', stop: 'Stop' };

function wordingFor({ category, content, source }: Card): string {
  const verb = (source !== 'build' && VERBS[category]) || 'Address';
  return keyOf(content).startsWith(`${keyOf(verb)} `) ? content : `${verb}: ${content}`;
}
