import { defineReaction } from '@tutti/core';
import type { EventPayload } from '@tutti/events';
import { firstOpenDay } from '../../shared/lock.ts';
import type { Db, Tx } from '../context.ts';
import { changeSpend } from '../costs/spend.ts';
import { changeLabour } from '../costs/totals.ts';
import { convert, pricing, type Scope } from '../rates/pricing.ts';
import { placementOf, UNPRICED } from '../reports/attribution.ts';

type Booking = EventPayload<'agent:usage-booked'>;

export const bookUsage = defineReaction({
  on: ['agent:usage-booked'],
  effect: "Adds the run's usage to its task, story, sprint and budget",
  async run({ payload }, tx: Tx) {
    const { db } = tx;
    const { runId, taskId, projectId, userId } = payload;
    const news = await takeNews(db, payload);
    if (!news) return;
    const { isFirst, ...more } = news;

    const found = await tx.projects.get(projectId);
    const project = found.currency === 'USD' ? await tx.projects.update(found, { hasAmounts: true }) : found;
    const date = firstOpenDay(project, payload.date);
    const entryId = `${runId} ${taskId} ${date}`;
    const place = await (await placementOf(db, payload))(date);
    const row = { entryId, version: 1, projectId, userId, taskId, runId, date, ...place };
    const adding = db
      .insertInto('economics_labour')
      .values({ ...row, workedBy: 'agent', seconds: 0, billable: 0, ...UNPRICED, ...more })
      .onConflict((taken) =>
        taken.column('entryId').doUpdateSet((eb) => ({
          spendMicros: eb('economics_labour.spendMicros', '+', more.spendMicros),
          flatMicros: eb('economics_labour.flatMicros', '+', more.flatMicros),
          unpricedRequests: eb('economics_labour.unpricedRequests', '+', more.unpricedRequests),
        })),
      );

    // With its first usage, the run's time loses its price by the hour.
    const scope: Scope = (eb) => eb.and(isFirst ? { runId, projectId } : { entryId });
    await changeSpend(
      tx,
      project,
      () =>
        changeLabour(db, scope, async () => {
          await adding.execute();
          await convert(db, (eb) => eb('entryId', '=', entryId), project.currency);
          if (isFirst) await pricing(db, scope).execute();
        }),
      [date],
    );
  },
});

/** What a booking adds to the last that was heard of. Each gives a whole total, so they may come in any order. */
async function takeNews(db: Db, booking: Booking) {
  const { runId, taskId, date, version, listMicros, spendMicros, unpricedRequests } = booking;
  const key = { runId, taskId, date };
  const known = await db
    .selectFrom('economics_bookings')
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (known && known.version >= version) return undefined;

  const totals = { version, listMicros, spendMicros, unpricedRequests };
  await db
    .insertInto('economics_bookings')
    .values({ ...key, ...totals })
    .onConflict((taken) => taken.columns(['runId', 'taskId', 'date']).doUpdateSet(totals))
    .execute();
  const moreSpend = spendMicros - (known?.spendMicros ?? 0);
  return {
    isFirst: known === undefined,
    spendMicros: moreSpend,
    flatMicros: listMicros - (known?.listMicros ?? 0) - moreSpend,
    unpricedRequests: unpricedRequests - (known?.unpricedRequests ?? 0),
  };
}
