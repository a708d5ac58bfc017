import { addDays, dayOf, defineTask, defineTool, instantAt } from '@tutti/core';
import type { Person } from '@tutti/events';
import { group, max, sum } from 'd3-array';
import { sql } from 'kysely';
import { z } from 'zod';
import { daysThrough, mondayOf } from '../../shared/period.ts';
import { capacitiesIn, doesWork } from '../capacity/capacity.ts';
import type { Context } from '../context.ts';
import { hoursOf } from '../durations.ts';
import { entriesIn } from '../filter.ts';
import { approvalOf } from './setting.ts';

const WEEKS_LOOKED_BACK = 53;
const EIGHT_O_CLOCK = 8 * 3_600;

/**
 * The weeks that are over and that no one has submitted, oldest first: those with time in the caller's
 * projects, and empty ones in which their person had capacity.
 */
export async function missingWeeks(ctx: Context, people: readonly Person[]) {
  const { db, now } = ctx;
  const { since } = await approvalOf(db);
  const endDate = addDays(dayOf(now, 'UTC'), 1);
  const startDate = max(
    [since, mondayOf(addDays(endDate, -7 * WEEKS_LOOKED_BACK))],
    (day) => day ?? undefined,
  );
  if (!since || !startDate || people.length === 0) return [];

  const userIds = people.map(({ id }) => id);
  const days = await ctx.readLong(
    entriesIn(db, { projectIds: (await ctx.projects.list()).map(({ id }) => id), startDate, endDate })
      .select(['userId', 'projectId', 'date', sql<number>`sum(seconds)`.as('seconds')])
      .where('userId', 'in', userIds)
      .where('workedBy', '=', 'person')
      .groupBy(['userId', 'projectId', 'date']),
  );
  const parts = await ctx.readLong(
    db
      .selectFrom('time_weeks')
      .select(['userId', 'week', 'projectId', 'status'])
      .where('userId', 'in', userIds)
      .where('week', '>=', startDate)
      .where('status', '!=', 'open'),
  );
  const logged = group(days, ({ userId, date }) => `${userId} ${mondayOf(date)}`);
  const handedIn = group(parts, ({ userId, week }) => `${userId} ${week}`);
  const capacityOf = await capacitiesIn(db, startDate, endDate);
  const arrivals = await db.selectFrom('time_arrivals').selectAll().execute();

  return people
    .flatMap((person) => {
      const { id: userId, timeZone } = person;
      const arrival = arrivals.find((each) => each.userId === userId)?.date ?? '';
      return daysThrough(startDate, addDays(dayOf(now, timeZone), -7), 7).flatMap((week) => {
        const [time = [], own = []] = [logged.get(`${userId} ${week}`), handedIn.get(`${userId} ${week}`)];
        const isInHand = own.some(({ status }) => status !== 'approved');
        const isOwed =
          time.some(({ projectId }) => !own.some((part) => part.projectId === projectId)) ||
          (own.length === 0 &&
            doesWork(person) &&
            capacityOf(
              person,
              daysThrough(week, addDays(week, 6)).filter((day) => day >= arrival),
            ).seconds > 0);
        return isOwed && !isInHand
          ? [{ userId, week, hours: hoursOf(sum(time, ({ seconds }) => seconds)) }]
          : [];
      });
    })
    .toSorted((a, b) => a.week.localeCompare(b.week));
}

const remindOfWeeks = defineTool({
  name: 'remind-of-weeks',
  description: 'Remind each person of their missing weeks, once from 8:00 on each of their Mondays.',
  effect: 'changes',
  routine: true,
  input: z.strictObject({}),
  output: z.object({}),
  async run(_, ctx: Context) {
    const { db, now } = ctx;
    if (!(await approvalOf(db)).since) return {};
    const reminded = await db.selectFrom('time_reminders').selectAll().execute();
    const weekOf = ({ timeZone }: Person) => mondayOf(dayOf(now, timeZone));
    const due = (await ctx.people.list()).filter(
      (person) =>
        doesWork(person) &&
        instantAt(weekOf(person), EIGHT_O_CLOCK, person.timeZone) <= now &&
        !reminded.some(({ userId, week }) => userId === person.id && week >= weekOf(person)),
    );
    if (due.length === 0) return {};
    const missing = group(await missingWeeks(ctx, due), ({ userId }) => userId);
    return ctx.write(async (tx) => {
      await tx.db
        .insertInto('time_reminders')
        .values(due.map((person) => ({ userId: person.id, week: weekOf(person) })))
        .onConflict((taken) =>
          taken.column('userId').doUpdateSet((eb) => ({ week: eb.ref('excluded.week') })),
        )
        .execute();
      for (const [userId, own] of missing)
        tx.publish('time:timesheets-missing', { userId, weeks: own.map(({ week }) => week) });
      return {};
    });
  },
});

export const reminding = defineTask({
  name: 'remind-of-weeks',
  everyMs: () => 15 * 60_000,
  async run({ call }) {
    await call(remindOfWeeks, {});
  },
});
