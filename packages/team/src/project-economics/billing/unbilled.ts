import { ToolError } from '@tutti/core';
import type { Project } from '@tutti/events';
import { group, sum } from 'd3-array';
import { type Compilable, sql } from 'kysely';
import { unbilledTimeView } from '../../time-tracking/view.ts';
import { budgetOf } from '../budgets/budgets.ts';
import { isRetainer, type Period, periodsBetween, type Terms } from '../budgets/terms.ts';
import type { Context, Db } from '../context.ts';
import { totalsBy } from '../costs/totals.ts';
import { type Days, type Item, PLAIN } from './item.ts';
import { type LeftOut, leftOut, whyLeftOut } from './left-out.ts';
import { settledFees } from './settled.ts';

/** A statement or a mark is made under the write lock, so its size has a limit. */
const MOST_ITEMS = 20_000;

/** Where the items are read: a transaction, or for a preview what is committed. */
export interface Source {
  db: Db;
  run: <Row>(query: Compilable<Row>) => Promise<Row[]>;
}

export const committed = ({ db, readLong }: Context): Source => ({ db, run: readLong });
export const within = ({ db }: { db: Db }): Source => ({
  db,
  run: async (query) => (await db.executeQuery(query)).rows,
});

export interface Unbilled {
  project: Project;
  history: readonly Terms[];
  /** Each kind oldest first. */
  items: Item[];
  leftOut: LeftOut[];
  /** The unbilled time that is not among the items: from before the period, or not yet approved. */
  earlier: { date: string; seconds: number }[];
}

/**
 * Looks through a project's whole past for what is late, which is too long a search for a transaction.
 * It gives the short rest, which finds the items as they are in a `Source`.
 */
export async function findUnbilled(
  ctx: Context,
  projectId: string,
  days: Days,
  { includeLate, includeUnapproved = false }: { includeLate: boolean; includeUnapproved?: boolean },
) {
  const time = ctx.read(unbilledTimeView);
  if (!time) throw new ToolError('unavailable', 'time-tracking is off, and has the time to bill.');
  const { startDate, endDate } = days;
  const billed = includeLate ? await billedPeriods(ctx.db, projectId) : [];
  const touchesBilled = (first: string, last: string) =>
    last < startDate && billed.some((period) => period.startDate <= last && first <= period.endDate);
  const isLate = ({ date }: { date: string }) => touchesBilled(date, date);

  const timeDays = await ctx.readLong(time.daysBefore(projectId, startDate));
  const usageDays = await ctx.readLong(
    openUsage(ctx.db, projectId).clearSelect().select('date').distinct().where('date', '<', startDate),
  );
  const lateDays = [...new Set([...timeDays, ...usageDays].filter(isLate).map(({ date }) => date))];
  const earlier = timeDays.filter((day) => !isLate(day));
  // Sorting years of entries under the lock, only to refuse them, would hold everyone up.
  const numbers = time.entries(projectId, days, lateDays).clearSelect().clearOrderBy().select('number');
  checkSize((await ctx.readLong(numbers.limit(MOST_ITEMS + 1))).length);

  return async ({ db, run }: Source, project: Project): Promise<Unbilled> => {
    const { history } = await budgetOf(db, project.id);
    const entries = await run(time.entries(project.id, days, lateDays).limit(MOST_ITEMS + 1));
    const usage = await run(
      openUsage(db, project.id)
        .where((eb) => eb.between('date', startDate, endDate).or('date', 'in', [startDate, ...lateDays]))
        .orderBy('date')
        .orderBy('entryId')
        .limit(MOST_ITEMS + 1),
    );
    const costs = await run(openExpenses(db, project.id, endDate));
    checkSize(entries.length + usage.length + costs.length);

    const byReason = group(entries, (entry) =>
      whyLeftOut(includeUnapproved ? { ...entry, awaitsApproval: 0 } : entry),
    );
    const logged = byReason.get(undefined) ?? [];
    const fees = (await openFees(db, project.id, history, endDate)).filter((fee) =>
      isDue(fee, project, logged),
    );
    const feesDue = group(
      fees,
      ({ start, end, terms }) => !isRetainer(terms) || end >= startDate || touchesBilled(start, end),
    );
    const costsDue = group(costs, (cost) => cost.date >= startDate || isLate(cost));

    const own = (date: string) => ({ ...PLAIN, projectId: project.id, date, isLate: date < startDate });
    const items = [
      ...(feesDue.get(true) ?? []).map(
        ({ start, end, terms, rest }): Item => ({
          ...own(start),
          kind: 'fee',
          sourceId: `FEE ${project.id} ${start}`.trim(),
          quantity: rest,
          title: isRetainer(terms) ? 'Retainer' : 'Fixed fee',
          isLate: end < startDate,
        }),
      ),
      ...logged.map(
        ({ id, number, date, seconds, userId, taskId, taskTitle, activity, description, runId }): Item => ({
          ...own(date),
          kind: 'time',
          sourceId: id,
          entryNumber: number,
          quantity: seconds,
          title: taskTitle ?? activity ?? taskId ?? '',
          userId,
          taskId,
          description,
          runId,
        }),
      ),
      ...usage.map(
        ({ entryId, date, quantity, userId, taskId, title, runId }): Item => ({
          ...own(date),
          kind: 'usage',
          sourceId: entryId,
          title: title ?? taskId ?? '',
          quantity,
          userId,
          taskId,
          runId,
        }),
      ),
      ...(costsDue.get(true) ?? []).map((cost): Item => ({ ...own(cost.date), ...cost, kind: 'expense' })),
    ];

    const unpricedRequests = await unpricedRequestsIn(db, project.id, days);
    const left = [
      ...[...byReason].flatMap(([reason, some]) =>
        reason
          ? leftOut(project, reason, {
              itemIds: some.map(({ id }) => id),
              seconds: sum(some, ({ seconds }) => seconds),
            })
          : [],
      ),
      ...leftOut(project, 'earlier', {
        count: sum(earlier, ({ count }) => count),
        seconds: sum(earlier, ({ seconds }) => seconds),
      }),
      ...leftOut(project, 'earlier-fee', { count: feesDue.get(false)?.length ?? 0 }),
      ...leftOut(project, 'earlier-expense', {
        itemIds: (costsDue.get(false) ?? []).map(({ sourceId }) => sourceId),
      }),
      ...leftOut(project, 'unpriced-usage', { count: unpricedRequests }),
    ];
    return {
      project,
      history,
      items,
      leftOut: left,
      earlier: [...earlier, ...(byReason.get('unapproved') ?? [])],
    };
  };
}

