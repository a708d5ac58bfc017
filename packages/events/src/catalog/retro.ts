import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

export const RetroFormat = z.enum(['mad-sad-glad', '4ls', 'start-stop-continue']);
export type RetroFormat = z.infer<typeof RetroFormat>;

export const RetroState = z.object({
  title: z.string(),
  sprintId: z.string().nullable(),
  format: RetroFormat,
  voteLimit: z.int().describe('How many votes each person has.'),
  status: z.enum(['open', 'closed']),
});
export type RetroState = z.infer<typeof RetroState>;

export const RetroItemState = z.object({
  category: z.string(),
  content: z.string(),
  source: z.enum(['person', 'anonymous', 'build']),
  author: z.string().nullable().describe('Null unless its source is a person.'),
  groupId: z.string().nullable().describe('The card that it is grouped under.'),
});
export type RetroItemState = z.infer<typeof RetroItemState>;

const retro = { projectId: z.string(), retroId: z.string() };
const retroChange = { ...retro, title: z.string(), ...change(RetroState) };
const item = { ...retro, itemId: z.string(), ...change(RetroItemState) };
const action = { ...retro, actionId: z.string(), item: z.string() };

function cardChange(description: string) {
  return defineEvent(description, item, {
    erasure: {
      id: 'itemId',
      words: 'content',
      deletedBy: 'retro:item-deleted',
      restoredBy: 'retro:item-restored',
    },
  });
}

export const retroEvents = {
  'retro:opened': defineEvent('A retro was opened, by hand or by a sprint closing.', retroChange),
  'retro:updated': defineEvent("A retro's title, format or vote limit changed.", retroChange),
  'retro:completed': defineEvent('A retro was closed.', {
    ...retroChange,
    sprintId: z.string().nullable(),
    actionItems: z.array(z.string()),
    participants: z.array(z.string()),
  }),
  'retro:item-added': cardChange('A card was added to a retro.'),
  'retro:item-updated': cardChange('A card was edited, moved or grouped.'),
  'retro:item-deleted': cardChange('A card was deleted.'),
  'retro:item-restored': cardChange('A deleted card was restored.'),
  'retro:item-voted': defineEvent('A vote was cast for a card, or taken back. Its actor is anonymous.', {
    ...retro,
    itemId: z.string(),
    votes: z.int(),
  }),
  'retro:action-item-created': defineEvent('A retro agreed on an action.', {
    ...action,
    assignee: z.string().optional(),
    dueDate: z.string().optional(),
  }),
  'retro:action-item-deleted': defineEvent('An action was removed from a retro.', action),
  'retro:action-item-restored': defineEvent('A removed action was restored.', action),
};
