import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';
import { ImportedTime } from './time.ts';

export const TaskStatus = z.enum(['todo', 'in_progress', 'in_review', 'done', 'blocked', 'cancelled']);
export type TaskStatus = z.infer<typeof TaskStatus>;

export const StoryStatus = z.enum(['todo', 'in_progress', 'done', 'cancelled']);
export type StoryStatus = z.infer<typeof StoryStatus>;

export const SprintStatus = z.enum(['planned', 'active', 'closed']);
export type SprintStatus = z.infer<typeof SprintStatus>;

export const Priority = z.enum(['low', 'medium', 'high', 'critical']);
export type Priority = z.infer<typeof Priority>;

const Rank = z.string().describe("Its place in the project's order. Compare ranks byte by byte.");

const Key = z
  .string()
  .nullable()
  .default(null)
  .describe('What it was imported as, such as SHOP-2. It works as an id.');

const InEpic = z.string().nullable().default(null);

export const EpicState = z.object({
  key: Key,
  title: z.string(),
  description: z.string(),
  dueDate: z.string().nullable(),
});
export type EpicState = z.infer<typeof EpicState>;

export const SprintState = z.object({
  name: z.string(),
  status: SprintStatus,
  startDate: z.string(),
  endDate: z.string(),
  goals: z.array(z.string()),
  committedPoints: z.number().nullable().describe('Null until the commitment is fixed.'),
});
export type SprintState = z.infer<typeof SprintState>;

export const StoryState = z.object({
  key: Key,
  title: z.string(),
  description: z.string(),
  acceptanceCriteria: z.array(z.string()),
  storyPoints: z.number().nullable(),
  priority: Priority,
  status: StoryStatus,
  epicId: InEpic,
  sprintId: z.string().nullable(),
  rank: Rank,
});
export type StoryState = z.infer<typeof StoryState>;

export const TaskState = z.object({
  key: Key,
  title: z.string(),
  description: z.string(),
  status: TaskStatus,
  priority: Priority.nullable().default(null).describe("Null for its story's, or else medium."),
  storyId: z.string().nullable(),
  epicId: InEpic.describe("Null for its story's, if any."),
  sprintId: z.string().nullable(),
  assignee: z.string().nullable(),
  agent: z.string().nullable().default(null).describe('The handle of the agent that it is given to.'),
  estimateMinutes: z.number().nullable(),
  labels: z.array(z.string()),
  links: z.array(z.string()),
  blockedBy: z.array(z.string()),
  dueDate: z.string().nullable(),
  actionId: z.string().nullable().describe("The retro's action that it came from."),
  runId: z.string().nullable().default(null).describe("The agent's run that holds it."),
  rank: Rank,
});
export type TaskState = z.infer<typeof TaskState>;

export const CommentState = z.object({
  userId: z.string(),
  text: z.string(),
  sharedWith: z
    .string()
    .nullable()
    .default(null)
    .describe('The client that sees it; null while it is internal.'),
  fromClient: z.boolean().default(false).describe("Whether one of the client's people wrote it."),
});
export type CommentState = z.infer<typeof CommentState>;

const sprint = { projectId: z.string(), sprintId: z.string(), name: z.string(), ...change(SprintState) };
const epic = { projectId: z.string(), epicId: z.string(), title: z.string(), ...change(EpicState) };
const story = { projectId: z.string(), storyId: z.string(), title: z.string(), ...change(StoryState) };
const task = { projectId: z.string(), taskId: z.string(), title: z.string(), ...change(TaskState) };
const onWork = {
  projectId: z.string(),
  taskId: z.string().optional().describe('Set if it is on a task.'),
  storyId: z.string().optional().describe('Set if it is on a story.'),
};
const comment = { ...onWork, commentId: z.string(), ...change(CommentState) };
const AttachmentState = z.object({
  userId: z.string(),
  name: z.string(),
  mimeType: z.string(),
  size: z.int(),
});
const attachment = { ...onWork, attachmentId: z.string(), name: z.string(), ...change(AttachmentState) };

/** The task or story that something is on. */
export function workOf({
  taskId,
  storyId = '',
}: {
  taskId?: string | undefined;
  storyId?: string | undefined;
}) {
  return taskId === undefined
    ? ({ type: 'story', id: storyId } as const)
    : ({ type: 'task', id: taskId } as const);
}
const codeLink = { projectId: z.string(), taskId: z.string(), title: z.string(), changeId: z.string() };

