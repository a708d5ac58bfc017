import { setTimeout as sleep } from 'node:timers/promises';
import type { EventName } from '@tutti/events';
import { insertRows } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import { type BulkWork, type WhenDone } from '../declare/bulk-work.ts';
import type { TableSet, ToolContext, Transaction } from '../declare/context.ts';
import { type CoreTables } from '../tables.ts';
import { defineSweeper } from './sweeper.ts';

/** Up to this many are taken in the call's own transaction. */
const FEW = 50;
const POLL_MS = 250;

const Position = z.object({ projectId: z.string(), batch: z.int(), from: z.int() });

interface StepsDefinition<Step, Tables extends TableSet, Published extends EventName> {
  /** Unique across the suite. */
  readonly name: string;
  readonly meanwhile: string;
  readonly whenDone?: WhenDone<Tables, Published>;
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
  whenDone,
}: StepsDefinition<Step, Tables, Published>) {
  type Tx = Transaction<Tables, Published>;

  const work: BulkWork<typeof Position, Published> = {
    name,
    meanwhile,
    least: 2,
    state: Position,
    prepare:
      async (stored, { size }) =>
      async (open) => {
        const { projectId, batch, from } = Position.parse(stored);
        const { db } = open<CoreTables>();
        const rows = await db
          .deleteFrom('bulk_steps')
          .where('batch', '=', batch)
          .where((eb) => eb.between('position', from, from + size - 1))
          .returning(['position', 'body'])
          .execute();
        const steps = rows
          .toSorted((a, b) => a.position - b.position)
          .map(({ body }) => step.parse(JSON.parse(body)));
        await take(steps, open<Tables>(), projectId);
        return rows.length === size ? { projectId, batch, from: from + size } : null;
      },
    finish: async (open, projectId) => whenDone?.(open<Tables>(), projectId),
  };

  /** Opens the staging, and waits until the steps of earlier calls are taken, so that this one plans on their results. */
  async function openFor(ctx: ToolContext<Tables, Published>) {
    const staging = await ctx.openStaging<CoreTables>();
    await staging.sweep(({ db }, size) => sweepSteps(db, size));
    for (;;) {
      const earlier = await staging.write(({ db }) =>
        db.selectFrom('bulk_work').select('error').where('name', '=', name).executeTakeFirst(),
      );
      if (!earlier) break;
      if (earlier.error !== null)
        throw new ToolError('unavailable', `${meanwhile} It is held up: ${earlier.error}`);
      await sleep(POLL_MS, undefined, { signal: ctx.signal });
    }

    let takenAtOnce = 0;
    /** Gives what the call's transaction must do to make the steps due. */
    async function stage(steps: readonly Step[], projectId: string): Promise<(tx: Tx) => Promise<void>> {
      if (takenAtOnce + steps.length <= FEW) {
        takenAtOnce += steps.length;
        return (tx) => take([...steps], tx, projectId);
      }
      const { number: batch } = await staging.reserve('BATCH');
      let position = 0;
      await staging.writeInSlices(steps, (tx, slice) => {
        const rows = slice.map((each) => ({ batch, position: position++, body: JSON.stringify(each) }));
        return insertRows(tx.db, 'bulk_steps', rows);
      });
      return (tx) => tx.bulk.begin(work, projectId, { projectId, batch, from: 0 });
    }
    return { reserve: staging.reserve, stage };
  }

  return { ...work, open: openFor };
}

export const stepSweeper = defineSweeper<CoreTables>({
  name: 'sweep-staged-steps',
  find: (db) => db.selectFrom('bulk_steps').select('batch').limit(1).executeTakeFirst(),
  sweep: sweepSteps,
});

/** Deletes some steps that never became due, and says whether there were any. */
async function sweepSteps(db: Kysely<CoreTables>, size: number): Promise<boolean> {
  const works = await db.selectFrom('bulk_work').select('state').execute();
  const due = new Set(works.map(({ state }) => Position.safeParse(JSON.parse(state)).data?.batch));
  const highest = db
    .selectFrom('bulk_steps')
    .select(['batch', 'position'])
    .orderBy('batch', 'desc')
    .orderBy('position', 'desc')
    .limit(1);

  let last = await highest.executeTakeFirst();
  while (last && due.has(last.batch)) last = await highest.where('batch', '<', last.batch).executeTakeFirst();
  if (!last) return false;
  await db
    .deleteFrom('bulk_steps')
    .where('batch', '=', last.batch)
    .where('position', '>', last.position - size)
    .execute();
  return true;
}
