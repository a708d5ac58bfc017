import { defineBulkWork } from '@tutti/core';
import { RateKind } from '@tutti/events';
import { z } from 'zod';
import type { Tx } from '../context.ts';
import { judgeSpend, Moved, measureSpend, tellSpend } from '../costs/spend.ts';
import { changeLabour } from '../costs/totals.ts';
import { among, convert, labourUnder, reprice, type Scope } from './pricing.ts';

/** How many entries a change of rate goes through in its own transaction. */
const AT_ONCE = 500;

const Place = z.object({ date: z.string(), entryId: z.string() });

const Repricing = z.object({
  rateId: z.string(),
  holder: z.object({
    projectId: z.string(),
    kind: RateKind.or(z.literal('dollar')),
    userId: z.string().nullable(),
  }),
  /** The last entry that is done. */
  after: Place,
  repricedEntries: z.int(),
  moved: Moved,
});
type Repricing = z.infer<typeof Repricing>;

/** Each slice prices at the rates as they are then, so changes that overlap end at the same totals in any order. */
export const repricing = defineBulkWork({
  name: 'reprice',
  meanwhile: 'Time is being repriced after a change of rate, so amounts are not final yet.',
  least: 50,
  state: Repricing,
  slice:
    async (state, { size }) =>
    async (tx: Tx) => {
      const { isDone, ...next } = await repriceNext(tx, state, size);
      if (!isDone) return next;
      const { rateId, repricedEntries, moved } = next;
      const project = await tx.projects.get(next.holder.projectId);
      tx.publish('economics:repriced', {
        projectId: project.id,
        project: project.name,
        rateId,
        repricedEntries,
      });
      await tellSpend(tx, project, moved);
      return null;
    },
  whenDone: judgeSpend,
});

/** Reprices a rate's time, or a dollar rate's usage, from a day on. If that is much, the rest goes on in slices, and the last tells what moved. */
export async function beginRepricing(
  tx: Tx,
  { id: rateId, projectId, kind, userId }: Repricing['holder'] & { id: string },
  date: string,
): Promise<{ repricedEntries: number; repricing?: true; moved?: Moved }> {
  const start = {
    rateId,
    holder: { projectId, kind, userId },
    after: { date, entryId: '' },
    repricedEntries: 0,
    moved: [],
  };
  const { isDone, ...state } = await repriceNext(tx, start, AT_ONCE);
  const { repricedEntries, moved } = state;
  if (isDone) return { repricedEntries, moved };
  await tx.bulk.begin(repricing, projectId, state);
  return { repricedEntries, repricing: true };
}

async function repriceNext(tx: Tx, state: Repricing, size: number): Promise<Repricing & { isDone: boolean }> {
  const { db } = tx;
  const { holder, after } = state;
  const places = await db
    .selectFrom('economics_labour')
    .select(['date', 'entryId'])
    .where('projectId', '=', holder.projectId)
    .where((eb) => eb(eb.refTuple('date', 'entryId'), '>', eb.tuple(after.date, after.entryId)))
    .orderBy('date')
    .orderBy('entryId')
    .limit(size + 1)
    .execute();
  const isDone = places.splice(size).length === 0;

  const { projectId, kind } = holder;
  const { currency } = await tx.projects.get(projectId);
  const scope: Scope = (eb) =>
    eb.and([
      among(places.map(({ entryId }) => entryId))(eb),
      kind === 'dollar' ? eb('spendMicros', '>', 0) : labourUnder({ ...holder, kind })(eb),
    ]);
  const { result: count, moved } = await measureSpend(db, projectId, state.moved, () =>
    changeLabour(db, scope, () =>
      kind === 'dollar' ? convert(db, scope, currency) : reprice(db, scope, kind),
    ),
  );
  return {
    ...state,
    after: places.at(-1) ?? after,
    repricedEntries: state.repricedEntries + count,
    moved,
    isDone,
  };
}
