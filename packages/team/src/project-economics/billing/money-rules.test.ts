import { sum } from 'd3-array';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { month, openAgency } from '../test/agency.ts';

const day = fc.constantFrom(
  '2026-01-05',
  '2026-01-20',
  '2026-02-03',
  '2026-02-25',
  '2026-03-02',
  '2026-03-17',
);
const period = fc.constantFrom(
  month(1),
  month(2),
  month(3),
  { ...month(1), endDate: '2026-01-10' },
  { ...month(3), startDate: '2026-02-10' },
);
const projectName = fc.constantFrom('Apollo', 'Apollo', 'Borealis');
const minutes = fc.integer({ min: 1, max: 420 });
const id = (max: number) => fc.integer({ min: 1, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const step = (weight: number, tool: string, args, within = fc.constant({})) => ({
  weight,
  arbitrary: fc.tuple(fc.record(args), within).map(([own, days]) => [tool, { ...own, ...days }]),
});

const steps = fc.array(
  fc.oneof(
    step(8, 'log-time', {
      projectName,
      activity: fc.constant('Work'),
      durationMinutes: minutes,
      date: day,
      userId: fc.constantFrom('owner', 'mia'),
    }),
    step(3, 'update-time-entry', {
      entryId: id(10),
      durationMinutes: minutes,
      date: maybe(day),
      projectName: maybe(projectName),
      billable: maybe(fc.boolean()),
    }),
    step(1, 'delete-time-entry', { entryId: id(10) }),
    step(2, 'set-rate', {
      projectName,
      kind: fc.constant('bill'),
      hourlyRate: fc.constantFrom(45.25, 77.77, 133),
      from: day,
    }),
    step(2, 'log-cost', {
      projectName,
      category: fc.constant('Travel'),
      amount: fc.constantFrom(19.99, 0.07, -5.55),
      date: day,
      billable: fc.constant(true),
      taxPercent: maybe(fc.constant(7.7)),
    }),
    step(1, 'update-cost', { costId: id(3), amount: fc.constant(33.33) }),
    step(2, 'use', { cents: id(500), date: day }),
    step(
      5,
      'issue-statement',
      {
        client: fc.constant('Acme'),
        roundToMinutes: maybe(fc.constant(15)),
        usageMarkupPercent: maybe(fc.constant(12.5)),
      },
      period,
    ),
    step(2, 'issue-credit-note', {
      statementId: id(3),
      items: fc.constantFrom('free', 'free', 'write-off'),
      lines: maybe(id(4).map((line) => [line])),
    }),
    step(3, 'issue-credit-note', {
      statementId: id(2),
      items: fc.constantFrom('free', 'write-off'),
      itemIds: id(6).map((number) => [`ENTRY-${number}`]),
    }),
    step(1, 'issue-credit-note', {
      statementId: id(3),
      lines: id(3).map((line) => [line]),
      amount: fc.constant(3.33),
    }),
    step(1, 'mark-work', { projectName, as: fc.constantFrom('billed-elsewhere', 'written-off') }, period),
    step(1, 'reopen-work', { markId: id(2) }),
    step(3, 'approve', { userId: fc.constantFrom('owner', 'mia'), date: day }),
    step(1, 'submit-timesheet', { userId: fc.constantFrom('owner', 'mia'), date: day }),
    step(1, 'review-timesheet', {
      userId: fc.constantFrom('owner', 'mia'),
      date: day,
      decision: fc.constant('return'),
      note: fc.constant('Hm'),
    }),
    step(
      1,
      'mark-work',
      { projectName, as: fc.constant('billed-elsewhere'), kinds: fc.constant(['fee', 'expense', 'usage']) },
      period,
    ),
    step(3, 'undo', { back: id(5) }),
  ),
  { minLength: 55, maxLength: 55 },
);

function isRefusal(error) {
  expect(error.message).not.toContain('a fault in Tutti');
}

const cents = (amount: number) => Math.round(amount * 100);
const centsIn = (rows, field: string) => sum(rows, (row) => cents(row[field]));
const QUARTER = { client: 'Acme', startDate: '2026-01-01', endDate: '2026-03-31' };

it('settles each item once, and adds every statement up, in any order of events', {
  timeout: 240_000,
}, async () => {
  const succeeded = new Set<string>();
  await fc.assert(
    fc.asyncProperty(steps, fc.boolean(), async (script, rollOver) => {
      await using tutti = await openAgency();
      await tutti.call('add-person', { userId: 'mia' });
      await tutti.call('set-dollar-rate', { perDollar: 0.9 });
      await tutti.retain({ from: '2026-01-01', totalBudget: 5, rollOver });
      await tutti.call('create-project', { name: 'Borealis', client: 'Acme' });
      await tutti.call('set-rate', { projectName: 'Apollo', hourlyRate: 41.11 });
      await tutti.call('set-rate', { projectName: 'Apollo', kind: 'bill', userId: 'mia', hourlyRate: 88.88 });
      await tutti.call('set-timesheet-approval', { enabled: true, from: '2026-02-23' });
      const setUp = (await tutti.events()).length;

      const issued = [];
      const used = new Map<string, number>();
      for (const [tool, args] of script) {
        if (tool === 'use') {
          used.set(args.date, (used.get(args.date) ?? 0) + args.cents);
          await tutti.use(used.get(args.date) / 100, args.date);
          continue;
        }
        if (tool === 'approve') {
          await tutti.call('submit-timesheet', args).catch(isRefusal);
          if (await tutti.call('review-timesheet', { ...args, decision: 'approve' }).catch(isRefusal))
            succeeded.add(tool);
          continue;
        }
        const traceIds =
          tool === 'undo' &&
          [...new Set((await tutti.events()).slice(setUp).map(({ traceId }) => traceId))]
            .slice(-args.back)
            .slice(0, 1);
        const answer = await (traceIds ? tutti.call('revert', { traceIds }) : tutti.call(tool, args)).catch(
          isRefusal,
        );
        if (answer) succeeded.add(tool);
        if (answer?.lines) issued.push(answer);
        if (answer && tool === 'issue-statement') await checkApproved(tutti, answer);
      }
      await tutti.call('set-timesheet-approval', { enabled: false });
      await checkPortfolio(tutti, issued);
      await checkStatements(tutti, issued);
      await checkItems(tutti, issued, sum(used.values()));

      // With all credited, every statement comes to nothing, and so does all that the projects have billed.
      for (const { id: statementId } of issued.filter(({ kind }) => kind === 'statement')) {
        await tutti
          .call('issue-credit-note', { statementId })
          .catch((error) => expect(error.message).toContain('wholly credited'));
        expect((await tutti.call('get-statement', { statementId })).outstanding).toBe(0);
      }
      for (const name of ['Apollo', 'Borealis'])
        expect((await tutti.call('get-billing-totals', { projectName: name })).billed).toEqual({
          time: 0,
          fee: 0,
          expense: 0,
          usage: 0,
        });
    }),
    { numRuns: Number(process.env.TUTTI_MONEY_RUNS ?? 6), seed: 18, endOnFailure: true },
  );
  expect([...succeeded]).toEqual(
    expect.arrayContaining([
      'issue-statement',
      'issue-credit-note',
      'mark-work',
      'approve',
      'update-time-entry',
      'undo',
    ]),
  );
});

async function checkApproved(tutti, { id: statementId, lines }) {
  for (const { line, projectId } of lines.filter(({ seconds }) => seconds !== null)) {
    const { items } = await tutti.call('list-statement-items', { statementId, line });
    for (const { userId, date } of items.filter((item) => item.date >= '2026-02-23')) {
      const { parts } = await tutti.call('get-timesheet-status', { userId, date });
      expect(parts.find((part) => part.projectId === projectId).status).toBe('approved');
    }
  }
}

/** Against the statements, the preview, the budget, its forecast and a report. */
async function checkPortfolio(tutti, issued) {
  await tutti.settle();
  const { projects, clients, totals } = await tutti.call('get-portfolio');
  const preview = await tutti.call('preview-statement', QUARTER);
  for (const { projectId, unbilled, billed, billedElsewhere, cost, margin, ...row } of projects) {
    const splitOf = (lines) => {
      const of = (...kinds) =>
        centsIn(
          lines.filter((line) => line.projectId === projectId && kinds.includes(line.kind)),
          'amount',
        );
      return [of('time', 'fee'), of('usage'), of('expense')];
    };
    const shown = ({ people, agents, expenses }) => [people, agents, expenses].map(cents);
    expect(shown(unbilled)).toEqual(splitOf(preview.lines));
    expect(shown(billed)).toEqual(splitOf(issued.flatMap(({ lines }) => lines)));
    expect(cents(margin.total)).toBe(
      centsIn([unbilled, billed, billedElsewhere], 'total') - cents(cost.total),
    );

    const own = { projectName: projectId };
    const { dailyBurnRate, estimatedRunOutDate, ...budget } = await tutti.call('forecast-budget', own);
    expect(row).toMatchObject({ dailyBurnRate, estimatedRunOutDate });
    expect(budget).toMatchObject(row.budget);
    const [work = {}] = (await tutti.call('get-report', { ...own, period: 'all' })).totals;
    const { costs } = await tutti.call('list-costs', own);
    expect(shown(cost)).toEqual([
      cents(work.peopleCost ?? 0),
      cents(work.agentCost ?? 0),
      centsIn(costs, 'amount'),
    ]);
    if (budget.unit === 'money') expect(cost.total).toBe(budget.totalSpent);
  }
  expect([clients[0].unbilled.total, totals[0].unbilled.total]).toEqual([preview.net, preview.net]);
}

async function checkStatements(tutti, issued) {
  for (const { id: statementId, lines, taxes, total } of issued) {
    expect(centsIn(lines, 'amount') + centsIn(taxes, 'tax')).toBe(cents(total));
    expect(await tutti.call('get-statement', { statementId })).toMatchObject({ lines, taxes, total });
  }
  for (const prefix of ['INV-', 'CN-']) {
    const numbers = issued
      .filter(({ number }) => number.startsWith(prefix))
      .map(({ number }) => Number(number.slice(prefix.length)));
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  }
}

/** Goes by what the statements, the preview and the marks show, and not by the table that keeps them apart. */
async function checkItems(tutti, issued, usedCents) {
  const places = new Map<string, Map<string, number>>();
  const includedByMonth = [0, 0, 0];
  const fees: string[] = [];
  const note = (where: string, line, items, isRounded = false) => {
    for (const item of items.filter(({ creditedBy }) => !creditedBy)) {
      if (line.kind === 'fee') fees.push(item.date);
      if (line.kind === 'included') includedByMonth[Number(item.date[6]) - 1] += item.seconds;
      const own = places.get(item.itemId) ?? places.set(item.itemId, new Map()).get(item.itemId);
      own.set(where, isRounded ? Number.NaN : (own.get(where) ?? 0) + (item.seconds ?? cents(item.amount)));
    }
  };
  for (const { id: statementId, lines, rounding } of issued.filter(({ kind }) => kind === 'statement'))
    for (const line of lines)
      note(
        statementId,
        line,
        (await tutti.call('list-statement-items', { statementId, line: line.line })).items,
        rounding !== null,
      );
  const preview = await tutti.call('preview-statement', QUARTER);
  for (const line of preview.lines)
    note('unbilled', line, (await tutti.call('list-unbilled-items', { ...QUARTER, line: line.line })).items);
  const settled = await tutti.suite.store.db.selectFrom('settled_items').selectAll().execute();
  const marked = settled.filter(({ documentId }) => documentId.startsWith('MARK'));
  for (const { sourceId, documentId, quantity, kind, date } of marked)
    note(documentId, { kind }, [{ itemId: sourceId, seconds: quantity, date }]);

  const { entries } = await tutti.call('list-time-entries', { limit: 1_000, billable: true });
  const costs = [];
  for (const name of ['Apollo', 'Borealis'])
    costs.push(...(await tutti.call('list-costs', { projectName: name })).costs);
  const sizes = new Map<string, number>([
    ...entries.map((entry) => [entry.id, entry.seconds]),
    ...costs.map((cost) => [cost.id, cents(cost.amount)]),
  ]);
  expect([...places.keys()].filter((itemId) => /^(ENTRY|COST)/.test(itemId)).toSorted()).toEqual(
    [...sizes.keys()].toSorted(),
  );
  for (const [itemId, size] of sizes) {
    const found = [...places.get(itemId).values()];
    expect(found, itemId).toEqual([Number.isNaN(found[0]) ? Number.NaN : size]);
  }
  expect(fees.toSorted()).toEqual(['2026-01-01', '2026-02-01', '2026-03-01']);

  const { rollOver } = await tutti.call('get-budget-status', { projectName: 'Apollo' });
  for (const [index, seconds] of includedByMonth.entries()) {
    if (rollOver)
      expect(sum(includedByMonth.slice(0, index + 1))).toBeLessThanOrEqual((index + 1) * 5 * 3_600);
    else expect(seconds).toBeLessThanOrEqual(5 * 3_600);
  }
  const settledCents = sum(settled, ({ kind, quantity }) => (kind === 'usage' ? quantity / 1e4 : 0));
  const openUsage = preview.lines.find(({ kind }) => kind === 'usage')?.amount ?? 0;
  expect(cents(openUsage)).toBe(Math.round(((usedCents - settledCents) * 9) / 10));

  const openSeconds = sum(entries, (entry) =>
    entry.projectId === 'PROJECT-2' ? (places.get(entry.id).get('unbilled') ?? 0) : 0,
  );
  expect((await tutti.call('get-billing-totals', { projectName: 'Borealis' })).openHours).toBe(
    Math.round(openSeconds / 36) / 100,
  );
}
