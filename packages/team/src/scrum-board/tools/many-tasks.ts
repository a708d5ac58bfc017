import { defineTool, ProjectName, ToolError } from '@tutti/core';
import { TaskStatus } from '@tutti/events';
import { z } from 'zod';
import { listEdits, many, TaskId, taskFields } from '../arguments.ts';
import { changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { withWholeLists } from '../list-edits.ts';
import { findAllTasks, findTask } from '../lookup.ts';
import { inLot } from '../records/lot.ts';
import type { Task } from '../records/tasks.ts';
import { TraceId } from '../results.ts';
import { withEdits, withIds } from '../task-edits.ts';
import { warningAbout } from '../warnings.ts';

const SharedFields = z.object(taskFields).omit({ description: true, links: true, blockedBy: true });

export const updateTasks = defineTool({
  name: 'update-tasks',
  description:
    'Make the same change to many tasks of one project. All of them change or none does, and one revert takes it all back.',
  effect: 'changes',
  input: z.strictObject({
    taskIds: many(TaskId),
    status: TaskStatus.optional(),
    ...SharedFields.shape,
    addLabels: listEdits.addLabels,
    removeLabels: listEdits.removeLabels,
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    updated: z.array(z.string()).describe('The ids of those that were not as wanted already.'),
    traceId: TraceId,
    warning: z.string().optional(),
  }),
  async run({ taskIds, projectName, ...edits }, ctx: Context) {
    if (Object.values(edits).every((value) => value === undefined))
      throw new ToolError('invalid_argument', 'Say what to change, such as status, assignee or addLabels.');

    return ctx.write(async (tx) => {
      const changed = await inLot(tx, async (bulk) => {
        const tasks = await findAllTasks(bulk, taskIds, projectName);
        const named = await withIds(bulk, { projectId: projectOf(tasks) }, edits);
        return changeEach(bulk, tasks, async (task) =>
          withEdits(bulk, task, await withWholeLists(bulk, task, named)),
        );
      });
      const warning = edits.status && (await warningAbout(tx, changed));
      return { updated: changed.map(({ id }) => id), traceId: tx.traceId, ...warning };
    });
  },
});

export const deleteTasks = defineTool({
  name: 'delete-tasks',
  audience: 'dashboard',
  description: 'Delete many tasks at once. One revert brings them all back, and restore-board-item each one.',
  effect: 'deletes',
  input: z.strictObject({ taskIds: many(TaskId), projectName: ProjectName.optional() }),
  output: z.object({ deleted: z.array(z.string()), traceId: TraceId }),
  async run({ taskIds, projectName }, ctx: Context) {
    return ctx.write((tx) =>
      inLot(tx, async (bulk) => {
        const tasks = await findAllTasks(bulk, taskIds, projectName);
        const deleted = await changeEach(bulk, tasks, async (task) => ({ ...task, deleted: true }));
        return { deleted: deleted.map(({ id }) => id), traceId: tx.traceId };
      }),
    );
  },
});

function projectOf([first, ...rest]: readonly Task[]): string {
  const stray = rest.find(({ projectId }) => projectId !== first?.projectId);
  if (first && !stray) return first.projectId;
  throw new ToolError(
    'invalid_argument',
    `taskIds: ${first?.id} and ${stray?.id} are in different projects. Change each project's tasks by themselves.`,
  );
}

/** Gives those that it changed. */
async function changeEach(
  tx: Tx,
  tasks: readonly Task[],
  wanted: (task: Task) => Promise<Task>,
): Promise<Task[]> {
  const changed = [];
  for (const { id, version } of tasks) {
    // An earlier one may have finished their story, which then took this one to the active sprint.
    const task = await findTask(tx, id);
    const saved = await changeTask(tx, task, await wanted(task));
    if (saved.version !== version) changed.push(saved);
  }
  return changed;
}
