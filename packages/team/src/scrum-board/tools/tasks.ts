import { checkVersion, defineTool, ExpectedVersion, Label, ProjectName, text } from '@tutti/core';
import { TaskStatus } from '@tutti/events';
import { z } from 'zod';
import { listEdits, placement, TaskId, taskFields, taskHome } from '../arguments.ts';
import { changeTask } from '../consequences.ts';
import type { Context } from '../context.ts';
import { withWholeLists } from '../list-edits.ts';
import { editable, findEpic, findSprint, findStory, findTask } from '../lookup.ts';
import { rankFor } from '../ranking.ts';
import { writeComment } from '../records/comments.ts';
import { MovedTask, TaskResult } from '../results.ts';
import { blankTask, edited } from '../task-edits.ts';
import { withWarning } from '../warnings.ts';

const target = { projectName: ProjectName.optional(), expectedVersion: ExpectedVersion };

export const createTask = defineTool({
  name: 'create-task',
  description:
    "Create a task. It goes into the sprint given, else into its story's sprint, else into the backlog. A task needs no story.",
  effect: 'adds',
  input: z.strictObject({
    title: Label,
    ...taskFields,
    status: TaskStatus.optional().describe('By default todo.'),
    projectName: ProjectName.optional(),
  }),
  output: TaskResult,
  async run({ projectName, status = 'todo', ...fields }, ctx: Context) {
    return ctx.write(async (tx) => {
      const story = fields.storyId ? await findStory(tx, fields.storyId) : undefined;
      const sprint = fields.sprintId ? await findSprint(tx, fields.sprintId) : undefined;
      const epic = fields.epicId ? await findEpic(tx, fields.epicId, 'epicId', projectName) : undefined;
      const project = await tx.projects.resolve(projectName, (story ?? sprint ?? epic)?.projectId);
      const blank = await blankTask(tx, project.id, fields.title);
      // Every task begins in todo, so that timers and metrics learn of any other status as a move.
      const task = await changeTask(tx, null, await edited(tx, blank, fields));
      return status === 'todo' ? task : changeTask(tx, task, { ...task, status });
    });
  },
});

export const updateTask = defineTool({
  name: 'update-task',
  description:
    'Edit, assign or estimate a task, or give it another story or sprint. labels, links and blockedBy replace the whole list; the add and remove arguments keep the rest of it. For its status, use update-task-status.',
  effect: 'changes',
  input: z.strictObject({ taskId: TaskId, title: Label.optional(), ...taskFields, ...listEdits, ...target }),
  output: TaskResult,
  async run({ taskId, projectName, expectedVersion, ...edits }, ctx: Context) {
    return ctx.write(async (tx) => {
      const task = await editable(tx, await findTask(tx, taskId), projectName);
      checkVersion(task, expectedVersion);
      return changeTask(tx, task, await edited(tx, task, await withWholeLists(tx, task, edits)));
    });
  },
});

export const updateTaskStatus = defineTool({
  name: 'update-task-status',
  audience: 'agent',
  description:
    "Move a task to another column. Its story's status follows, and its assignee's automatic timer runs while it is in_progress.",
  effect: 'changes',
  input: z.strictObject({
    taskId: TaskId,
    status: TaskStatus,
    note: text(2_000)
      .optional()
      .describe("Why, for the task's history. If the status stays the same, it becomes a comment."),
    ...target,
  }),
  output: MovedTask,
  async run({ taskId, status, note, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const task = await editable(tx, await findTask(tx, taskId), projectName);
      checkVersion(task, expectedVersion);
      if (note && status === task.status) await writeComment(tx, task, note);
      return withWarning(tx, await changeTask(tx, task, { ...task, status }, note || undefined));
    });
  },
});

export const moveTask = defineTool({
  name: 'move-task',
  description:
    'Do what dragging a card does, in one step: rank a task next to another, first or last, and change its column, sprint, story or assignee. On the board, rank orders the tasks that have the same priority and story.',
  effect: 'changes',
  input: z.strictObject({
    taskId: TaskId,
    ...placement(TaskId),
    status: TaskStatus.optional(),
    ...taskHome,
    ...target,
  }),
  output: MovedTask,
  async run({ taskId, afterId, beforeId, position, projectName, expectedVersion, ...edits }, ctx: Context) {
    return ctx.write(async (tx) => {
      const task = await editable(tx, await findTask(tx, taskId), projectName);
      checkVersion(task, expectedVersion);
      const rank = await rankFor(tx, 'task', task, { afterId, beforeId, position });
      return withWarning(tx, await changeTask(tx, task, await edited(tx, task, { ...edits, rank })));
    });
  },
});
