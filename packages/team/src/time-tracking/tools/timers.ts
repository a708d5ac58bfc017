import { defineTool, NextCursor, ProjectName, pageThrough, paging, ToolError, UserId } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { minutesOf } from '../durations.ts';
import { present } from '../entries.ts';
import { checkMayEdit } from '../ownership.ts';
import { Activity, Billable, Description, Entry, ListedTimer, TaskId, Timer } from '../schemas.ts';
import { checkSubject, lookUpTask } from '../tasks.ts';
import { beginTimer, discardTimer, endTimer, findTimer, runningTimers } from '../timers.ts';

export const startTimer = defineTool({
  name: 'start-timer',
  description: 'Start a timer on a task or an activity. A person has one: stop it before starting another.',
  effect: 'adds',
  peopleOnly: true,
  input: z.strictObject({
    taskId: TaskId.optional(),
    description: Description.default(''),
    userId: UserId.optional(),
    activity: Activity.optional(),
    billable: Billable.optional(),
    projectName: ProjectName.optional(),
  }),
  output: Timer,
  async run(input, ctx: Context) {
    checkSubject(input);
    const task = input.taskId === undefined ? undefined : await lookUpTask(ctx, input.taskId);

    return ctx.write(async (tx) => {
      const person = await tx.people.resolve(input.userId);
      checkMayEdit(ctx.caller, person.id);
      const running = await findTimer(tx.db, { automatic: 0, userId: person.id });
      if (running) {
        const subject = tx.projects.includes(running.projectId)
          ? (running.taskId ?? running.activity)
          : 'another project';
        throw new ToolError('conflict', `${person.name} already has a timer running on ${subject}.`, {
          advice: 'Stop it with stop-timer first.',
        });
      }
      const project = await tx.projects.resolve(input.projectName, task?.projectId);
      return beginTimer(tx, {
        projectId: project.id,
        userId: person.id,
        taskId: task?.id ?? null,
        activity: input.activity ?? null,
        description: input.description,
        billable: input.billable ?? project.billable,
        automatic: false,
      });
    });
  },
});

export const stopTimer = defineTool({
  name: 'stop-timer',
  description:
    "Stop a person's timer and log its time, one entry for each day that it touched. After more than 12 hours it leaves drafts instead, which count only once confirmed.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({
    userId: UserId.optional(),
    discard: z.boolean().default(false).describe('Throw the time away.'),
  }),
  output: z.object({
    id: z.string().nullable().describe('The first entry or draft that it left.'),
    status: z.enum(['confirmed', 'draft', 'discarded']),
    durationMinutes: z.number(),
    entries: z.array(Entry),
  }),
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const person = await tx.people.get(input.userId);
      checkMayEdit(ctx.caller, person.id);
      const timer = await findTimer(tx.db, { automatic: 0, userId: person.id });
      if (!timer || !tx.projects.includes(timer.projectId)) {
        throw new ToolError('not_found', `${person.name} has no timer running.`, {
          advice: 'start-timer starts one.',
        });
      }
      if (input.discard) await discardTimer(tx, timer);
      const entries = input.discard ? [] : await endTimer(tx, timer);
      return {
        id: entries[0]?.id ?? null,
        status: entries[0]?.status ?? ('discarded' as const),
        durationMinutes: minutesOf(entries.reduce((sum, { seconds }) => sum + seconds, 0)),
        entries: entries.map(present),
      };
    });
  },
});

export const listTimers = defineTool({
  name: 'list-timers',
  description: 'List the running timers: manual ones first, then those of tasks in progress.',
  effect: 'reads',
  input: z.strictObject({ userId: UserId.optional(), ...paging() }),
  output: z.object({ timers: z.array(ListedTimer), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const userId = input.userId && (await ctx.people.get(input.userId)).id;
    const timers = await runningTimers(ctx.db, userId);
    const visible = timers.filter(({ projectId }) => ctx.projects.includes(projectId));
    const { items, nextCursor } = pageThrough(visible, input);
    return { timers: items, nextCursor };
  },
});
