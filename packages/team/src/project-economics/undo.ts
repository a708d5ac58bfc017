import { checkUnchanged, defineUndo, needsNoUndo, ToolError } from '@tutti/core';
import { CostState, RateState } from '@tutti/events';
import { decimalsOf, LARGEST, toMinor } from '../shared/money.ts';
import { budgetOf, stateOf } from './budgets/budgets.ts';
import { changeBudget } from './budgets/changing.ts';
import { storedTerms } from './budgets/terms.ts';
import type { Tx } from './context.ts';
import { presentCost, saveCost } from './costs/costs.ts';
import { ALL_TIME, presentRate, saveRate } from './rates/rates.ts';
import { dollarRateOn, setDollarRate } from './usage/dollar-rates.ts';

type Reader = Pick<Tx, 'db'>;

const cost = defineUndo({
  name: 'undo-cost',
  role: 'admin',
  on: ['economics:cost-logged', 'economics:cost-edited', 'economics:cost-deleted', 'economics:cost-restored'],
  thing: ({ payload }) => payload.costId,
  describe: ({ payload }) =>
    deedOf(`the cost "${payload.category}"`, payload, ({ amount, currency }) => written(amount, currency)),
  version: ({ payload }, { db }: Reader) => versionOf(db, 'economics_costs', payload.costId),
  async run({ payload }, tx: Tx) {
    const current = await tx.db
      .selectFrom('economics_costs')
      .selectAll()
      .where('id', '=', payload.costId)
      .executeTakeFirstOrThrow();
    checkUnchanged(current.id, current.deleted ? null : CostState.parse(presentCost(current)), payload);
    const { before } = payload;
    const earlier = before && {
      ...before,
      billable: Number(before.billable),
      amount: toMinor(before.amount, before.currency, 'amount'),
    };
    await saveCost(tx, await projectIn(tx, payload), current, {
      ...current,
      ...earlier,
      deleted: Number(!before),
    });
  },
});

const rate = defineUndo({
  name: 'undo-rate',
  role: 'admin',
  on: ['economics:rate-set', 'economics:rate-updated', 'economics:rate-deleted', 'economics:rate-restored'],
  thing: ({ payload }) => payload.rateId,
  describe({ payload }) {
    const { kind = 'hourly', userId } = payload.after ?? payload.before ?? {};
    const what = `the ${kind} rate of ${userId ?? payload.project}`;
    return deedOf(what, payload, ({ hourlyRate, currency }) => `${written(hourlyRate, currency)} an hour`);
  },
  version: ({ payload }, { db }: Reader) => versionOf(db, 'economics_rates', payload.rateId),
  async run({ payload }, tx: Tx) {
    const current = await tx.db
      .selectFrom('economics_rates')
      .selectAll()
      .where('id', '=', payload.rateId)
      .executeTakeFirstOrThrow();
    checkUnchanged(current.id, current.deleted ? null : RateState.parse(presentRate(current, [])), payload);
    const { before } = payload;
    const earlier = before && {
      amount: toMinor(before.hourlyRate, before.currency, 'hourlyRate', LARGEST.hourlyRate),
      startsOn: before.from ?? ALL_TIME,
    };
    await saveRate(tx, await projectIn(tx, payload), current, {
      ...current,
      ...earlier,
      deleted: Number(!before),
    });
  },
});

const budget = defineUndo({
  name: 'undo-budget',
  role: 'admin',
  on: ['economics:budget-set'],
  thing: ({ payload }) => `The budget of ${payload.projectId}`,
  describe: ({ payload }) =>
    deedOf(`the budget of ${payload.project}`, payload, ({ totalBudget, unit, currency }) =>
      unit === 'hours' ? `${totalBudget} hours` : written(totalBudget, currency),
    ),
  version: async ({ payload }, { db }: Reader) => (await budgetOf(db, payload.projectId)).version,
  async run({ payload }, tx: Tx) {
    const project = await projectIn(tx, payload);
    const current = await budgetOf(tx.db, project.id);
    checkUnchanged(`The budget of ${project.name}`, stateOf(current, project.currency), payload);
    const { before } = payload;
    const terms = before ? [...before.earlier, before] : (payload.after?.earlier ?? []);
    await changeBudget(tx, project, payload.after, {
      ...current,
      history: terms.map((each) => storedTerms(each, project.currency)),
      thresholds: before?.thresholds ?? current.thresholds,
      agentsMayOverspend: before?.agentsMayOverspend ?? false,
    });
  },
});

const dollarRate = defineUndo({
  name: 'undo-dollar-rate',
  role: 'admin',
  on: ['economics:dollar-rate-set'],
  thing: ({ payload }) => `The dollar rate of ${payload.projectId} from ${payload.from ?? 'the start'}`,
  describe: ({ payload }) =>
    deedOf(
      `the dollar rate of ${payload.project}`,
      payload,
      ({ perDollar }) => `${perDollar} ${payload.currency}`,
    ),
  version: async ({ payload: { projectId: id, currency, from } }, { db }: Reader) =>
    (await dollarRateOn(db, { id, currency }, from ?? ALL_TIME)).version,
  async run({ payload: { projectId, currency, from, before } }, tx: Tx) {
    const project = await projectIn(tx, { projectId, before: { currency } });
    await setDollarRate(tx, project, from ?? ALL_TIME, before?.perDollar ?? null);
  },
});

export const undo = [
  cost,
  rate,
  dollarRate,
  budget,
  needsNoUndo(['economics:cost-updated', 'economics:repriced', 'economics:budget-alert']),
];

/** The project, provided that the earlier amount would still be in its currency. */
async function projectIn(
  tx: Tx,
  { projectId, before }: { projectId: string; before: { currency: string } | null },
) {
  const project = await tx.projects.get(projectId);
  if (!before || before.currency === project.currency) return project;
  throw new ToolError(
    'conflict',
    `It was in ${before.currency}, and ${project.name} is now in ${project.currency}.`,
    { advice: 'Use set-budget.' },
  );
}

async function versionOf(db: Reader['db'], table: 'economics_costs' | 'economics_rates', id: string) {
  return (await db.selectFrom(table).select('version').where('id', '=', id).executeTakeFirst())?.version;
}

/** Someone who is no admin gets neither state, and so no amount. */
function deedOf<State>(
  thing: string,
  { before, after }: { before?: State | null; after?: State | null },
  amountOf: (state: State) => string,
): string {
  const [was, is] = [before, after].map((state) => state && amountOf(state));
  if (was && is) return was === is ? `edited ${thing}, ${is}` : `changed ${thing} from ${was} to ${is}`;
  if (is) return `added ${thing}, ${is}`;
  return was ? `deleted ${thing}, ${was}` : `changed ${thing}`;
}

function written(amount: number, currency: string): string {
  return `${amount.toLocaleString('en', { minimumFractionDigits: decimalsOf(currency) })} ${currency}`;
}
