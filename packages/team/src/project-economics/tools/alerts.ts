import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  hasRole,
  idOf,
  NextCursor,
  ProjectName,
  pageThrough,
  paging,
  ToolError,
} from '@tutti/core';
import { z } from 'zod';
import { Alert, alertsOf, ListedAlert, presentAlert, withoutAmount } from '../budgets/alerts.ts';
import type { Context } from '../context.ts';

export const listBudgetAlerts = defineTool({
  name: 'list-budget-alerts',
  description: 'List the budget alerts that no one has acknowledged, newest first, in one project or in all.',
  effect: 'reads',
  input: z.strictObject({
    projectName: ProjectName.optional(),
    includeAcknowledged: z.boolean().default(false),
    ...paging(),
  }),
  output: z.object({ alerts: z.array(ListedAlert), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const projectIds = (await ctx.projects.scope(input.projectName)).map(({ id }) => id);
    const { items, nextCursor } = pageThrough(await alertsOf(ctx.db, projectIds, input), input);
    return { alerts: hasRole(ctx.caller, 'admin') ? items : items.map(withoutAmount), nextCursor };
  },
});

export const acknowledgeBudgetAlert = defineTool({
  name: 'acknowledge-budget-alert',
  description: 'Take a budget alert off the list, for everyone. It is kept, with who acknowledged it.',
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    alertId: idOf('ALERT'),
    acknowledged: z.boolean().default(true).describe('False lists it again.'),
    expectedVersion: ExpectedVersion,
  }),
  output: Alert,
  async run({ alertId, acknowledged, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const alerts = tx.db.selectFrom('economics_alerts').selectAll();
      const alert = await alerts.where('id', '=', alertId).executeTakeFirst();
      if (!alert || !tx.projects.includes(alert.projectId)) {
        throw new ToolError('not_found', `alertId: there is no alert ${alertId}.`, {
          advice: 'list-budget-alerts lists them.',
        });
      }
      checkVersion(alert, expectedVersion);
      if (acknowledged === (alert.acknowledgedBy !== null)) return presentAlert(alert);

      const after = { acknowledgedBy: acknowledged ? tx.actor.id : null, version: alert.version + 1 };
      await tx.db.updateTable('economics_alerts').set(after).where('id', '=', alertId).execute();
      const { id: projectId, name: project } = await tx.projects.get(alert.projectId);
      tx.publish('economics:alert-acknowledged', {
        projectId,
        project,
        alertId,
        threshold: alert.threshold,
        version: after.version,
        before: alert,
        after,
      });
      return presentAlert({ ...alert, ...after });
    });
  },
});
