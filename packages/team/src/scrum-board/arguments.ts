import { Day, idOf, keyOf, Lines, listOf, Prose, text, UserId } from '@tutti/core';
import { Priority } from '@tutti/events';
import { z } from 'zod';

export const SprintId = idOf('SPRINT');
export const EpicId = idOf('EPIC');
export const StoryId = idOf('STORY');
export const TaskId = idOf('TASK');

/** For what can be on either. `findWork` reads them. */
export const taskOrStory = {
  taskId: TaskId.optional(),
  storyId: StoryId.optional().describe("A story's id, such as STORY-1, in place of taskId."),
};

export const SprintOrBacklog = SprintId.nullable()
  .transform((id) => (id?.toLowerCase() === 'backlog' ? null : id))
  .describe('A sprint\'s id, such as SPRINT-1; null or "backlog" for the backlog.');

export const MOST_ITEMS = 50;

/** A change to many is one transaction, which others wait for. */
export const MOST_AT_ONCE = 1_000;

export const many = (id: typeof TaskId) =>
  z
    .array(id)
    .min(1)
    .max(MOST_AT_ONCE)
    .transform((ids) => [...new Set(ids)]);

const InEpic = EpicId.nullable().optional().describe("An epic's id, such as EPIC-1; null for none.");

export const Labels = listOf(text(50), (joined) => joined.split(',')).transform((labels) =>
  labels.filter((label, index) => labels.findIndex((other) => keyOf(other) === keyOf(label)) === index),
);

const Links = listOf(text(2_000), (joined) => joined.split('\n')).transform((links) => [...new Set(links)]);

const Blockers = z
  .union([z.array(TaskId).max(MOST_ITEMS), TaskId], "must be a list of tasks' ids")
  .transform((ids) => [...new Set([ids].flat())]);

export const Description = Prose.nullable().transform((description) => description ?? '');

/** What create-story and update-story share. */
export const storyFields = {
  description: Description.optional(),
  acceptanceCriteria: Lines.optional().describe('A list, or one text with a criterion on each line.'),
  storyPoints: z.number().min(0).max(1_000).nullable().optional().describe('Null for not estimated.'),
  priority: Priority.optional(),
  epicId: InEpic,
  sprintId: SprintOrBacklog.optional(),
};

/** Where a task belongs and whose it is. */
export const taskHome = {
  storyId: StoryId.nullable().optional().describe("A story's id, such as STORY-1; null for none."),
  sprintId: SprintOrBacklog.optional(),
  assignee: text(200)
    .nullable()
    .transform((assignee) => assignee || null)
    .optional()
    .describe(`${UserId.description} Null for no one.`),
  agent: text(200)
    .nullable()
    .transform((agent) => agent || null)
    .optional()
    .describe("An agent's handle, to give it the task; null for none."),
};

/** What create-task and update-task share. */
export const taskFields = {
  description: Description.optional(),
  ...taskHome,
  priority: Priority.nullable().optional().describe("Null for its story's, or else medium."),
  epicId: InEpic,
  estimateMinutes: z.number().min(0).max(600_000).nullable().optional().describe('Null for not estimated.'),
  labels: Labels.optional().describe('A list, or one text with commas.'),
  links: Links.optional().describe(
    'Pull requests, designs or files: a list, or one text with one on each line.',
  ),
  blockedBy: Blockers.optional().describe('The ids of the tasks that must be finished first.'),
  dueDate: Day.nullable().optional(),
};

/** For update-task. Unlike a whole list, these keep what someone else has added meanwhile. */
export const listEdits = {
  addLabels: Labels.optional(),
  removeLabels: Labels.optional(),
  addLinks: Links.optional(),
  removeLinks: Links.optional(),
  addBlockedBy: Blockers.optional(),
  removeBlockedBy: Blockers.optional(),
};

export function placement(id: typeof TaskId) {
  return {
    afterId: id.optional().describe('Rank it directly below this one.'),
    beforeId: id.optional().describe('Rank it directly above this one.'),
    position: z.enum(['top', 'bottom']).optional().describe('Rank it first or last.'),
  };
}
