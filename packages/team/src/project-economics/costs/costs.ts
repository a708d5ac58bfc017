import { isDeepStrictEqual } from 'node:util';
import { keyOf } from '@tutti/core';
import type { Project } from '@tutti/events';
import { checkUnlocked } from '../../shared/lock.ts';
import { toMajor } from '../../shared/money.ts';
import { checkUnsettled } from '../../shared/settled.ts';
import type { Db, Tx } from '../context.ts';
import { openForChange, restorable, revised, revisionOf, type Wanted } from '../revisions.ts';
import type { Tables } from '../tables.ts';
import { changeSpend } from './spend.ts';
import { categoriesOf, moveCost } from './totals.ts';

export type Cost = Tables['economics_costs'];

const EVENTS = {
  added: 'economics:cost-logged',
  edited: 'economics:cost-edited',
  deleted: 'economics:cost-deleted',
  restored: 'economics:cost-restored',
} as const;

export async function openCost(tx: Tx, wanted: Wanted) {
  const costs = tx.db.selectFrom('economics_costs').selectAll();
  return openForChange(tx, 'cost', await costs.where('id', '=', wanted.id).executeTakeFirst(), wanted);
}

export async function restorableCosts(db: Db, projects: readonly Project[]): Promise<Cost[]> {
  const deleted = await db.selectFrom('economics_costs').selectAll().where('deleted', '=', 1).execute();
  return restorable(deleted, projects);
}

/** A category as the project already spells it, so that "Hosting" and "hosting" are one line. */
export async function spellCategory(tx: Tx, project: Project, typed: string): Promise<string> {
  const inUse = (await categoriesOf(tx.db, project.id)).filter(({ amount }) => amount !== 0);
  return inUse.find(({ key }) => keyOf(key) === keyOf(typed))?.key ?? typed;
}

/** Adds, edits, deletes or restores a direct cost. */
export async function saveCost(tx: Tx, project: Project, previous: Cost | null, changed: Cost) {
  if (isDeepStrictEqual(changed, previous)) return presentCost(changed);
  for (const { date } of [previous ?? changed, changed]) checkUnlocked(project, date);
  if (previous) await checkUnsettled(tx.db, previous.id, 'costId');
  const cost = revised(tx, previous, changed);
  await changeSpend(tx, project, () => storeCost(tx, project, previous, cost), [
    (previous ?? cost).date,
    cost.date,
  ]);
  return presentCost(cost);
}

/** The same with no checks, and within a `changeSpend` of the caller's. */
export async function storeCost(tx: Tx, project: Project, previous: Cost | null, cost: Cost): Promise<void> {
  await tx.db
    .insertInto('economics_costs')
    .values(cost)
    .onConflict((row) => row.column('number').doUpdateSet(cost))
    .execute();

  const [before, after] = [previous, cost].map((state) => (state?.deleted ? null : state));
  tx.publish(EVENTS[revisionOf(previous, cost)], {
    projectId: project.id,
    project: project.name,
    costId: cost.id,
    category: cost.category,
    version: cost.version,
    before: before ? presentCost(before) : null,
    after: after ? presentCost(after) : null,
  });
  if (before) await moveCost(tx.db, before, -1);
  if (after) await moveCost(tx.db, after, 1);
}

export function presentCost(cost: Cost) {
  return { ...cost, billable: cost.billable === 1, amount: toMajor(cost.amount, cost.currency) };
}
