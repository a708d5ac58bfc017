import { type Given, insertRows, MOST_TOGETHER, prepared } from '@tutti/core';
import type { TimeEntryState } from '@tutti/events';
import { type CompiledQuery } from 'kysely';
import { judgeBudget } from '../budgets/judging.ts';
import type { Db, Tx } from '../context.ts';
import { changeSpend, tellCost } from '../costs/spend.ts';
import { categoriesOf, labourMove, sumOf } from '../costs/totals.ts';
import { type Labour, placementOf, UNPRICED } from '../reports/attribution.ts';
import { pricing, type Scope } from './pricing.ts';

interface EntryNews {
  entryId: string;
  version: number;
  before: TimeEntryState | null;
  after: TimeEntryState | null;
}

const forOneEntry = <Row>(build: (db: Db, scope: Scope) => CompiledQuery<Row>) =>
  prepared((db: Db, given: Given<{ entryId: string }>) =>
    build(db, (eb) => eb('entryId', '=', given('entryId'))),
  );

const find = forOneEntry((db, scope) => db.selectFrom('economics_labour').selectAll().where(scope).compile());
const price = forOneEntry((db, scope) => pricing(db, scope).compile());
const addUp = forOneEntry((db, scope) => labourMove(db, scope, 1).compile(db));
const takeOut = forOneEntry((db, scope) => labourMove(db, scope, -1).compile(db));

/** Brings the ledger in line with a time entry. It goes by what is booked, so news may come in any order. */
export async function bookEntry(tx: Tx, news: EntryNews): Promise<void> {
  const { db } = tx;
  const { entryId, version, before, after } = news;
  const booked = await find.first(db, { entryId });
  const entry = after ?? before;
  if (!entry || (booked && booked.version >= version)) return;

  const { projectId, date } = entry;
  const labour = await labourOf(db, news, entry, booked);
  const moved = booked !== undefined && booked.projectId !== projectId;
  if (moved)
    await changeSpend(tx, await tx.projects.get(booked.projectId), () => takeOut.all(db, { entryId }), [
      booked.date,
    ]);
  await changeSpend(
    tx,
    await tx.projects.get(projectId),
    async () => {
      if (booked && !moved) await takeOut.all(db, { entryId });
      if (booked)
        await db.updateTable('economics_labour').set(labour).where('entryId', '=', entryId).execute();
      else await insertRows(db, 'economics_labour', [labour]);
      await price.all(db, { entryId });
      await addUp.all(db, { entryId });
    },
    [date],
  );
}

const forABurst = <Row>(build: (db: Db, scope: Scope) => CompiledQuery<Row>) =>
  prepared((db: Db, given: Given<string[]>) => {
    const entryIds = Array.from({ length: MOST_TOGETHER }, (_, index) => given(index));
    return build(db, (eb) => eb('entryId', 'in', entryIds));
  });

const priceAll = forABurst((db, scope) => pricing(db, scope).returning(['entryId', 'cost']).compile());
const addUpAll = forABurst((db, scope) => labourMove(db, scope, 1).compile(db));

/**
 * Books new entries of one project in a few statements. One that is booked already fails the insert. New time
 * only adds to the spend, so a budget with nothing to note after the last had nothing on the way.
 */
export async function bookNewEntries(turns: { event: { payload: EntryNews }; tx: Tx }[]): Promise<boolean> {
  const rows: Labour[] = [];
  for (const { event, tx } of turns) {
    if (!event.payload.after) return false;
    rows.push(await labourOf(tx.db, event.payload, event.payload.after));
  }
  const [tx, first] = [turns.at(-1)?.tx, rows[0]];
  if (!tx || !first) return true;
  const project = await tx.projects.get(first.projectId);
  let spent = sumOf(await categoriesOf(tx.db, project.id));

  await insertRows(tx.db, 'economics_labour', rows);
  const entryIds = Array.from({ length: MOST_TOGETHER }, (_, index) => (rows[index] ?? first).entryId);
  const costs = new Map((await priceAll.all(tx.db, entryIds)).map(({ entryId, cost }) => [entryId, cost]));
  await addUpAll.all(tx.db, entryIds);

  for (const { event, tx: own } of turns) {
    const amount = costs.get(event.payload.entryId);
    if (!amount) continue;
    spent += amount;
    const category = event.payload.after?.workedBy === 'agent' ? 'agents' : 'labour';
    tellCost(own, project, { category, amount, spent });
  }
  return !(await judgeBudget(tx, project, { cost: spent, days: rows.map(({ date }) => date) }));
}

async function labourOf(
  db: Db,
  { entryId, version, after }: EntryNews,
  entry: TimeEntryState,
  booked?: Labour,
): Promise<Labour> {
  const { projectId, userId, taskId, date, workedBy } = entry;
  return {
    entryId,
    version,
    projectId,
    userId,
    taskId,
    date,
    workedBy,
    ...(await placeOf(db, entry, booked)),
    seconds: after?.status === 'confirmed' ? after.seconds : 0,
    billable: Number(entry.billable),
    runId: entry.runId,
    ...UNPRICED,
  };
}

/** An edit that leaves the task and day alone never moves time to another sprint. */
async function placeOf(db: Db, entry: TimeEntryState, booked: Labour | undefined) {
  const { projectId, taskId, date } = entry;
  if (booked?.projectId === projectId && booked.taskId === taskId && booked.date === date) {
    return { storyId: booked.storyId, sprintId: booked.sprintId };
  }
  const placeOn = await placementOf(db, entry);
  return placeOn(date);
}
