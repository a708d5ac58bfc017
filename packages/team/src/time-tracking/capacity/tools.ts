import {
  addDays,
  Day,
  dayOf,
  daysBetween,
  defineTool,
  ProjectName,
  seesProject,
  ToolError,
  UserId,
} from '@tutti/core';
import { WorkingWeek } from '@tutti/events';
import { group, sum } from 'd3-array';
import { z } from 'zod';
import { Capacity, capacityPeriod } from '../../shared/capacity.ts';
import { checkPeriod, daysThrough, mondayOf } from '../../shared/period.ts';
import type { Context } from '../context.ts';
import { hoursOf } from '../durations.ts';
import { checkMayEdit } from '../ownership.ts';
import { sumTime } from '../totals.ts';
import {
  capacitiesIn,
  capacityOf,
  changeCapacity,
  changeDaysOff,
  doesWork,
  workingWeekOn,
} from './capacity.ts';

const MOST_DAYS = 366;

function daysOf(startDate: string, endDate: string): string[] {
  checkPeriod(startDate, endDate);
  if (daysBetween(startDate, endDate) < MOST_DAYS) return daysThrough(startDate, endDate);
  throw new ToolError('too_large', `endDate: take at most ${MOST_DAYS} days at a time.`);
}

export const getCapacity = defineTool({
  name: 'get-capacity',
  description:
    "Get each person's logged hours against their capacity, less days off. By default for this week.",
  effect: 'reads',
  audience: 'dashboard',
  input: z.strictObject({
    ...capacityPeriod,
    projectName: ProjectName.optional().describe(
      'Only the people who can work in it, with all their capacity and time.',
    ),
  }),
  output: Capacity,
  async run(input, ctx: Context) {
    const { startDate = mondayOf(input.endDate ?? dayOf(ctx.now, await ctx.people.timeZone())) } = input;
    const { endDate = addDays(startDate, 6) } = input;
    const days = daysOf(startDate, endDate);
    const project = input.projectName ? await ctx.projects.find(input.projectName) : undefined;
    const projectIds = (await ctx.projects.list()).map(({ id }) => id);
    const logged = group(await sumTime(ctx.db, { projectIds, startDate, endDate }), ({ userId }) => userId);
    const capacityFor = await capacitiesIn(ctx.db, startDate, endDate);

    const people = (await ctx.people.list()).flatMap((person) => {
      const time = logged.get(person.id) ?? [];
      const seconds = sum(time, (part) => part.seconds);
      if (!seesProject(person, project?.id) || (!doesWork(person) && seconds === 0)) return [];
      const capacity = capacityFor(person, doesWork(person) ? days : []);
      return {
        ...capacity,
        userId: person.id,
        name: person.name,
        capacityHours: hoursOf(capacity.seconds),
        loggedHours: hoursOf(seconds),
        billableHours: hoursOf(sum(time, (part) => part.billableSeconds)),
      };
    });
    return { startDate, endDate, capacityHours: hoursOf(sum(people, ({ seconds }) => seconds)), people };
  },
});

const ownOrAdmin = { effect: 'changes', peopleOnly: true, audience: 'dashboard' } as const;

export const setCapacity = defineTool({
  name: 'set-capacity',
  description:
    'Set how many hours a week a person works, and on which days. At first that is 40, from Monday to Friday.',
  ...ownOrAdmin,
  input: z.strictObject({
    userId: UserId.optional(),
    weeklyHours: z.number().min(0).max(168).multipleOf(0.01),
    workDays: z
      .array(z.int().min(1).max(7))
      .min(1)
      .max(7)
      .optional()
      .describe('Monday is 1. By default they stay.'),
    from: Day.nullable()
      .optional()
      .describe("By default this week's Monday; null for all time. It replaces what was set for later days."),
  }),
  output: z.object({ userId: z.string(), history: z.array(WorkingWeek) }),
  async run({ weeklyHours, ...input }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { id: userId, timeZone } = await tx.people.resolve(input.userId);
      checkMayEdit(ctx.caller, userId);
      const today = dayOf(tx.now, timeZone);
      const { from = mondayOf(today) } = input;
      const { history: old } = await capacityOf(tx.db, userId);
      const workDays = [...new Set(input.workDays ?? workingWeekOn(old, from ?? today).workDays)].toSorted(
        (a, b) => a - b,
      );
      if (weeklyHours > 24 * workDays.length)
        throw new ToolError('invalid_argument', 'weeklyHours: that is over 24 hours for each working day.');
      const history = [
        ...old.filter((each) => (each.from ?? '') < (from ?? '')),
        { from, weeklyHours, workDays },
      ];
      await changeCapacity(tx, userId, history);
      return { userId, history };
    });
  },
});

export const setDaysOff = defineTool({
  name: 'set-days-off',
  description:
    "Mark whole days as a person's days off, which lowers their capacity, or as working days again.",
  ...ownOrAdmin,
  input: z.strictObject({
    userId: UserId.optional(),
    startDate: Day,
    endDate: Day.optional().describe('By default the same day.'),
    off: z.boolean().default(true),
  }),
  output: z.object({ userId: z.string(), dates: z.array(z.string()).describe('Those that have changed.') }),
  async run({ startDate, endDate = startDate, off, ...input }, ctx: Context) {
    const days = daysOf(startDate, endDate);
    return ctx.write(async (tx) => {
      const { id: userId } = await tx.people.resolve(input.userId);
      checkMayEdit(ctx.caller, userId);
      return { userId, dates: await changeDaysOff(tx, userId, days, off) };
    });
  },
});
