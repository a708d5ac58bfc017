import { dayOf, defineGuard, type GuardContext, ToolError } from '@tutti/core';
import { projectClaimedIn } from '../../shared/claims.ts';
import { budgetOf } from '../budgets/budgets.ts';
import { standingOn } from '../budgets/standing.ts';
import type { Tables } from '../tables.ts';

export const noClaimOverBudget = defineGuard({
  concerns: ({ caller, server, effect }) =>
    caller.actor.agent !== undefined && server === 'scrum-board' && effect !== 'reads',
  check: async (_call, { recheck }: GuardContext<Tables>) =>
    recheck(async ({ db, projects, now }, events) => {
      const projectId = projectClaimedIn(events);
      if (!projectId) return;
      const { history, agentsMayOverspend } = await budgetOf(db, projectId);
      if (history.length === 0 || agentsMayOverspend) return;
      const { name, timeZone } = await projects.get(projectId);
      const { total, spent } = await standingOn(db, projectId, history, dayOf(now, timeZone));
      if (total === null || spent < total) return;
      throw new ToolError('forbidden', `${name}'s budget is spent, so an agent can claim no task there.`, {
        advice: 'An admin can raise it, or allow this, with set-budget.',
      });
    }),
});
