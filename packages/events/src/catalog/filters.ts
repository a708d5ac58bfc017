import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

export const FilterPage = z.enum(['board', 'list', 'backlog']);

const Words = z.string().max(200).optional();

/** Named as in the page's address. */
export const FilterSettings = z.object({
  q: Words.describe('Words in the title, id or labels.'),
  assignee: Words.describe("A person's id, an agent's @handle, or (none)."),
  label: Words,
  inEpic: Words.describe("An epic's id."),
  finished: z.boolean().optional().describe('Whether finished work shows.'),
  lanes: z.enum(['story', 'person']).optional(),
  group: z.enum(['status', 'assignee', 'priority', 'sprint', 'story', 'epic', 'none']).optional(),
  sort: z.enum(['priority', 'id', 'status', 'title', 'due', 'estimate', 'assignee']).optional(),
  reverse: z.boolean().optional(),
});

export const FilterState = z.object({
  name: z.string(),
  page: FilterPage,
  settings: FilterSettings,
  shared: z.boolean(),
});
export type FilterState = z.infer<typeof FilterState>;

/** Others learn only that a filter changed, since it may not be shared. */
const filterEvent = (description: string) =>
  defineEvent(
    description,
    { projectId: z.string(), filterId: z.string(), userId: z.string(), ...change(FilterState) },
    { personal: true, adminFields: ['before', 'after'] },
  );

export const filterEvents = {
  'scrum:filter-created': filterEvent('A filter was saved.'),
  'scrum:filter-edited': filterEvent('A saved filter was changed, shared or made private.'),
  'scrum:filter-deleted': filterEvent('A saved filter was deleted.'),
  'scrum:filter-restored': filterEvent('A deleted filter was restored.'),
};

export const filterChanges = [
  'scrum:filter-created',
  'scrum:filter-edited',
  'scrum:filter-deleted',
  'scrum:filter-restored',
] as const;
