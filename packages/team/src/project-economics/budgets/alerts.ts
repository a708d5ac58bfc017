import { BudgetUnit, type Project } from '@tutti/events';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import type { Tables } from '../tables.ts';
import { budgetOf } from './budgets.ts';
import { type PeriodStanding, standingOn } from './standing.ts';
import { inUnit } from './terms.ts';
import { holds, percentUsed, type Standing, statusOf } from './thresholds.ts';

export const Alert = z.object({
  id: z.string(),
  projectId: z.string(),
  threshold: z.number(),
  percentUsed: z.number().describe('When it was raised. A whole number, except for admins.'),
  status: z.enum(['within', 'reached', 'exceeded']),
  remaining: z.number().optional().describe('When it was raised. For admins only.'),
  currency: z.string(),
  unit: BudgetUnit.describe('That of remaining.'),
  periodStart: z
    .string()
    .nullable()
    .describe('The first day of its month or week; null for a budget for all time.'),
  periodEnd: z.string().nullable(),
  raisedAt: z.string(),
  traceId: z.string().describe('The trace of the change that set it off.'),
  acknowledgedBy: z.string().nullable(),
  version: z.int(),
});

export const ListedAlert = Alert.extend({
  holds: z.boolean().describe('False once the spend has fallen back, or the budget has grown or gone.'),
});

export async function raiseAlert(
  tx: Tx,
  project: Project,
  threshold: number,
  { spent, total, start, end, terms }: Standing & PeriodStanding,
): Promise<void> {
  const isForAllTime = terms.period === 'total';
  const alert = {
    ...(await tx.nextId('ALERT')),
    spent,
    total,
    unit: terms.unit,
    periodStart: isForAllTime ? null : start,
    periodEnd: isForAllTime ? null : end,
    projectId: project.id,
    threshold,
    currency: project.currency,
    raisedAt: tx.now.toISOString(),
    traceId: tx.traceId,
    acknowledgedBy: null,
    version: 1,
  };
  await tx.db.insertInto('economics_alerts').values(alert).execute();
  tx.publish('economics:budget-alert', { ...presentAlert(alert), alertId: alert.id, project: project.name });
}

/** Newest first. */
export async function alertsOf(db: Db, projectIds: readonly string[], { includeAcknowledged = false } = {}) {
  if (projectIds.length === 0) return [];
  let alerts = db.selectFrom('economics_alerts').selectAll().where('projectId', 'in', projectIds);
  if (!includeAcknowledged) alerts = alerts.where('acknowledgedBy', 'is', null);
  const rows = await alerts
    .select((eb) =>
      eb
        .selectFrom('economics_alerts as same')
        .select((inner) => inner.fn.max('same.number').as('number'))
        .whereRef('same.projectId', '=', 'economics_alerts.projectId')
        .whereRef('same.threshold', '=', 'economics_alerts.threshold')
        .whereRef('same.periodStart', 'is not distinct from', 'economics_alerts.periodStart')
        .as('latest'),
    )
    .orderBy('number', 'desc')
    .execute();

  const standings = new Map<string, Standing | undefined>();
  const listed = [];
  for (const row of rows) {
    const key = `${row.projectId} ${row.periodStart} ${row.unit}`;
    if (!standings.has(key)) standings.set(key, await standingBehind(db, row));
    const now = standings.get(key);
    listed.push({
      ...presentAlert(row),
      holds: row.latest === row.number && now !== undefined && holds(row, now),
    });
  }
  return listed;
}

/** How an alert's period stands now. Undefined if its budget is gone, or has become another kind. */
async function standingBehind(db: Db, alert: Tables['economics_alerts']): Promise<Standing | undefined> {
  const { history } = await budgetOf(db, alert.projectId);
  const day = alert.periodStart ?? (history.at(-1)?.from || alert.raisedAt.slice(0, 10));
  const { total, spent, end, terms } = await standingOn(db, alert.projectId, history, day);
  const isSame = terms.unit === alert.unit && (terms.period === 'total' ? null : end) === alert.periodEnd;
  return total && isSame ? { total, spent } : undefined;
}

export function presentAlert(alert: Tables['economics_alerts']) {
  const remaining = inUnit(alert.total - alert.spent, alert, alert.currency);
  return { ...alert, percentUsed: percentUsed(alert), status: statusOf(alert), remaining } as const;
}

export function withoutAmount({ remaining: _, ...alert }: z.infer<typeof ListedAlert>) {
  return { ...alert, percentUsed: Math.floor(alert.percentUsed) };
}
