import type { Project } from '@tutti/events';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';
import { toMajor } from '../money.ts';
import type { Tables } from '../tables.ts';
import { holds, percentUsed, type Standing, statusOf } from './thresholds.ts';

export const Alert = z.object({
  id: z.string(),
  projectId: z.string(),
  threshold: z.number(),
  percentUsed: z.number().describe('When it was raised. A whole number, except for admins.'),
  status: z.enum(['within', 'reached', 'exceeded']),
  remaining: z.number().optional().describe('When it was raised. For admins only.'),
  currency: z.string(),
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
  standing: Standing,
): Promise<void> {
  const alert = {
    ...(await tx.nextId('ALERT')),
    ...standing,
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
        .as('latest'),
    )
    .orderBy('number', 'desc')
    .execute();

  const standings = new Map<string, Standing | undefined>();
  for (const projectId of new Set(rows.map((row) => row.projectId))) {
    standings.set(projectId, await standingOf(db, projectId));
  }
  return rows.map((row) => {
    const now = standings.get(row.projectId);
    return { ...presentAlert(row), holds: row.latest === row.number && now !== undefined && holds(row, now) };
  });
}

/** Undefined without a budget. */
async function standingOf(db: Db, projectId: string): Promise<Standing | undefined> {
  const budgets = db.selectFrom('economics_budgets').select('total');
  const total = (await budgets.where('projectId', '=', projectId).executeTakeFirst())?.total;
  return total ? { total, spent: sumOf(await categoriesOf(db, projectId)) } : undefined;
}

export function presentAlert(alert: Tables['economics_alerts']) {
  const remaining = toMajor(alert.total - alert.spent, alert.currency);
  return { ...alert, percentUsed: percentUsed(alert), status: statusOf(alert), remaining } as const;
}

export function withoutAmount({ remaining: _, ...alert }: z.infer<typeof ListedAlert>) {
  return { ...alert, percentUsed: Math.floor(alert.percentUsed) };
}
