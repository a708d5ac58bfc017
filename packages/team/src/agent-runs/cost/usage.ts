import { hash } from 'node:crypto';
import { batches, dayOf, insertRows } from '@tutti/core';
import type { ModelPrice } from '@tutti/events';
import { group, sum } from 'd3-array';
import { microsOf } from '../../shared/dollars.ts';
import type { Db, Tx } from '../context.ts';
import { noteReporting } from '../keys.ts';
import type { Tables, Tokens } from '../migrations.ts';
import { about, changeRun, isOpen, type Run, readRun } from '../runs/run.ts';
import { enforceLimits, type Holder, keyHolder, projectHolder } from './limits.ts';
import { costAt, loadPrices } from './prices.ts';

type Usage = Tables['agent_usage'];

/** One request to a model, as a client tells of it. */
export interface Request {
  /** The same for a repeat of it, and for no other request of this key. */
  id: string;
  model: string;
  tokens: Tokens;
  costUsd?: number | undefined;
  at?: Date | undefined;
}

export type Priced = Omit<Usage, 'runId' | 'isSpend' | 'taskId' | 'date'>;

/** Done before the transaction. The client's own figure comes first. */
export async function price(
  db: Db,
  keyId: string,
  requests: readonly Request[],
  now: Date,
): Promise<Priced[]> {
  const costOf = requests.every(({ costUsd }) => costUsd) ? undefined : await loadPrices(db);
  return requests.map(({ id, model, tokens, costUsd, at = now }) => {
    const made = at < now ? at : now;
    // A client that does not know a model's price says 0.
    const micros = costUsd ? microsOf(costUsd) : (costOf?.(model, tokens, made) ?? null);
    return {
      id: hash('sha256', `${keyId} ${id}`, 'base64url'),
      at: made.toISOString(),
      model,
      micros,
      ...tokens,
    };
  });
}

/** Those that have not been counted before. */
export async function uncounted(db: Db, requests: readonly Priced[]): Promise<Priced[]> {
  const fresh = new Map(requests.map((request) => [request.id, request]));
  for (const ids of batches([...fresh.keys()])) {
    for (const { id } of await db.selectFrom('agent_usage').select('id').where('id', 'in', ids).execute())
      fresh.delete(id);
  }
  return [...fresh.values()];
}

/** Adds requests to a run, to its task if it has had one, and to the limits that it is under. */
export async function recordUsage(tx: Tx, before: Run, requests: readonly Priced[]): Promise<Run> {
  const { flatSubscription } = await noteReporting(tx.db, before.keyId);
  const project = before.projectId ? await projectHolder(tx, before.projectId) : undefined;
  const dateOf = project && daysIn(project);
  const rows = requests.map(
    (request): Usage => ({
      ...request,
      runId: before.id,
      isSpend: Number(!flatSubscription),
      taskId: before.taskId,
      date: dateOf?.(request.at) ?? null,
    }),
  );
  await insertRows(tx.db, 'agent_usage', rows);

  const total = (field: keyof Tokens) => before[field] + sum(rows, (row) => row[field]);
  const counted = await changeRun(tx, before, {
    requests: before.requests + rows.length,
    input: total('input'),
    cachedInput: total('cachedInput'),
    cacheWrite: total('cacheWrite'),
    output: total('output'),
  });
  const { run, added } = await charge(tx, counted, rows.map(chargeOf));
  return enforceLimits(tx, run, added);
}

/** A change to what a request counts for. */
type Charge = Pick<Usage, 'at' | 'taskId' | 'date' | 'isSpend'> & { micros: number; unpriced: number };

const chargeOf = (row: Usage): Charge => ({
  ...row,
  micros: row.micros ?? 0,
  unpriced: Number(row.micros === null),
});

async function charge(tx: Tx, before: Run, charges: readonly Charge[]) {
  const micros = sum(charges, (each) => each.micros);
  const run = await changeRun(tx, before, {
    micros: before.micros + micros,
    conversationMicros: before.conversationMicros + micros,
    unpricedRequests: before.unpricedRequests + sum(charges, ({ unpriced }) => unpriced),
  });
  const dateOf = daysIn(await keyHolder(tx, run));
  for (const [date, own] of group(charges, ({ at }) => dateOf(at))) await addToDay(tx, run.keyId, date, own);
  tx.publish('agent:usage-recorded', { ...about(run), requests: run.requests, micros: run.micros });
  return { run, added: { run: micros, key: micros, project: await book(tx, run, charges) } };
}

