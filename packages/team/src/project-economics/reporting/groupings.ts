import { batches } from '@tutti/core';
import type { Project } from '@tutti/events';
import { sql } from 'kysely';
import { mondayOf } from '../../shared/period.ts';
import type { Context } from '../context.ts';
import type { Grouping } from './definition.ts';

/** What the database groups by, besides the project. Weeks are made of days afterwards. */
const COLUMNS: Record<Grouping, string> = {
  client: '"projectId"',
  project: '"projectId"',
  person: '"userId"',
  task: `coalesce("taskId", '')`,
  story: `coalesce("storyId", '')`,
  sprint: `coalesce("sprintId", '')`,
  billable: `case when "workedBy" = 'agent' then 'agents' when billable = 1 then 'billable' else 'not-billable' end`,
  day: 'date',
  week: 'date',
  month: 'substr(date, 1, 7)',
};

export const columnOf = (grouping: Grouping) => sql.raw<string>(COLUMNS[grouping]);

export const isByDate = (grouping: Grouping) => ['day', 'week', 'month'].includes(grouping);

export function keyOf(grouping: Grouping, value: string, project: Project): string {
  if (grouping === 'client') return project.clientId ?? '';
  return grouping === 'week' ? mondayOf(value) : value;
}

/** Gives what names a group by its key. A date is its own name, and so is an outside ticket. */
export async function namesOf(ctx: Context, grouping: Grouping, keys: readonly string[]) {
  const names = new Map(await lookUp(ctx, grouping, [...new Set(keys)]));
  return (key: string) => (key ? (names.get(key) ?? key) : `No ${grouping}`);
}

async function lookUp(
  { db, projects, people }: Context,
  grouping: Grouping,
  keys: string[],
): Promise<[string, string][]> {
  if (isByDate(grouping)) return [];
  if (grouping === 'billable')
    return Object.entries({ billable: 'Billable', 'not-billable': 'Not billable', agents: 'Agents' });
  if (grouping === 'client')
    return (await projects.list()).map(({ clientId, client }) => [clientId ?? '', client ?? '']);
  if (grouping === 'project' || grouping === 'person')
    return (await (grouping === 'project' ? projects : people).list()).map(({ id, name }) => [id, name]);

  const found: [string, string][] = [];
  for (const ids of batches(keys)) {
    const rows = await (grouping === 'sprint'
      ? db
          .selectFrom('economics_sprints')
          .select(['id', 'projectId', 'name as title'])
          .where('id', 'in', ids)
          .execute()
      : db
          .selectFrom(grouping === 'task' ? 'economics_tasks' : 'economics_stories')
          .select(['id', 'projectId', 'title'])
          .where('id', 'in', ids)
          .execute());
    // A task may have moved on to a project that the caller does not see.
    for (const { id, projectId, title } of rows)
      if (projects.includes(projectId)) found.push([id, grouping === 'sprint' ? title : `${id} ${title}`]);
  }
  return found;
}
