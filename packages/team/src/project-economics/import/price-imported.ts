import {
  type Asker,
  defineAskingReaction,
  defineBulkWork,
  defineCall,
  defineReaction,
  insertRows,
  ToolError,
} from '@tutti/core';
import { WorkedBy } from '@tutti/events';
import { group } from 'd3-array';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import { changeSpend, judgeSpend, Moved, measureSpend, tellSpend } from '../costs/spend.ts';
import { moveLabour } from '../costs/totals.ts';
import { among, pricing } from '../rates/pricing.ts';
import { type Labour, placementOf, UNPRICED } from '../reports/attribution.ts';

const Entry = z.object({
  id: z.string(),
  userId: z.string(),
  taskId: z.string().nullable(),
  date: z.string(),
  seconds: z.int(),
  workedBy: WorkedBy,
  billable: z.boolean(),
});
type Entry = z.infer<typeof Entry>;

export const listImportedTime = defineCall({
  server: 'time-tracking',
  tool: 'list-imported-time',
  result: z.object({ entries: z.array(Entry), nextCursor: z.string().nullable() }),
});

/** How many entries the reaction prices itself. */
const AT_ONCE = 200;

const Pricing = z.object({
  projectId: z.string(),
  range: z.object({ firstEntryId: z.string(), lastEntryId: z.string(), cursor: z.string().optional() }),
  moved: Moved,
});
type Pricing = z.infer<typeof Pricing>;

export const priceImportedTime = defineAskingReaction({
  on: ['time:entries-imported'],
  effect: 'Prices all the imported time',
  ask: ({ payload: { projectId, firstEntryId, lastEntryId } }, { ask }) =>
    priceNext({ projectId, range: { firstEntryId, lastEntryId }, moved: [] }, { ask, size: AT_ONCE }),
  async run({ payload: { projectId } }, tx: Tx, commit) {
    const rest = await commit(tx);
    if (rest) await tx.bulk.begin(importPricing, projectId, rest);
  },
});

export const unbookRemovedTime = defineReaction({
  on: ['time:entries-removed'],
  effect: 'Takes the time out of the ledger',
  async run({ payload: { projectId, entryIds } }, tx: Tx) {
    await changeSpend(tx, await tx.projects.get(projectId), async () => {
      await moveLabour(tx.db, among(entryIds), -1);
      await tx.db.deleteFrom('economics_labour').where(among(entryIds)).execute();
    });
  },
});

export const importPricing = defineBulkWork({
  name: 'price-imported-time',
  meanwhile: 'Imported time is being priced, so amounts and hours are not final yet.',
  least: 50,
  state: Pricing,
  slice: priceNext,
  whenDone: judgeSpend,
});

async function priceNext(
  { projectId, range, moved: earlier }: Pricing,
  { ask, size }: Pick<Asker, 'ask'> & { size: number },
) {
  const page = await ask(listImportedTime, { ...range, limit: size });
  if (!page) throw new ToolError('unavailable', 'time-tracking is off, and has the imported entries.');

  return async (tx: Tx): Promise<Pricing | null> => {
    const { moved } = await measureSpend(tx.db, projectId, earlier, () =>
      book(tx.db, projectId, page.entries),
    );
    if (page.nextCursor !== null) return { projectId, range: { ...range, cursor: page.nextCursor }, moved };
    await tellSpend(tx, await tx.projects.get(projectId), moved);
    return null;
  };
}

/** An entry that was edited a moment ago may be in the ledger already, by its own event. */
async function book(db: Db, projectId: string, entries: readonly Entry[]): Promise<void> {
  const scopeOf = (some: readonly Entry[]) => among(some.map(({ id }) => id));
  const booked = await db.selectFrom('economics_labour').select('entryId').where(scopeOf(entries)).execute();
  const fresh = entries.filter(({ id }) => !booked.some(({ entryId }) => entryId === id));
  await insertRows(db, 'economics_labour', await placed(db, projectId, fresh));
  await pricing(db, scopeOf(fresh)).execute();
  await moveLabour(db, scopeOf(fresh), 1);
}

/** Unpriced labour, each piece with its story and sprint. */
async function placed(db: Db, projectId: string, entries: readonly Entry[]): Promise<Labour[]> {
  const labour: Labour[] = [];
  for (const [taskId, ofTask] of group(entries, ({ taskId }) => taskId)) {
    const placeOn = await placementOf(db, { projectId, taskId });
    for (const [date, ofDay] of group(ofTask, ({ date }) => date)) {
      const { storyId, sprintId } = await placeOn(date);
      for (const { id: entryId, userId, seconds, workedBy, billable } of ofDay) {
        labour.push({
          entryId,
          version: 1,
          projectId,
          userId,
          taskId,
          storyId,
          sprintId,
          date,
          seconds,
          workedBy,
          billable: Number(billable),
          runId: null,
          ...UNPRICED,
        });
      }
    }
  }
  return labour;
}
