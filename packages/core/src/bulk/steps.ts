import { setTimeout as sleep } from 'node:timers/promises';
import type { EventName } from '@tutti/events';
import { advanceCounter, type Database, insertRows } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { z } from 'zod';
import { defineBulkWork } from '../declare/bulk-work.ts';
import type { TableSet, ToolContext, Transaction } from '../declare/context.ts';
import { coreTables } from '../tables.ts';

/** Up to this many are taken in the call's own transaction. */
const FEW = 50;
const POLL_MS = 100;

interface StepsDefinition<Step, Tables extends TableSet, Published extends EventName> {
  /** Unique across the suite. */
  readonly name: string;
  readonly meanwhile: string;
  /** A step is stored as JSON. */
  readonly step: z.ZodType<Step>;
  /** The call has been answered by now, so this must not refuse. */
  readonly take: (steps: Step[], tx: Transaction<Tables, Published>, projectId: string) => Promise<void>;
}

/**
 * Bulk work for changes that each publish an event, and so cannot be written hidden. A call stages
 * them as steps, and its commit makes them due: before that none is taken, and after it all will be.
 */
export function defineSteps<Step, Tables extends TableSet, Published extends EventName>({
  name,
  meanwhile,
  step,
  take,
}: StepsDefinition<Step, Tables, Published>) {
  type Tx = Transaction<Tables, Published>;

  const work = defineBulkWork({
    name,
    meanwhile,
    least: 4,
    state: z.object({ projectId: z.string(), batch: z.int(), from: z.int() }),
    slice:
      async ({ projectId, batch, from }, { size }) =>
      async (tx: Tx) => {
        const rows = await coreTables(tx.db)
          .deleteFrom('bulk_steps')
          .where('batch', '=', batch)
          .where('position', '<', from + size)
          .returning(['position', 'body'])
          .execute();
        rows.sort((a, b) => a.position - b.position);
        await take(
          rows.map(({ body }) => step.parse(JSON.parse(body))),
          tx,
          projectId,
        );
        if (rows.length === size) return { projectId, batch, from: from + size };
        await coreTables(tx.db).deleteFrom('bulk_batches').where('batch', '=', batch).execute();
        return null;
      },
  });

  /** Opens the staging, and waits until the steps of earlier calls are taken, so that this one plans on their results. */
  async function open(ctx: ToolContext<Tables, Published>) {
    const staging = await ctx.openStaging();
    await staging.sweep(({ db }, size) => sweepSteps(db, size));
    const earlier = coreTables(ctx.db).selectFrom('bulk_work').select('error').where('name', '=', name);
    for (let row = await earlier.executeTakeFirst(); row; row = await earlier.executeTakeFirst()) {
      if (row.error !== null) throw new ToolError('unavailable', `${meanwhile} It is held up: ${row.error}`);
      await sleep(POLL_MS, undefined, { signal: ctx.signal });
    }

    let takenAtOnce = 0;
    /** Gives what the call's transaction must do to make the steps due. */
    async function stage(projectId: string, steps: readonly Step[]): Promise<(tx: Tx) => Promise<void>> {
      if (takenAtOnce + steps.length <= FEW) {
        takenAtOnce += steps.length;
        return (tx) => take([...steps], tx, projectId);
      }
      const batch = await staging.write(({ db }) => advanceCounter(db, 'bulk_batches'));
      let position = 0;
      await staging.writeInSlices(steps, ({ db }, slice) => {
        const rows = slice.map((each) => ({ batch, position: position++, body: JSON.stringify(each) }));
        return insertRows(coreTables(db), 'bulk_steps', rows);
      });
      return async (tx) => {
        await coreTables(tx.db).insertInto('bulk_batches').values({ batch }).execute();
        await tx.bulk.begin(work, projectId, { projectId, batch, from: 0 });
      };
    }
    return { ...staging, stage };
  }

  return { ...work, open };
}

/** Deletes some steps that never became due, and says whether there were any. */
async function sweepSteps(connection: Database, size: number): Promise<boolean> {
  const db = coreTables(connection);
  const last = await db
    .selectFrom('bulk_steps')
    .select(['batch', 'position'])
    .where('batch', 'not in', db.selectFrom('bulk_batches').select('batch'))
    .orderBy('batch', 'desc')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last) return false;
  await db
    .deleteFrom('bulk_steps')
    .where('batch', '=', last.batch)
    .where('position', '>', last.position - size)
    .execute();
  return true;
}