/** An archived project's retainer ends with its work. */
export const isDue = (
  { start, end, terms }: Period,
  project: Project,
  unbilled: readonly { date: string }[],
) => !project.archived || !isRetainer(terms) || unbilled.some(({ date }) => start <= date && date <= end);

export function checkSize(itemCount: number): void {
  if (itemCount <= MOST_ITEMS) return;
  throw new ToolError(
    'too_large',
    `endDate: this period has over ${MOST_ITEMS.toLocaleString('en')} unbilled items. Take a shorter one.`,
  );
}

/** The periods that a project has been billed for, here or elsewhere. */
function billedPeriods(db: Db, projectId: string): Promise<Days[]> {
  const elsewhere = db
    .selectFrom('economics_marks')
    .select(['startDate', 'endDate'])
    .where((eb) => eb.and({ projectId, isWholePeriod: 1 }));
  return db
    .selectFrom('economics_statement_projects')
    .innerJoin('economics_statements', 'id', 'statementId')
    .select(['startDate', 'endDate'])
    .where('projectId', '=', projectId)
    .unionAll(elsewhere)
    .execute();
}

/** What each run has spent on a task and day, less what is settled of that. */
function openUsage(db: Db, projectId: string) {
  const rest = sql<number>`"spendMicros" - "settledMicros"`;
  return db
    .selectFrom('economics_labour')
    .select(['entryId', 'date', 'userId', 'taskId', 'runId', rest.as('quantity')])
    .select((eb) =>
      eb.selectFrom('economics_tasks').select('title').whereRef('id', '=', 'taskId').as('title'),
    )
    .where('projectId', '=', projectId)
    .where('runId', 'is not', null)
    .where(rest, '!=', 0);
}

async function unpricedRequestsIn(db: Db, projectId: string, { startDate, endDate }: Days): Promise<number> {
  const { count } = await totalsBy(db, projectId, 'day')
    .select(sql<number>`coalesce(sum("unpricedRequests"), 0)`.as('count'))
    .where((eb) => eb.between('key', startDate, endDate))
    .executeTakeFirstOrThrow();
  return count;
}

function openExpenses(db: Db, projectId: string, endDate: string) {
  return db
    .selectFrom('economics_costs')
    .select([
      'id as sourceId',
      'date',
      'amount as quantity',
      'category as title',
      'description',
      'receipt',
      'taxPercent',
    ])
    .where((eb) => eb.and({ projectId, billable: 1, deleted: 0 }).and('date', '<=', endDate))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb.selectFrom('settled_items').select('itemId').whereRef('itemId', '=', 'economics_costs.id'),
        ),
      ),
    )
    .orderBy('date')
    .orderBy('number');
}

/** The periods that have begun by `endDate` and whose fee is not all settled. */
export async function openFees(
  db: Db,
  projectId: string,
  history: readonly Terms[],
  endDate: string,
): Promise<(Period & { rest: number })[]> {
  const first = history.find(({ fee, from }) => fee !== null && from <= endDate);
  if (!first) return [];
  const settled = new Map((await settledFees(db, projectId)).map(({ date, quantity }) => [date, quantity]));
  return periodsBetween(history, first.from, endDate)
    .map((period) => ({ ...period, rest: (period.terms.fee ?? 0) - (settled.get(period.start) ?? 0) }))
    .filter(({ rest }) => rest > 0);
}
