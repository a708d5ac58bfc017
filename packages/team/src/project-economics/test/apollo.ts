import { createTestHarness } from '@tutti/testing';
import { teamServers as servers } from '../../index.ts';

/** The suite with one project, which has a budget of 1,000 euros. */
export async function openApollo(options = {}) {
  const tutti = await createTestHarness({ servers, ...options });
  await tutti.call('set-budget', { projectName: 'Apollo', totalBudget: 1_000 });
  const status = (projectName = 'Apollo') => tutti.call('get-budget-status', { projectName });
  return {
    ...tutti,
    status,
    spent: async (projectName?: string) => (await status(projectName)).totalSpent,
    work: (durationMinutes: number, more = {}) =>
      tutti.call('log-time', { taskId: 'JIRA-7', durationMinutes, ...more }),
    buy: (amount: number, more = {}) => tutti.call('log-cost', { category: 'hosting', amount, ...more }),
    alerts: async () =>
      (await tutti.events('economics:budget-alert')).map(({ payload }) => [
        payload.threshold,
        payload.percentUsed,
      ]),
  };
}
