import { dayOf, defineTool, NextCursor, pageThrough, paging } from '@tutti/core';
import { z } from 'zod';
import { withWaiting } from '../blockers.ts';
import { taskCards } from '../cards.ts';
import type { Context } from '../context.ts';
import { liveSprints } from '../records/sprints.ts';
import { liveTasks, type Task, toTask } from '../records/tasks.ts';
import { TaskCard } from '../results.ts';
import { IS_OPEN } from '../status.ts';
import { TASK_ORDER } from '../work-order.ts';

const Stage = z.enum(['due', 'doing', 'next', 'waiting']);

function stageOf(task: Task & { waitingOn: string[] }, today: string): z.infer<typeof Stage> {
  if (task.dueDate !== null && task.dueDate <= today) return 'due';
  const isWithOthers = task.status === 'in_review' || task.runId !== null;
  if (isWithOthers || task.status === 'blocked' || task.waitingOn.length > 0) return 'waiting';
  return task.status === 'in_progress' ? 'doing' : 'next';
}

export const listMyWork = defineTool({
  name: 'list-my-work',
  audience: 'dashboard',
  description:
    'List your open tasks in all projects: those due by today, those under way, the next ones, and those that wait for something else. Each stage goes by due date, then the active sprints first, then as the board does.',
  effect: 'reads',
  input: z.strictObject(paging()),
  output: z.object({
    tasks: z.array(TaskCard.extend({ projectId: z.string(), stage: Stage })),
    counts: z.record(Stage, z.int()).describe('On all pages.'),
    nextCursor: NextCursor,
  }),
  async run(page, ctx: Context) {
    const projectIds = (await ctx.projects.list()).flatMap(({ id, archived }) => (archived ? [] : id));
    const active = liveSprints(ctx).clearSelect().select('id').where('status', '=', 'active');
    const rows = await ctx.readLong(
      liveTasks(ctx)
        .selectAll()
        .where('assignee', '=', ctx.caller.actor.id)
        .where(IS_OPEN)
        .where('projectId', 'in', ['', ...projectIds])
        .orderBy((eb) => eb.fn.coalesce('dueDate', eb.val('9999')))
        .orderBy((eb) => eb.case().when('sprintId', 'in', active).then(eb.lit(0)).else(eb.lit(1)).end())
        .orderBy(TASK_ORDER)
        .orderBy('number'),
    );

    const today = dayOf(ctx.now, await ctx.people.timeZone());
    const all = await withWaiting(ctx, rows.map(toTask));
    const at = (stage: string) => all.filter((task) => stageOf(task, today) === stage);
    const stages = { due: at('due'), doing: at('doing'), next: at('next'), waiting: at('waiting') };
    const { due, doing, next, waiting } = stages;
    const { items, nextCursor } = pageThrough(Object.values(stages).flat(), page);
    return {
      tasks: (await taskCards(ctx, items)).map((task) => ({ ...task, stage: stageOf(task, today) })),
      counts: { due: due.length, doing: doing.length, next: next.length, waiting: waiting.length },
      nextCursor,
    };
  },
});