export const scrumEvents = {
  'scrum:sprint-created': defineEvent('A sprint was created.', sprint),
  'scrum:sprint-edited': defineEvent("A sprint's name, dates or goals changed.", sprint),
  'scrum:sprint-started': defineEvent('A sprint became the active one.', {
    ...sprint,
    startDate: z.string(),
    endDate: z.string(),
    atCreation: z.boolean().describe('True when it started as it was created, before any planning.'),
  }),
  'scrum:sprint-committed': defineEvent(
    'Work began in a sprint that started as it was created, which fixed its commitment.',
    sprint,
  ),
  'scrum:sprint-completed': defineEvent('A sprint was closed. Its carry-over follows this event.', {
    ...sprint,
    velocity: z.number(),
    totalPoints: z.number(),
    completedStories: z.int(),
    incompleteStories: z.int(),
  }),
  'scrum:sprint-reopened': defineEvent('The closing of a sprint was taken back.', sprint),
  'scrum:sprint-deleted': defineEvent('A sprint was deleted, after its work went to the backlog.', sprint),
  'scrum:sprint-restored': defineEvent('A deleted sprint was restored.', sprint),

  'scrum:epic-created': defineEvent('An epic was created.', epic),
  'scrum:epic-edited': defineEvent("An epic's text or due date changed.", epic),
  'scrum:epic-deleted': defineEvent('An epic was deleted. Its work stays.', epic),
  'scrum:epic-restored': defineEvent('A deleted epic was restored.', epic),

  'scrum:story-created': defineEvent('A story was created.', story),
  'scrum:story-updated': defineEvent("A story's text, points, status or sprint changed.", story),
  'scrum:story-deleted': defineEvent('A story was deleted.', story),
  'scrum:story-restored': defineEvent('A deleted story was restored.', story),
  'scrum:story-left': defineEvent('A story left for another project, where it arrives next.', {
    projectId: z.string(),
    storyId: z.string(),
    title: z.string(),
  }),
  'scrum:story-arrived': defineEvent(
    'A story was moved here from another project, with its comments and files.',
    {
      ...story,
      fromProjectId: z.string(),
    },
  ),
  'scrum:story-completed': defineEvent('A story was done when its sprint closed.', {
    projectId: z.string(),
    storyId: z.string(),
    title: z.string(),
    storyPoints: z.number(),
    sprintId: z.string(),
  }),
  'scrum:backlog-prioritized': defineEvent('A story moved in the ranking.', story),

  'scrum:task-created': defineEvent('A task was created.', {
    ...task,
    movedAt: z
      .string()
      .nullable()
      .optional()
      .describe('Only for a task that was imported as finished: since when, or null if that is not known.'),
  }),
  'scrum:task-updated': defineEvent("A task's status changed.", {
    ...task,
    previousStatus: TaskStatus,
    newStatus: TaskStatus,
    assignee: z.string().optional(),
    sprintId: z.string().optional(),
    note: z.string().optional(),
  }),
  'scrum:task-edited': defineEvent('Something other than its status changed on a task.', task),
  'scrum:task-deleted': defineEvent('A task was deleted.', task),
  'scrum:task-restored': defineEvent('A deleted task was restored.', task),
  'scrum:task-left': defineEvent('A task left for another project, where it arrives next.', {
    projectId: z.string(),
    taskId: z.string(),
    title: z.string(),
  }),
  'scrum:task-arrived': defineEvent(
    'A task was moved here from another project, with its comments and files.',
    {
      ...task,
      fromProjectId: z.string(),
    },
  ),

  'scrum:comment-added': defineEvent('A task or a story got a comment.', comment),
  'scrum:comment-edited': defineEvent('A comment was reworded, ticked, shared or made internal.', comment),
  'scrum:comment-deleted': defineEvent('A comment was deleted.', comment),
  'scrum:comment-restored': defineEvent('A deleted comment was restored.', comment),

  'scrum:sharing-changed': defineEvent(
    "A task or a story was shared with its project's client, or withdrawn.",
    {
      ...onWork,
      title: z.string(),
      sharedWith: z.string().nullable(),
      previouslySharedWith: z.string().nullable(),
    },
  ),

  'scrum:attachment-added': defineEvent('A file was attached to a task or a story.', attachment),
  'scrum:attachment-deleted': defineEvent('An attachment was deleted.', attachment),
  'scrum:attachment-restored': defineEvent('A deleted attachment was restored.', attachment),
  'scrum:pull-request-changed': defineEvent(
    "One of a task's pull requests, branches or commits came, changed or went.",
    codeLink,
  ),
  'scrum:pull-request-unlinked': defineEvent(
    'A pull request, branch or commit was taken off a task.',
    codeLink,
  ),
  'scrum:pull-request-relinked': defineEvent(
    'An unlinked pull request, branch or commit was put back.',
    codeLink,
  ),

  'scrum:worklogs-imported': defineEvent('Imported issues brought time that was logged on them.', {
    projectId: z.string(),
    source: z.string().describe("The file's format, such as jira."),
    worklogs: z.array(ImportedTime),
  }),

  'scrum:wip-limit-set': defineEvent("A column's limit on work in progress was set or lifted.", {
    projectId: z.string(),
    status: TaskStatus,
    ...change(z.object({ limit: z.int() })),
  }),
};

// A subscriber that keeps its own copy of the board reacts to these. Each carries the whole new state.

export const sprintChanges = [
  'scrum:sprint-created',
  'scrum:sprint-edited',
  'scrum:sprint-started',
  'scrum:sprint-committed',
  'scrum:sprint-completed',
  'scrum:sprint-reopened',
  'scrum:sprint-deleted',
  'scrum:sprint-restored',
] as const;

export const epicChanges = [
  'scrum:epic-created',
  'scrum:epic-edited',
  'scrum:epic-deleted',
  'scrum:epic-restored',
] as const;

export const storyChanges = [
  'scrum:story-created',
  'scrum:story-updated',
  'scrum:story-deleted',
  'scrum:story-restored',
  'scrum:story-arrived',
  'scrum:backlog-prioritized',
] as const;

export const taskChanges = [
  'scrum:task-created',
  'scrum:task-updated',
  'scrum:task-edited',
  'scrum:task-deleted',
  'scrum:task-restored',
  'scrum:task-arrived',
] as const;
