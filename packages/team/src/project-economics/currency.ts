import { ToolError } from '@tutti/core';
import type { Project } from '@tutti/events';
import { LARGEST, toMajor, toMinor } from '../shared/money.ts';
import type { Tx } from './context.ts';
import { categoriesOf } from './costs/totals.ts';
import { ratesOf } from './rates/list.ts';
import { saveRate } from './rates/rates.ts';

/** Nothing is converted: rates keep their figures, since a currency is changed when it was set wrong. */
export async function changeCurrency(tx: Tx, before: Project, currency: string): Promise<Project> {
  if (await hasSpent(tx, before.id)) {
    throw new ToolError(
      'conflict',
      `currency: ${before.name} has already spent in ${before.currency}, so it cannot change to ${currency}. Use a new project for that.`,
    );
  }
  if (await tx.bulk.isUnderWay(before.id))
    throw new ToolError(
      'conflict',
      `currency: ${before.name}'s spend is still being worked out. Try again in a moment.`,
    );
  const project = await tx.projects.update(before, { currency, hasAmounts: true });
  for (const rate of await ratesOf(tx.db, project.id)) {
    const figure = toMajor(rate.amount, rate.currency);
    const amount = toMinor(figure, currency, `currency: the rate ${rate.id}`, LARGEST.hourlyRate);
    await saveRate(tx, project, rate, { ...rate, amount, currency });
  }
  return project;
}

/** A cost and its refund add up to nothing, and are still amounts in this currency. So is a sprint's snapshot. */
async function hasSpent({ db }: Tx, projectId: string): Promise<boolean> {
  const costs = db.selectFrom('economics_costs').select('id').where('projectId', '=', projectId);
  const sprints = db.selectFrom('economics_sprints').select('id').where('projectId', '=', projectId);
  const settled = db.selectFrom('settled_items').select('itemId as id').where('projectId', '=', projectId);
  const traces = await costs
    .where('deleted', '=', 0)
    .unionAll(sprints.where('atClose', '>', 0))
    .unionAll(settled.where((eb) => eb('kind', '=', 'fee').or('standing', '=', 'billed')))
    .limit(1)
    .execute();
  return traces.length > 0 || (await categoriesOf(db, projectId)).some(({ amount }) => amount !== 0);
}
