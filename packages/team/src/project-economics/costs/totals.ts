import { type Given, prepared } from '@tutti/core';
import { type Expression, sql } from 'kysely';
import type { Db } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { type Scope } from '../rates/pricing.ts';

export type Total = Tables['economics_totals'];

const MEASURES = ['amount', 'seconds', 'agentSeconds', 'unpricedSeconds', 'unpricedAgentSeconds'] as const;

const FINEST = ['projectId', 'date', 'userId', 'workedBy', 'storyId', 'sprintId', 'billedFrom'] as const;

const COLUMNS = sql.raw(['projectId', 'dimension', 'key', ...MEASURES].map((name) => `"${name}"`).join());
const ADD_UP = sql.raw(
  `on conflict ("projectId", dimension, key) do update set ${MEASURES.map(
    (name) => `"${name}" = economics_totals."${name}" + excluded."${name}"`,
  ).join()}`,
);

/** Adds labour to every running sum that it belongs in, or takes it out: one statement for any number of rows. */
export async function moveLabour(db: Db, scope: Scope, sign: 1 | -1): Promise<void> {
  await labourMove(db, scope, sign).execute(db);
}

export function labourMove(db: Db, scope: Scope, sign: 1 | -1) {
  // Summed first by all the dimensions at once, so that far fewer rows are spread over them.
  const labour = db
    .selectFrom('economics_labour')
    .select(FINEST)
    .select([
      sql`sum(coalesce(cost, 0))`.as('cost'),
      sql`sum(seconds)`.as('seconds'),
      sql`sum(case when cost is null then seconds else 0 end)`.as('unpriced'),
    ])
    .where(scope)
    .groupBy(FINEST);
  const by = sql.lit(sign);
  return sql`
    insert into economics_totals (${COLUMNS})
    select "projectId", dimension, key,
      ${by} * sum(cost),
      ${by} * sum(case when "workedBy" = 'person' then seconds else 0 end),
      ${by} * sum(case when "workedBy" = 'agent' then seconds else 0 end),
      ${by} * sum(case when "workedBy" = 'person' then unpriced else 0 end),
      ${by} * sum(case when "workedBy" = 'agent' then unpriced else 0 end)
    from (
      select labour.*, column1 as dimension,
        case column1
          when 'category' then case "workedBy" when 'agent' then 'agents' else 'labour' end
          when 'day' then date
          when 'person' then "userId"
          when 'story' then "storyId"
          when 'sprint' then "sprintId"
          when 'bill' then "billedFrom" || ' ' || "userId"
        end as key
      from ${labour} as labour
      cross join (values ('category'), ('day'), ('person'), ('story'), ('sprint'), ('bill')) as dimensions
    ) as parts
    where key is not null
    group by "projectId", dimension, key
    ${ADD_UP}`;
}

/** Changes labour rows, and keeps the sums true. `change` must leave the same rows in `scope`. */
export async function changeLabour<Result>(
  db: Db,
  scope: Scope,
  change: () => Promise<Result>,
): Promise<Result> {
  await moveLabour(db, scope, -1);
  const result = await change();
  await moveLabour(db, scope, 1);
  return result;
}

export async function moveCost(db: Db, cost: Tables['economics_costs'], sign: 1 | -1): Promise<void> {
  const amount = sign * cost.amount;
  await sql`
    insert into economics_totals (${COLUMNS})
    values (${cost.projectId}, 'category', ${cost.category}, ${amount}, 0, 0, 0, 0),
      (${cost.projectId}, 'day', ${cost.date}, ${amount}, 0, 0, 0, 0)
    ${ADD_UP}`.execute(db);
}

export function totalsBy(db: Db, projectId: string | Expression<string>, dimension: Total['dimension']) {
  return db
    .selectFrom('economics_totals')
    .where('projectId', '=', projectId)
    .where('dimension', '=', dimension);
}

const categories = prepared((db: Db, given: Given<{ projectId: string }>) =>
  totalsBy(db, given('projectId'), 'category').selectAll().orderBy('amount', 'desc').orderBy('key').compile(),
);

export function categoriesOf(db: Db, projectId: string): Promise<Total[]> {
  return categories.all(db, { projectId });
}

export function sumOf(totals: readonly Total[], measure: (typeof MEASURES)[number] = 'amount'): number {
  return totals.reduce((sum, total) => sum + total[measure], 0);
}
