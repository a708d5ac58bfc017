import { type Given, prepared } from '@tutti/core';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { PARTS } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import { type Scope } from '../rates/pricing.ts';
import type { Tables } from '../tables.ts';

export type Total = Tables['economics_totals'];

const sumWhere = (column: string, condition: string) =>
  `sum(case when ${condition} then ${column} else 0 end)`;
const ofPeople = (column: string) => sumWhere(column, `"workedBy" = 'person'`);
const ofAgents = (column: string) => sumWhere(column, `"workedBy" = 'agent'`);

/** Each measure, as a sum over rows of labour. `amount` gets its rounded usage apart. */
const SUMS = {
  amount: 'sum(coalesce(cost, 0))',
  seconds: ofPeople('seconds'),
  agentSeconds: ofAgents('seconds'),
  unpricedSeconds: sumWhere('seconds', `"workedBy" = 'person' and cost is null`),
  unpricedAgentSeconds: sumWhere('seconds', `"workedBy" = 'agent' and cost is null`),
  agentAmount: ofAgents('coalesce(cost, 0)'),
  usageParts: 'sum(coalesce("usageParts", 0))',
  openParts: 'sum(coalesce("openParts", 0))',
  unconvertedMicros: sumWhere('"spendMicros"', '"usageParts" is null'),
  flatMicros: 'sum("flatMicros")',
  unpricedRequests: 'sum("unpricedRequests")',
  billableSeconds: sumWhere('seconds', `"workedBy" = 'person' and billable = 1`),
  worth: 'sum(seconds * coalesce("billRate", 0))',
};
export type Measure = keyof typeof SUMS;

/** A list with an item for each measure. */
const measures = (write: (name: string) => string) => sql.raw(Object.keys(SUMS).map(write).join());

const rounded = (parts: string) => `cast(${parts} + ${PARTS / 2} as bigint) / ${PARTS}`;

/** Some labour's measures by a column, as a running sum would have them. */
export function sumsBy(db: Db, column: 'taskId' | 'userId' | 'workedBy', scope: Scope) {
  const sums = { ...SUMS, amount: `${SUMS.amount} + ${rounded(SUMS.usageParts)}` };
  return db
    .selectFrom('economics_labour')
    .select([`${column} as key`, ...Object.entries(sums).map(([name, sum]) => sql.raw(sum).as(name))])
    .where(scope)
    .groupBy(column)
    .$castTo<Pick<Total, Measure | 'key'>>();
}

/** What a report adds up. Here `amount` is without usage. */
export const measuresOfLabour = (
  ['seconds', 'billableSeconds', 'agentSeconds', 'worth', 'amount', 'agentAmount', 'usageParts'] as const
).map((name) => sql.raw<number>(SUMS[name]).as(name));

const FINEST = [
  'projectId',
  'date',
  'userId',
  'workedBy',
  'storyId',
  'sprintId',
  'billedFrom',
  'settled',
] as const;

const together = (name: string) => `economics_totals."${name}" + excluded."${name}"`;

/** Takes the rounding of each side's usage out of `amount`, and puts in that of their sum. */
const ROUNDED_ANEW = [
  rounded(together('usageParts')),
  rounded('economics_totals."usageParts"'),
  rounded('excluded."usageParts"'),
].join(' - ');

const ADD_UP = sql`on conflict ("projectId", dimension, key) do update set ${measures(
  (name) => `"${name}" = ${together(name)}${name === 'amount' ? ` + ${ROUNDED_ANEW}` : ''}`,
)}`;

/** Adds labour to every running sum that it belongs in, or takes it out: one statement for any number of rows. */
export async function moveLabour(db: Db, scope: Scope, sign: 1 | -1): Promise<void> {
  await labourMove(db, scope, sign).execute(db);
}

