import { addDays, callTo, dayOf, defineTool, idOf, listed, ProjectName, startOfDay } from '@tutti/core';
import { z } from 'zod';
import type * as scrum from '../../scrum-board/tools/board.ts';
import { blockersIn } from '../blockers.ts';
import type { Context } from '../context.ts';
import { itemsOf, reportsIn } from '../reports.ts';
import { toMarkdown } from '../status-report.ts';
import { nameOf, type Task, tasksIn, workerOf } from '../tasks.ts';

const SprintProgress = z.object({
  id: z.string(),
  projectId: z.string(),
  name: z.string(),
  endDate: z.string(),
  goals: z.array(z.string()),
  completedPoints: z.number(),
  totalPoints: z.number(),
});

export const sprintBoard = callTo<typeof scrum.sprintBoard>('scrum-board', 'sprint-board');

export const generateStatusReport = defineTool({
  name: 'generate-status-report',
  description:
    "A status report in Markdown, ready to paste: what was done in the last days, what is in progress, the open blockers, and each person's latest standup.",
  effect: 'reads',
  input: z.strictObject({
    days: z.int().min(1).max(366).default(7).describe('How many days, today included.'),
    includeSprintData: z.boolean().optional().describe("Add the active sprint's goals and progress."),
    sprintId: idOf('SPRINT').optional().describe('Add those of this sprint instead.'),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    report: z.string(),
    from: z.string(),
    to: z.string(),
    counts: z.object({ done: z.int(), inProgress: z.int(), blockers: z.int(), standups: z.int() }),
    sprint: SprintProgress.optional(),
  }),
  async run({ days, sprintId, includeSprintData = sprintId !== undefined, projectName }, ctx: Context) {
    const board = includeSprintData
      ? await ctx.ask(sprintBoard, { sprintId, projectName, limit: 1 })
      : undefined;
    const sprint = board?.sprint ?? undefined;
    const projects = await ctx.projects.scope(sprint?.projectId ?? projectName);
    const projectIds = projects.map(({ id }) => id);

    const timeZone = await ctx.people.timeZone();
    const to = dayOf(ctx.now, timeZone);
    const from = addDays(to, 1 - days);
    const began = startOfDay(from, timeZone).toISOString();
    const done = await tasksIn(ctx.db, projectIds, ['done']).where('movedAt', '>=', began).execute();
    const inProgress = await tasksIn(ctx.db, projectIds, ['in_progress', 'in_review']).execute();
    const blockers = await blockersIn(ctx, projectIds);
    const standups = await reportsIn(ctx.db, projectIds).where('date', '>=', from).execute();

    const people = await ctx.people.list();
    const nameFor = (userId: string | null) => people.find(({ id }) => id === userId)?.name;
    const line = (task: Task) => ({ text: nameOf(task), person: task.agent ?? nameFor(workerOf(task)) });
    const report = toMarkdown({
      title: listed(projects.map(({ name }) => name)) || 'Team',
      from,
      to,
      sprint,
      done: done.map(line),
      inProgress: inProgress.map(line),
      blockers: blockers.map(({ text, userId }) => ({ text, person: nameFor(userId) })),
      standups: people.flatMap(({ id, name }) => {
        const latest = standups.find(({ userId }) => userId === id);
        return latest ? { person: name, date: latest.date, ...itemsOf(latest) } : [];
      }),
    });
    const counts = {
      done: done.length,
      inProgress: inProgress.length,
      blockers: blockers.length,
      standups: standups.length,
    };
    return { report, from, to, counts, sprint };
  },
});
