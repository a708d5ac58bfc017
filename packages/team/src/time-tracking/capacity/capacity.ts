import { isDeepStrictEqual } from 'node:util';
import { dayOf, defineReaction, hasRole } from '@tutti/core';
import { type Person, WorkingWeek } from '@tutti/events';
import { group, sum } from 'd3-array';
import { z } from 'zod';
import { weekdayOf } from '../../shared/period.ts';
import type { Db, Tx } from '../context.ts';

const History = z.array(WorkingWeek);
const FULL_TIME: WorkingWeek = { from: null, weeklyHours: 40, workDays: [1, 2, 3, 4, 5] };

export const doesWork = (person: Person) => !person.archived && hasRole(person, 'member');

export const workingWeekOn = (history: readonly WorkingWeek[], day: string) =>
  history.findLast(({ from }) => (from ?? '') <= day) ?? FULL_TIME;

export async function capacityOf(db: Db, userId: string) {
  const row = await db
    .selectFrom('time_capacity')
    .selectAll()
    .where('userId', '=', userId)
    .executeTakeFirst();
  return { history: row ? History.parse(JSON.parse(row.history)) : [], version: row?.version ?? 0 };
}

/** Gives what works out a person's capacity on some days between these two. */
export async function capacitiesIn(db: Db, startDate: string, endDate: string) {
  const rows = await db.selectFrom('time_capacity').selectAll().execute();
  const histories = new Map(rows.map(({ userId, history }) => [userId, History.parse(JSON.parse(history))]));
  const away = db.selectFrom('time_days_off').selectAll().orderBy('date');
  const off = group(
    await away.where((eb) => eb.between('date', startDate, endDate)).execute(),
    ({ userId }) => userId,
  );

  return ({ id }: Person, days: readonly string[]) => {
    const history = histories.get(id) ?? [];
    const theirs = new Set(off.get(id)?.map(({ date }) => date));
    const secondsOn = (day: string) => {
      const { weeklyHours, workDays } = workingWeekOn(history, day);
      return workDays.includes(weekdayOf(day)) ? (weeklyHours * 3_600) / workDays.length : 0;
    };
    return {
      ...workingWeekOn(history, days.at(-1) ?? endDate),
      seconds: sum(days, (day) => (theirs.has(day) ? 0 : secondsOn(day))),
      daysOff: days.filter((day) => theirs.has(day) && secondsOn(day) > 0),
    };
  };
}

export async function changeCapacity(tx: Tx, userId: string, after: WorkingWeek[]): Promise<void> {
  const { history: before, version } = await capacityOf(tx.db, userId);
  if (isDeepStrictEqual(before, after)) return;
  const row = { history: JSON.stringify(after), version: version + 1 };
  await tx.db
    .insertInto('time_capacity')
    .values({ userId, ...row })
    .onConflict((taken) => taken.column('userId').doUpdateSet(row))
    .execute();
  tx.publish('time:capacity-set', { userId, version: row.version, before, after });
}

/** Gives the days that were not so already. */
export async function changeDaysOff(tx: Tx, userId: string, days: readonly string[], off: boolean) {
  const changed = await (off
    ? tx.db
        .insertInto('time_days_off')
        .values(days.map((date) => ({ userId, date })))
        .onConflict((taken) => taken.doNothing())
        .returning('date')
    : tx.db
        .deleteFrom('time_days_off')
        .where('userId', '=', userId)
        .where('date', 'in', days)
        .returning('date')
  ).execute();
  const dates = changed.map(({ date }) => date).toSorted();
  if (dates.length > 0) tx.publish('time:days-off-set', { userId, dates, off });
  return dates;
}

export const noteArrival = defineReaction({
  on: ['workspace:person-added'],
  effect: 'Notes the day, so that no earlier week is asked of them',
  async run({ payload: { userId, after } }, { db, now }: Tx) {
    await db
      .insertInto('time_arrivals')
      .values({ userId, date: dayOf(now, after?.timeZone ?? 'UTC') })
      .onConflict((taken) => taken.doNothing())
      .execute();
  },
});
