import { createTestHarness } from '@tutti/testing';
import { teamServers as servers } from '../../index.ts';

export const month = (number: number) => ({
  startDate: `2026-0${number}-01`,
  endDate: `2026-0${number}-${[31, 28, 31, 30, 31, 30][number - 1]}`,
});

/** The client Acme, at 100 euros an hour and 19% tax, with the project Apollo. It is 2 March 2026. */
export async function openAgency(options = {}) {
  const tutti = await createTestHarness({ servers, ...options });
  await tutti.call('create-client', { name: 'Acme', hourlyRate: 100, taxPercent: 19 });
  await tutti.call('create-project', { name: 'Apollo', client: 'Acme' });
  const scope = (number: number, more: object) => ({ client: 'Acme', ...month(number), ...more });
  let bookings = 0;
  return {
    ...tutti,
    work: (hours: number, date: string, more = {}) =>
      tutti.call('log-time', {
        projectName: 'Apollo',
        activity: 'Work',
        durationMinutes: hours * 60,
        date,
        ...more,
      }),
    preview: (number: number, more = {}) => tutti.call('preview-statement', scope(number, more)),
    issue: (number: number, more = {}) => tutti.call('issue-statement', scope(number, more)),
    retain: (more = {}) =>
      tutti.call('set-budget', {
        projectName: 'Apollo',
        period: 'month',
        unit: 'hours',
        totalBudget: 10,
        fee: 800,
        ...more,
      }),
    /** Sets what a run has spent on a day, in dollars. */
    use: (dollars: number, date: string) =>
      tutti.publish('agent:usage-booked', {
        runId: 'RUN-1',
        agent: 'Claude',
        userId: 'owner',
        projectId: 'PROJECT-1',
        keyId: 'KEY-1',
        taskId: 'TASK-9',
        date,
        version: ++bookings,
        listMicros: Math.round(dollars * 1e6),
        spendMicros: Math.round(dollars * 1e6),
        unpricedRequests: 0,
      }),
    lastTrace: async (pattern: string) => (await tutti.events(pattern)).at(-1)?.traceId,
  };
}

/** Each line as its kind, hours and amount. */
export const figures = ({ lines }: { lines: { kind: string; hours: number | null; amount: number }[] }) =>
  lines.map(({ kind, hours, amount }) => [kind, hours, amount]);