/** A run's first task takes what it used before the claim. */
export async function bookEarlierUsage(
  tx: Tx,
  run: Run & { taskId: string; projectId: string },
): Promise<Run> {
  const { taskId } = run;
  const unbooked = await tx.db
    .selectFrom('agent_usage')
    .selectAll()
    .where('runId', '=', run.id)
    .where('taskId', 'is', null)
    .execute();
  const dateOf = daysIn(await projectHolder(tx, run.projectId));
  const rows = unbooked.map((row) => ({ ...row, taskId, date: dateOf(row.at) }));
  for (const [date, own] of group(rows, (row) => row.date)) {
    for (const ids of batches(own.map(({ id }) => id)))
      await tx.db.updateTable('agent_usage').set({ taskId, date }).where('id', 'in', ids).execute();
  }
  return enforceLimits(tx, run, { project: await book(tx, run, rows.map(chargeOf)) });
}

/** Prices the requests of a model that had no price. Those that had one keep it. */
export async function priceUnpriced(tx: Tx, model: string, modelPrice: ModelPrice): Promise<number> {
  const rows = await tx.db
    .selectFrom('agent_usage')
    .selectAll()
    .where('micros', 'is', null)
    .where((eb) => eb(eb.fn<string>('lower', ['model']), '=', model))
    .execute();
  for (const [runId, own] of group(rows, (row) => row.runId)) {
    const charges = own.map((row) => ({ ...row, micros: costAt(modelPrice, row), unpriced: -1 }));
    for (const { id, micros } of charges)
      await tx.db.updateTable('agent_usage').set({ micros }).where('id', '=', id).execute();
    const { run, added } = await charge(tx, await readRun(tx.db, runId), charges);
    if (isOpen(run)) await enforceLimits(tx, run, added);
  }
  return rows.length;
}

/** Adds to the totals by task and day, which budgets follow. Gives how much that was. */
async function book(tx: Tx, run: Run, charges: readonly Charge[]): Promise<number> {
  let booked = 0;
  for (const [taskId, days] of group(
    charges,
    (each) => each.taskId,
    (each) => each.date ?? '',
  )) {
    if (taskId === null) continue;
    const tasks = tx.db.selectFrom('agent_run_tasks').select('projectId');
    const { projectId } = await tasks
      .where((eb) => eb.and({ runId: run.id, taskId }))
      .executeTakeFirstOrThrow();
    for (const [date, own] of days) {
      const more = {
        version: 1,
        listMicros: sum(own, ({ micros }) => micros),
        spendMicros: sum(own, ({ micros, isSpend }) => micros * isSpend),
        unpricedRequests: sum(own, ({ unpriced }) => unpriced),
      };
      const booking = await tx.db
        .insertInto('agent_bookings')
        .values({ runId: run.id, taskId, date, ...more })
        .onConflict((taken) =>
          taken.columns(['runId', 'taskId', 'date']).doUpdateSet((eb) => ({
            version: eb('agent_bookings.version', '+', 1),
            listMicros: eb('agent_bookings.listMicros', '+', more.listMicros),
            spendMicros: eb('agent_bookings.spendMicros', '+', more.spendMicros),
            unpricedRequests: eb('agent_bookings.unpricedRequests', '+', more.unpricedRequests),
          })),
        )
        .returningAll()
        .executeTakeFirstOrThrow();
      await addToDay(tx, projectId, date, own);
      tx.publish('agent:usage-booked', { ...about(run), ...booking, projectId });
      booked += more.listMicros;
    }
  }
  return booked;
}

async function addToDay(
  { db }: Tx,
  holderId: string,
  date: string,
  charges: readonly Charge[],
): Promise<void> {
  const micros = sum(charges, (each) => each.micros);
  await db
    .insertInto('agent_days')
    .values({ holderId, date, micros })
    .onConflict((taken) =>
      taken
        .columns(['holderId', 'date'])
        .doUpdateSet((eb) => ({ micros: eb('agent_days.micros', '+', micros) })),
    )
    .execute();
}

/** Working out a day in a time zone is slow, and a batch's requests mostly share their minute. */
function daysIn({ timeZone }: Holder): (at: string) => string {
  const days = new Map<string, string>();
  return (at) => {
    const minute = at.slice(0, 16);
    const day = days.get(minute) ?? dayOf(new Date(at), timeZone);
    days.set(minute, day);
    return day;
  };
}
