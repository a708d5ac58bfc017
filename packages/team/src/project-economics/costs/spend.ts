import type { Project } from '@tutti/events';
import { judgeBudget } from '../budgets/budgets.ts';
import type { Tx } from '../context.ts';
import { toMajor } from '../money.ts';
import { categoriesOf, sumOf, type Total } from './totals.ts';

/**
 * Every change of spend runs inside this. It tells of the difference that `change` made and judges
 * the budget on the final total, so a step on the way never raises an alert.
 */
export async function changeSpend<Result>(
  tx: Tx,
  project: Project,
  change: () => Promise<Result>,
): Promise<Result> {
  const before = await categoriesOf(tx.db, project.id);
  const result = await change();
  const after = await categoriesOf(tx.db, project.id);

  const { id: projectId, name, currency } = project;
  const totalSpent = toMajor(sumOf(after), currency);
  const differenceIn = ({ key, amount }: Total) =>
    amount - (before.find((old) => old.key === key)?.amount ?? 0);
  const moved = after.filter((total) => differenceIn(total) !== 0);
  for (const total of moved) {
    const amount = toMajor(differenceIn(total), currency);
    tx.publish('economics:cost-updated', {
      projectId,
      project: name,
      category: total.key,
      amount,
      totalSpent,
      currency,
    });
  }
  if (moved.length > 0) await judgeBudget(tx, project, sumOf(after));
  return result;
}
