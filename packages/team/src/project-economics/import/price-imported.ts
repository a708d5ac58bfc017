import { setImmediate as nextTurn } from 'node:timers/promises';
import { defineAskingReaction, defineCall, ToolError } from '@tutti/core';
import { WorkedBy } from '@tutti/events';
import { group } from 'd3-array';
import { z } from 'zod';
import { Pace } from '../../shared/importing/pace.ts';
import type { Db, Tx } from '../context.ts';
import { changeSpend } from '../costs/spend.ts';
import { moveLabour } from '../costs/totals.ts';
import { price, type Scope } from '../rates/pricing.ts';
import { type Labour, placementOf } from '../reports/attribution.ts';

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

export const priceImportedTime = defineAskingReaction({
  on: ['time:entries-imported'],
  effect: 'Prices all the imported time at once',

  async ask({ payload: { firstEntryId, lastEntryId } }, { ask }) {
    const entries: Entry[] = [];
    const range = { firstEntryId, lastEntryId, limit: 5_000 };
    for (let cursor: string | undefined | null; cursor !== null; await nextTurn()) {
      const page = await ask(listImportedTime, { ...range, cursor });
      if (!page) throw new ToolError('unavailable', 'time-tracking is off, and has the imported entries.');
      entries.push(...page.entries);
      cursor = page.nextCursor;
    }
    return entries;
  },

  async run({ payload: { projectId } }, tx: Tx, entries) {
    const { db } = tx;
    const labour = await placed(db, projectId, entries);
    await changeSpend(tx, await tx.projects.get(projectId), async () => {
      for await (const batch of new Pace().over(labour, 2_000)) {
        const scope: Scope = (eb) =>
          eb(
            'entryId',
            'in',
            batch.map(({ entryId }) => entryId),
          );
        await db.insertInto('economics_labour').values(batch).execute();
        await price(db, scope);
        await moveLabour(db, scope, 1);
      }
    });
  },
});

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
          cost: null,
          value: null,
        });
      }
    }
  }
  return labour;
}
