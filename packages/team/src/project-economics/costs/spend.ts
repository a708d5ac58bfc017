import type { Project } from '@tutti/events';
import { z } from 'zod';
import { toMajor } from '../../shared/money.ts';
import { judgeBudget } from '../budgets/judging.ts';
import type { Db, Tx } from '../context.ts';
import { categoriesOf, sumOf } from './totals.ts';

/** By how much the spend of each category has moved. */
export const Moved = z.array(z.tuple([z.string(), z.number()]));
export type Moved = z.infer<typeof Moved>;

/**
 * A change of spend runs inside this, unless it takes several slices. It tells of the difference that
 * `change` made and judges the budget on the final total, so a step on the way never raises an alert.
 * `days` are those that it touches, so that only their periods are judged.
 */
export async function changeSpend(
  tx: Tx,
  project: Project,
  change: () => Promise<unknown>,
  days?: readonly string[],
): Promise<void> {
  const { moved, spent } = await measureSpend(tx.db, project.id, [], change);
  await tellSpend(tx, project, moved, { cost: spent, days });
}

/** Adds what `change` moves to what earlier slices did. */
export async function measureSpend<Result>(
  db: Db,
  projectId: string,
  earlier: Moved,
  change: () => Promise<Result>,
) {
  const before = new Map((await categoriesOf(db, projectId)).map(({ key, amount }) => [key, amount]));
  const result = await change();
  const after = await categoriesOf(db, projectId);

  const soFar = new Map(earlier);
  const moved: Moved = after.map(({ key, amount }) => [
    key,
    (soFar.get(key) ?? 0) + amount - (before.get(key) ?? 0),
  ]);
  return { result, moved: moved.filter(([, amount]) => amount !== 0), spent: sumOf(after) };
}

export async function tellSpend(
  tx: Tx,
  project: Project,
  moved: Moved,
  known: { cost?: number; days?: readonly string[] | undefined } = {},
): Promise<void> {
  const spent = known.cost ?? sumOf(await categoriesOf(tx.db, project.id));
  for (const [category, amount] of moved) tellCost(tx, project, { category, amount, spent });
  // Hours and billable value move without a cost.
  await judgeBudget(tx, project, { ...known, cost: spent });
}

export function tellCost(
  tx: Tx,
  { id: projectId, name, currency }: Project,
  { category, amount, spent }: { category: string; amount: number; spent: number },
): void {
  tx.publish('economics:cost-updated', {
    projectId,
    project: name,
    category,
    amount: toMajor(amount, currency),
    totalSpent: toMajor(spent, currency),
    currency,
  });
}

/** For the end of bulk work, during which the budget is not judged. */
export async function judgeSpend(tx: Tx, projectId: string): Promise<void> {
  await judgeBudget(tx, await tx.projects.get(projectId));
}
