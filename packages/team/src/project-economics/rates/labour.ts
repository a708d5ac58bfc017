import { type Given, insertRows, prepared } from '@tutti/core';
import type { TimeEntryState } from '@tutti/events';
import { type CompiledQuery } from 'kysely';
import type { Db, Tx } from '../context.ts';
import { changeSpend } from '../costs/spend.ts';
import { labourMove } from '../costs/totals.ts';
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
export async function bookEntry(tx: Tx, { entryId, version, before, after }: EntryNews): Promise<void> {
  const { db } = tx;
  const booked = await find.first(db, { entryId });
  const entry = after ?? before;
  if (!entry || (booked && booked.version >= version)) return;

  const { projectId, userId, taskId, date, workedBy } = entry;
  const labour: Labour = {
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

/** An edit that leaves the task and day alone never moves time to another sprint. */
async function placeOf(db: Db, entry: TimeEntryState, booked: Labour | undefined) {
  const { projectId, taskId, date } = entry;
  if (booked?.projectId === projectId && booked.taskId === taskId && booked.date === date) {
    return { storyId: booked.storyId, sprintId: booked.sprintId };
  }
  const placeOn = await placementOf(db, entry);
  return placeOn(date);
}
