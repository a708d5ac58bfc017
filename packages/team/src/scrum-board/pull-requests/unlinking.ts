import { AlreadyUndone, defineTool, defineUndo, ProjectName, ToolError, text } from '@tutti/core';
import { z } from 'zod';
import { TaskId } from '../arguments.ts';
import type { Context, DeclaredTx, Tx } from '../context.ts';
import { editable, findTask } from '../lookup.ts';
import type { Task } from '../records/tasks.ts';
import { TraceId } from '../results.ts';
import { type CodeLink, readLinks, saveLinks } from './links.ts';
import { takeMoveBack } from './moves.ts';

export const unlinkPullRequest = defineTool({
  name: 'unlink-pull-request',
  audience: 'dashboard',
  description:
    'Take a pull request, branch or commit off a task for good. If the task is still where that moved it, it goes back.',
  effect: 'changes',
  input: z.strictObject({
    taskId: TaskId,
    pullRequest: text(500).describe('Its id, as get-task gives it, such as acme/shop#12.'),
    projectName: ProjectName.optional(),
  }),
  output: z.object({ traceId: TraceId }),
  async run({ taskId, pullRequest, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const task = await editable(tx, await findTask(tx, taskId, 'taskId', projectName), projectName);
      const [link] = await readLinks(tx, { taskId: task.id, changeId: pullRequest });
      if (!link || link.removed)
        throw new ToolError('not_found', `pullRequest: ${pullRequest} is not linked to ${task.id}.`);
      await setRemoved(tx, task, link, true);
      await takeMoveBack(tx, link, `${link.changeId} was unlinked.`);
      return { traceId: tx.traceId };
    });
  },
});

export const undoUnlinking = defineUndo({
  name: 'undo-unlinking',
  on: ['scrum:pull-request-unlinked', 'scrum:pull-request-relinked'],
  thing: ({ payload }) => `${payload.changeId} on ${payload.taskId}`,
  describe: ({ name, payload }) =>
    `${name === 'scrum:pull-request-unlinked' ? 'unlinked' : 'linked'} ${payload.changeId} and ${payload.taskId}`,
  async run({ name, payload: { taskId, changeId } }, tx: DeclaredTx) {
    const removed = name === 'scrum:pull-request-relinked';
    const [link] = await readLinks(tx, { taskId, changeId });
    if (!link || link.removed === removed) throw new AlreadyUndone(changeId);
    await setRemoved(tx, await editable(tx, await findTask(tx, taskId)), link, removed);
  },
});

async function setRemoved(tx: Tx, { id: taskId, projectId, title }: Task, link: CodeLink, removed: boolean) {
  await saveLinks(tx, [{ ...link, removed, isDue: false }]);
  const event = removed ? 'scrum:pull-request-unlinked' : 'scrum:pull-request-relinked';
  tx.publish(event, { projectId, taskId, title, changeId: link.changeId });
}
