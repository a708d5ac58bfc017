import { FileFacts } from '@tutti/core';
import {
  Actor,
  CommentState,
  EpicState,
  Priority,
  PullRequest,
  SprintState,
  StoryState,
  TaskState,
} from '@tutti/events';
import { z } from 'zod';
import { Figures } from './records/sprints.ts';

const identity = { id: z.string(), projectId: z.string(), version: z.int() };

export const SprintResult = z.object({
  ...identity,
  ...SprintState.shape,
  ...Figures.shape,
  committedPoints: z.number().describe('Its points when work began. Until then, the same as totalPoints.'),
});

export const EpicResult = z.object({ ...identity, ...EpicState.shape });

export const StoryResult = z.object({ ...identity, ...StoryState.shape });

export const CountedIn = z
  .string()
  .nullable()
  .describe('The closed sprint that has its points. No later sprint counts them again.');

export const TaskResult = z.object({ ...identity, ...TaskState.shape });

export const MovedTask = TaskResult.extend({
  warning: z
    .string()
    .optional()
    .describe('Set when it is done before its blockers, or its column is over its WIP limit.'),
});

export const CommentResult = z.object({
  id: z.string(),
  taskId: z.string().optional(),
  storyId: z.string().optional(),
  text: z.string(),
  sharedWith: CommentState.shape.sharedWith,
  fromClient: CommentState.shape.fromClient,
  actor: Actor,
  at: z.string(),
  version: z.int(),
});

export const AttachmentResult = z.object({
  id: z.string(),
  ...FileFacts.shape,
  url: z.string().describe('Its path on this Tutti. In Markdown, ![name](url) shows a picture.'),
  actor: Actor,
  at: z.string(),
});

export const Deleted = z.object({ id: z.string(), deleted: z.boolean() });

export const WaitingOn = z.array(z.string()).describe('The unfinished tasks that block it.');

/** A story in a list, without its long texts. */
export const StoryCard = StoryResult.omit({
  projectId: true,
  description: true,
  acceptanceCriteria: true,
}).extend({
  taskCount: z.int().describe('Cancelled tasks aside.'),
  doneTaskCount: z.int(),
  countedIn: CountedIn,
});

/** A task in a list, without its long texts. */
export const TaskCard = TaskResult.omit({
  projectId: true,
  description: true,
  links: true,
  blockedBy: true,
  actionId: true,
}).extend({
  priority: Priority.describe("Its own, or else its story's."),
  epicId: z.string().nullable().describe("Its own, or else its story's."),
  storyTitle: z.string().nullable(),
  storyRank: z.string().nullable(),
  waitingOn: WaitingOn,
  pullRequest: PullRequest.pick({ kind: true, ref: true, state: true, verdict: true })
    .optional()
    .describe('The first of those that get-task lists.'),
});

/** For the answer to a change to many. */
export const TraceId = z.string().describe('Give it to revert, to take all of this back.');

export const WipLimits = z.record(z.string(), z.int()).describe('By status, for the columns that have one.');
