import { defineTool, NextCursor, ProjectName, pageThrough, paging, readCursor } from '@tutti/core';
import { PullRequest } from '@tutti/events';
import { z } from 'zod';
import { StoryId, TaskId } from '../arguments.ts';
import { withWaiting } from '../blockers.ts';
import { taskCards } from '../cards.ts';
import type { Context } from '../context.ts';
import { findSprint, findStory, findTask } from '../lookup.ts';
import { pageOfBoth, pairedPaging } from '../paired-pages.ts';
import { pullRequestsOf } from '../pull-requests/links.ts';
import { attachmentsOf } from '../records/attachments.ts';
import { pageOfComments, readComments } from '../records/comments.ts';
import { deliveredIn } from '../records/deliveries.ts';
import { HistoryEntry, readHistory } from '../records/history.ts';
import { tasksOf } from '../records/tasks.ts';
import {
  AttachmentResult,
  CommentResult,
  CountedIn,
  SprintResult,
  StoryResult,
  TaskCard,
  TaskResult,
  WaitingOn,
} from '../results.ts';
import { sharedWith } from '../sharing/shares.ts';

const ItsSprint = SprintResult.pick({
  id: true,
  name: true,
  status: true,
  endDate: true,
  goals: true,
}).nullable();

const SharedWith = z.string().nullable().describe('The client that reads its title and description, if any.');
const Attachments = z.array(AttachmentResult).describe('get-attachment reads one.');

const Older = z.tuple([z.int32().nullable(), z.int32().nullable()]);

export const getTask = defineTool({
  name: 'get-task',
  audience: 'agent',
  description:
    'Read all that you need to start on a task: its text, links and attachments (for get-attachment), what blocks it, its story with the acceptance criteria, and its latest comments and history, oldest first. nextCursor leads to earlier ones.',
  effect: 'reads',
  input: z.strictObject({
    taskId: TaskId,
    projectName: ProjectName.optional(),
    brief: z
      .boolean()
      .default(false)
      .describe('Only the task itself, with no story, sprint, attachments, comments or history.'),
    ...pairedPaging,
  }),
  output: TaskResult.extend({
    waitingOn: WaitingOn,
    pullRequests: z.array(PullRequest).describe('The pull requests, branches and commits that name it.'),
    sharedWith: SharedWith,
    story: StoryResult.nullable(),
    sprint: ItsSprint,
    attachments: Attachments,
    comments: z.array(CommentResult),
    history: z.array(HistoryEntry),
    nextCursor: NextCursor,
  }),
  async run({ taskId, projectName, brief, limit, cursor }, ctx: Context) {
    const task = await findTask(ctx, taskId, 'taskId', projectName);
    await ctx.projects.find(projectName, task.projectId);

    const itself = {
      ...task,
      pullRequests: (await pullRequestsOf(ctx, [task.id])).get(task.id) ?? [],
      sharedWith: await sharedWith(ctx, task),
      waitingOn: (await withWaiting(ctx, [task])).flatMap(({ waitingOn }) => waitingOn),
    };
    if (brief)
      return {
        ...itself,
        story: null,
        sprint: null,
        attachments: [],
        comments: [],
        history: [],
        nextCursor: null,
      };

    const [belowComment, belowVersion] = readCursor(cursor, Older) ?? [];
    const comments = belowComment === null ? [] : await readComments(ctx, task.id, belowComment, limit + 1);
    const history = belowVersion === null ? [] : await readHistory(ctx, task.id, belowVersion, limit + 1);
    const page = pageOfBoth(
      { rows: comments, shape: CommentResult, positionOf: ({ number }) => number },
      { rows: history, shape: HistoryEntry, positionOf: ({ version }) => version },
      limit,
    );
    return {
      ...itself,
      story: task.storyId === null ? null : await findStory(ctx, task.storyId),
      sprint: task.sprintId === null ? null : await findSprint(ctx, task.sprintId),
      attachments: await attachmentsOf(ctx, task.id),
      comments: page.first.reverse(),
      history: page.second.reverse(),
      nextCursor: page.nextCursor,
    };
  },
});

const LATEST_CHANGES = 25;
const LATEST_COMMENTS = 10;

export const getStory = defineTool({
  name: 'get-story',
  description: `Read a story with its acceptance criteria, its tasks in rank order, its last ${LATEST_CHANGES} changes and its latest comments.`,
  effect: 'reads',
  input: z.strictObject({ storyId: StoryId, projectName: ProjectName.optional(), ...paging() }),
  output: StoryResult.extend({
    countedIn: CountedIn,
    sharedWith: SharedWith,
    sprint: ItsSprint,
    tasks: z.array(TaskCard),
    attachments: Attachments,
    comments: z.array(CommentResult),
    earlierComments: NextCursor.describe('Give it to list-comments as cursor, for those before these.'),
    history: z.array(HistoryEntry),
    nextCursor: NextCursor,
  }),
  async run({ storyId, projectName, ...page }, ctx: Context) {
    const story = await findStory(ctx, storyId, 'storyId', projectName);
    await ctx.projects.find(projectName, story.projectId);
    const { items, nextCursor } = pageThrough(await tasksOf(ctx, story.id), page);
    const talk = await pageOfComments(ctx, story.id, { limit: LATEST_COMMENTS });
    return {
      ...story,
      sharedWith: await sharedWith(ctx, story),
      attachments: await attachmentsOf(ctx, story.id),
      comments: talk.comments,
      earlierComments: talk.nextCursor,
      countedIn: (await deliveredIn(ctx, [story.id])).get(story.id) ?? null,
      sprint: story.sprintId === null ? null : await findSprint(ctx, story.sprintId),
      tasks: await taskCards(ctx, items),
      history: (await readHistory(ctx, story.id, undefined, LATEST_CHANGES)).reverse(),
      nextCursor,
    };
  },
});
