import type { Reader } from './context.ts';

export async function wipLimitsOf({ db }: Reader, projectId: string) {
  const rows = await db
    .selectFrom('scrum_wip_limits')
    .selectAll()
    .where('projectId', '=', projectId)
    .execute();
  return Object.fromEntries(rows.flatMap(({ status, limit }) => (limit === null ? [] : [[status, limit]])));
}
