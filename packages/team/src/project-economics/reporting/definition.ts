import { addDays, Day, ProjectName, ToolError, UserId } from '@tutti/core';
import { z } from 'zod';
import { checkPeriod, mondayOf } from '../../shared/period.ts';
import { ClientName } from '../../shared/terms.ts';

const Grouping = z.enum([
  'client',
  'project',
  'person',
  'task',
  'story',
  'sprint',
  'billable',
  'day',
  'week',
  'month',
]);
export type Grouping = z.infer<typeof Grouping>;

export const Measure = z.enum([
  'hours',
  'billableHours',
  'agentHours',
  'billableValue',
  'peopleCost',
  'agentCost',
]);
export type Measure = z.infer<typeof Measure>;

const Period = z.enum([
  'this-week',
  'last-week',
  'this-month',
  'last-month',
  'this-quarter',
  'last-quarter',
  'this-year',
  'last-year',
  'all',
]);

export const Definition = z.strictObject({
  period: Period.optional().describe('Moves with the calendar. Give this or dates; by default this-month.'),
  startDate: Day.optional(),
  endDate: Day.optional(),
  groupBy: Grouping.default('project'),
  thenBy: Grouping.optional(),
  measure: Measure.default('hours').describe('What the chart shows, and what the groups are sorted by.'),
  client: ClientName.optional(),
  projectName: ProjectName.optional(),
  userId: UserId.optional(),
});
export type Definition = z.output<typeof Definition>;

export function checkDefinition({ period, startDate, endDate, groupBy, thenBy }: Definition): void {
  checkPeriod(startDate, endDate);
  if (period && (startDate || endDate))
    throw new ToolError('invalid_argument', 'period: give either this, or startDate and endDate.');
  if (groupBy === thenBy) throw new ToolError('invalid_argument', 'thenBy: must differ from groupBy.');
}

const MONTHS: Record<string, number> = { month: 1, quarter: 3, year: 12 };

/** Null stands for no bound. */
export function daysOf({ period, startDate, endDate }: Definition, today: string) {
  if (period === 'all' || startDate || endDate)
    return { startDate: startDate ?? null, endDate: endDate ?? null };
  const [which, unit = ''] = (period ?? 'this-month').split('-');
  const back = which === 'last' ? 1 : 0;
  const months = MONTHS[unit];
  if (!months) {
    const monday = addDays(mondayOf(today), -7 * back);
    return { startDate: monday, endDate: addDays(monday, 6) };
  }
  const now = new Date(today);
  const first = (Math.floor(now.getUTCMonth() / months) - back) * months;
  const dayAt = (month: number, day: number) =>
    new Date(Date.UTC(now.getUTCFullYear(), month, day)).toISOString().slice(0, 10);
  return { startDate: dayAt(first, 1), endDate: dayAt(first + months, 0) };
}