export function labourMove(db: Db, scope: Scope, sign: 1 | -1) {
  // Summed first by all the dimensions at once, so that far fewer rows are spread over them.
  const labour = db
    .selectFrom('economics_labour')
    .select(FINEST)
    .select(Object.entries(SUMS).map(([name, sum]) => sql.raw(sum).as(name)))
    .where(scope)
    .groupBy(FINEST);
  const signed = (name: string): string =>
    `${sign} * sum("${name}")${name === 'amount' ? ` + ${rounded(signed('usageParts'))}` : ''}`;
  return sql`
    insert into economics_totals ("projectId", dimension, key, ${measures((name) => `"${name}"`)})
    select "projectId", dimension, key, ${measures(signed)}
    from (
      select labour.*, case when column1 = 'unbilled' and settled = 2 then 'elsewhere' else column1 end as dimension,
        case column1
          when 'category' then case "workedBy" when 'agent' then 'agents' else 'labour' end
          when 'day' then date
          when 'person' then "userId"
          when 'story' then "storyId"
          when 'sprint' then "sprintId"
          when 'bill' then "billedFrom" || ' ' || "userId"
          when 'unbilled' then case when settled != 1 then "billedFrom" || ' ' || "userId" end
        end as key
      from ${labour} as labour
      cross join (values ('category'), ('day'), ('person'), ('story'), ('sprint'), ('bill'), ('unbilled')) as dimensions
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
    insert into economics_totals
      ("projectId", dimension, key, amount, seconds, "agentSeconds", "unpricedSeconds", "unpricedAgentSeconds")
    values (${cost.projectId}, 'category', ${cost.category}, ${amount}, 0, 0, 0, 0),
      (${cost.projectId}, 'day', ${cost.date}, ${amount}, 0, 0, 0, 0),
      (${cost.projectId}, 'item', 'expense billable', ${amount * cost.billable}, 0, 0, 0, 0)
    ${ADD_UP}`.execute(db);
}

/** The keys of the sums by `item`. What is billed elsewhere is not in `settled`. */
export type ItemSum = 'expense billable' | `${'expense' | 'fee'} ${'settled' | 'elsewhere'}`;

/** Adds settled expenses and fees to their sums, or takes them out. */
export async function moveSettled(
  db: Db,
  selection: (eb: ExpressionBuilder<Tables, 'settled_items'>) => Expression<SqlBool>,
  sign: 1 | -1,
): Promise<void> {
  const items = db
    .selectFrom('settled_items')
    .select(['projectId', 'kind', 'standing', 'quantity'])
    .where(selection);
  await sql`
    insert into economics_totals
      ("projectId", dimension, key, amount, seconds, "agentSeconds", "unpricedSeconds", "unpricedAgentSeconds")
    select "projectId", 'item', kind || case standing when 'billed-elsewhere' then ' elsewhere' else ' settled' end,
      ${sql.lit(sign)} * sum(quantity), 0, 0, 0, 0
    from ${items} as items where kind in ('expense', 'fee') group by 1, 3
    ${ADD_UP}`.execute(db);
}

export function totalsBy(db: Db, projectId: string | Expression<string>, dimension: Total['dimension']) {
  return db
    .selectFrom('economics_totals')
    .where('projectId', '=', projectId)
    .where('dimension', '=', dimension);
}

/** Whether a running sum has any time or usage in it. */
export const hasLabour = (eb: ExpressionBuilder<Tables, 'economics_totals'>) =>
  eb.or(
    (
      [
        'seconds',
        'agentSeconds',
        'usageParts',
        'unconvertedMicros',
        'flatMicros',
        'unpricedRequests',
      ] as const
    ).map((measure) => eb(measure, '>', 0)),
  );

const categories = prepared((db: Db, given: Given<{ projectId: string }>) =>
  totalsBy(db, given('projectId'), 'category').selectAll().orderBy('amount', 'desc').orderBy('key').compile(),
);

export function categoriesOf(db: Db, projectId: string): Promise<Total[]> {
  return categories.all(db, { projectId });
}

export function sumOf(totals: readonly Total[], measure: Measure = 'amount'): number {
  return totals.reduce((sum, total) => sum + total[measure], 0);
}
