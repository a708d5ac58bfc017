import { defineGuard, type GuardContext, ToolError } from '@tutti/core';
import { projectClaimedIn } from '../../shared/claims.ts';
import { budgetOf } from '../budgets/budgets.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';
import type { Tables } from '../tables.ts';

export const noClaimOverBudget = defineGuard({
  concerns: ({ caller, server, effect }) =>
    caller.actor.agent !== undefined && server === 'scrum-board' && effect !== 'reads',
  check: async (_call, { recheck }: GuardContext<Tables>) =>
    recheck(async ({ db, projects }, events) => {
      const projectId = projectClaimedIn(events);
      if (!projectId) return;
      const { total, agentsMayOverspend } = await budgetOf(db, projectId);
      if (total === null || agentsMayOverspend || sumOf(await categoriesOf(db, projectId)) < total) return;
      const { name } = await projects.get(projectId);
      throw new ToolError('forbidden', `${name}'s budget is spent, so an agent can claim no task there.`, {
        advice: 'An admin can raise it, or allow this, with set-budget.',
      });
    }),
});
