import { createTestDatabase, createTestHarness } from '@tutti/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { teamServers } from '../../index.ts';

const day = fc.constantFrom('2026-02-10', '2026-02-27', '2026-03-01', '2026-03-02');
const entry = fc.record({
  projectName: fc.constantFrom(...Array.from({ length: 9 }, () => 'Apollo'), 'Gemini'),
  taskId: fc.constantFrom('JIRA-1', 'JIRA-2'),
  durationMinutes: fc.integer({ min: 1, max: 200 }),
  date: day,
  billable: fc.boolean(),
  workedBy: fc.constantFrom('person', 'person', 'agent'),
});
const history = fc.record({
  budget: fc.record({
    totalBudget: fc.integer({ min: 10, max: 4_000 }),
    basis: fc.constantFrom('cost', 'bill'),
    unit: fc.constantFrom('money', 'money', 'hours'),
    period: fc.constantFrom('total', 'month', 'week'),
    rollOver: fc.boolean(),
  }),
  ratesFrom: day,
  steps: fc.array(fc.oneof({ weight: 15, arbitrary: entry }, fc.constant('edit')), {
    minLength: 30,
    maxLength: 90,
  }),
});

/** The ledger after a backlog of time, and how many entries were booked together. */
async function ledgerAfter({ budget, ratesFrom, steps }, { mayGoTogether }) {
  let together = 0;
  const counting = ({ on, run }) => ({
    on,
    async run(turns) {
      const isDone = mayGoTogether && (await run(turns));
      if (isDone) together += turns.length;
      return isDone;
    },
  });
  const servers = teamServers.map((server) => ({
    ...server,
    reactions: server.reactions.map((each) => ({
      ...each,
      together: each.together && counting(each.together),
    })),
  }));
  await using database = await createTestDatabase({ shared: true });
  {
    await using tutti = await createTestHarness({ servers, database, now: '2026-02-02T09:00Z' });
    const rollOver = budget.rollOver && budget.period !== 'total';
    await tutti.call('set-budget', { projectName: 'Apollo', ...budget, rollOver });
    for (const [kind, hourlyRate] of Object.entries({ cost: 71.3, bill: 120, agent: 7 }))
      await tutti.call('set-rate', { kind, hourlyRate, from: ratesFrom });
    await tutti.call('set-budget', { projectName: 'Gemini', totalBudget: 100 });
  }
  {
    await using tutti = await createTestHarness({ servers, database, without: ['project-economics'] });
    let last;
    for (const step of steps) {
      if (step !== 'edit') last = await tutti.call('log-time', step);
      else if (last) await tutti.call('update-time-entry', { entryId: last.id, durationMinutes: 5 });
    }
  }
  await using tutti = await createTestHarness({ servers, database });

  const events = await tutti.events();
  const told = events
    .filter(({ name }) => name.startsWith('economics:'))
    .map(({ name, payload, causeId, traceId }) => {
      const cause = events.find(({ id }) => id === causeId);
      const { raisedAt: _at, traceId: _trace, ...rest } = payload;
      return { name, ...rest, entryId: cause?.payload.entryId, isInItsTrace: traceId === cause?.traceId };
    });
  const rowsOf = (table, ...order) =>
    order
      .reduce((query, column) => query.orderBy(column), tutti.suite.store.db.selectFrom(table).selectAll())
      .execute();
  const spans = (await rowsOf('spans', 'seq')).filter(({ name }) => name.startsWith('time:'));
  const ledger = {
    told,
    labour: await rowsOf('economics_labour', 'entryId'),
    totals: await rowsOf('economics_totals', 'projectId', 'dimension', 'key'),
    budgets: await rowsOf('economics_budgets', 'projectId'),
    periods: await rowsOf('economics_periods', 'periodStart'),
    spans: spans.map(({ server, name, failed }) => [server, name, failed]),
  };
  return { ledger, together };
}

it('books a burst of time to the same rows, events and alerts as one entry after another', {
  timeout: 120_000,
}, async () => {
  let [bookedTogether, alerts] = [0, 0];
  await fc.assert(
    fc.asyncProperty(history, async (given) => {
      const { ledger, together } = await ledgerAfter(given, { mayGoTogether: true });
      expect(ledger).toEqual((await ledgerAfter(given, { mayGoTogether: false })).ledger);
      bookedTogether += together;
      alerts += ledger.told.filter(({ name }) => name === 'economics:budget-alert').length;
    }),
    { numRuns: 10, seed: 1, endOnFailure: true },
  );
  expect(bookedTogether).toBeGreaterThan(100);
  expect(alerts).toBeGreaterThan(2);
});
