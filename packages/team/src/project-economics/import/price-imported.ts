import { type Asker, defineAskingReaction, defineBulkWork, defineReaction, ToolError } from '@tutti/core';
import { z } from 'zod';
import { entryNumberOf } from '../../shared/entry-number.ts';
import { importedTimeView } from '../../time-tracking/view.ts';
import type { Tx } from '../context.ts';
import { changeSpend, judgeSpend, Moved, measureSpend, tellSpend } from '../costs/spend.ts';
import { moveLabour } from '../costs/totals.ts';
import { among } from '../rates/pricing.ts';
import { bookImported } from './book-imported.ts';

/** How many entries the reaction prices itself. */
const AT_ONCE = 200;

/** `first` and `last` are the numbers of the entries that are left. */
const Pricing = z.object({ projectId: z.string(), first: z.int(), last: z.int(), moved: Moved });
type Pricing = z.infer<typeof Pricing>;

export const priceImportedTime = defineAskingReaction({
  on: ['time:entries-imported'],
  effect: 'Prices all the imported time',
  ask: ({ payload: { projectId, firstEntryId, lastEntryId } }, { read }) =>
    priceNext(
      { projectId, first: entryNumberOf(firstEntryId), last: entryNumberOf(lastEntryId), moved: [] },
      { read, size: AT_ONCE },
    ),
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
  { projectId, first, last, moved: earlier }: Pricing,
  { read, size }: Pick<Asker, 'read'> & { size: number },
) {
  const through = Math.min(first + size - 1, last);
  const entries = read(importedTimeView)?.entries(projectId, first, through);
  if (!entries) throw new ToolError('unavailable', 'time-tracking is off, and has the imported entries.');

  return async (tx: Tx): Promise<Pricing | null> => {
    const { moved } = await measureSpend(tx.db, projectId, earlier, () =>
      bookImported(tx.db, projectId, entries),
    );
    if (through < last) return { projectId, first: through + 1, last, moved };
    await tellSpend(tx, await tx.projects.get(projectId), moved);
    return null;
  };
}
