import { listed, ToolError } from '@tutti/core';
import type { Reader } from './context.ts';

/** The id of what was imported under a key such as SHOP-2. Anything else is given back as it is. */
export async function idBehind(
  { db, projects }: Reader,
  table: 'scrum_stories' | 'scrum_tasks',
  key: string,
  { field, projectName }: { field: string; projectName?: string | undefined },
): Promise<string> {
  if (/^(TASK|STORY)-\d+$/.test(key)) return key;
  const scope = await projects.scope(projectName);
  const rows = await db
    .selectFrom(table)
    .select(['id', 'projectId', 'deleted'])
    .where('key', '=', key.toUpperCase())
    .orderBy('number')
    .execute();
  const visible = rows.flatMap((row) => {
    const project = scope.find(({ id }) => id === row.projectId);
    return project ? [{ ...row, project: project.name }] : [];
  });
  const live = visible.filter(({ deleted }) => !deleted);
  if (live.length <= 1) return (live[0] ?? visible[0])?.id ?? key;
  const choices = listed(
    live.map(({ id, project }) => `${id} in ${project}`),
    'or',
  );
  throw new ToolError('invalid_argument', `${field}: ${key} could be ${choices}. Give the id.`);
}
