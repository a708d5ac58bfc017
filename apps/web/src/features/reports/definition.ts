import type { z } from 'zod';
import type { ToolInput, ToolOutput } from '../../api/index.ts';
import { formatDay, formatMoney } from '../../ui/index.ts';
import { formatHours } from '../billing/answers.ts';
import { nameOf } from '../time/periods.ts';
import type { reportsSearch } from './search.ts';

export type Report = ToolOutput<'project-economics', 'get-report'>;
export type Grouping = Report['groupBy'];
export type Search = z.infer<typeof reportsSearch>;
type Arguments = ToolInput<'project-economics', 'get-report'>;
type Options<Value> = { value: NonNullable<Value>; label: string }[];

export const PERIODS: Options<Arguments['period']> = [
  { value: 'this-week', label: 'This week' },
  { value: 'last-week', label: 'Last week' },
  { value: 'this-month', label: 'This month' },
  { value: 'last-month', label: 'Last month' },
  { value: 'this-quarter', label: 'This quarter' },
  { value: 'last-quarter', label: 'Last quarter' },
  { value: 'this-year', label: 'This year' },
  { value: 'last-year', label: 'Last year' },
  { value: 'all', label: 'All time' },
];

export const GROUPINGS: Options<Grouping> = [
  { value: 'client', label: 'Client' },
  { value: 'project', label: 'Project' },
  { value: 'person', label: 'Person' },
  { value: 'task', label: 'Task' },
  { value: 'story', label: 'Story' },
  { value: 'sprint', label: 'Sprint' },
  { value: 'billable', label: 'Billable' },
  { value: 'day', label: 'Day' },
  { value: 'week', label: 'Week' },
  { value: 'month', label: 'Month' },
];

const HOURS = ['hours', 'billableHours', 'agentHours'] as const;
const AMOUNTS = ['billableValue', 'peopleCost', 'agentCost'] as const;

/** What the address asks for, as far as that makes sense. Without a grouping it is by project and person. */
export function definitionOf(search: Search, isAdmin: boolean) {
  const among = <Value>(options: { value: Value }[], wanted: string | undefined) =>
    options.find(({ value }) => value === wanted)?.value;
  const { startDate, endDate, client, projectName, userId } = search;
  const groupBy = among(GROUPINGS, search.groupBy) ?? 'project';
  const thenBy = search.groupBy ? among(GROUPINGS, search.thenBy) : 'person';
  return {
    period: (startDate ?? endDate) ? undefined : (among(PERIODS, search.period) ?? 'this-month'),
    startDate,
    endDate,
    groupBy,
    thenBy: thenBy === groupBy ? undefined : thenBy,
    measure: [...HOURS, ...(isAdmin ? AMOUNTS : [])].find((each) => each === search.measure) ?? 'hours',
    client,
    projectName,
    userId,
  } satisfies Arguments;
}
export type Definition = ReturnType<typeof definitionOf>;

export function labelOf(grouping: Grouping | undefined, name: string): string {
  if (grouping === 'day') return formatDay(name);
  if (grouping === 'week') return nameOf('week', name);
  return grouping === 'month' ? nameOf('month', `${name}-01`) : name;
}

export function formatFigure(
  value: number | undefined,
  isAmount: boolean,
  currency: string | undefined,
): string {
  return isAmount && currency ? formatMoney(value ?? 0, currency) : formatHours(value ?? 0);
}
