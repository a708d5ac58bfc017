import { defineBulkWork, defineCatchAll, prepared, visibleEvents } from '@tutti/core';
import type { Envelope } from '@tutti/events';
import { z } from 'zod';
import { unmet } from './conditions.ts';
import type { Db, Tx } from './context.ts';
import { Definition } from './definition.ts';
import { lapseApprovals, waitingRuns } from './lapsing.ts';
import { beginRun } from './runs.ts';
import { triggerData, triggeringEvents } from './triggers.ts';
import { liveWorkflows, toWorkflow } from './workflows.ts';

/** Up to this many runs begin in the reaction itself. */
const AT_ONCE = 4;

export const startWorkflows = defineCatchAll({
  effect: 'Starts the workflows that it matches',

  async select(db: Db) {
    const triggers = await listening(db);
    const waiting = new Set((await waitingTraces.all(db)).map(({ traceId }) => traceId));
    return (event) =>
      waiting.has(event.undoes?.traceId ?? '') || triggers.some((trigger) => isSetOff(trigger, event));
  },

  async run(event, tx: Tx) {
    if (event.undoes) await lapseApprovals(tx, { traceId: event.undoes.traceId });
    const ids = (await listening(tx.db)).filter((trigger) => isSetOff(trigger, event)).map(({ id }) => id);
    if (ids.length === 0) return;
    // None may overtake those that are waiting, since a workflow's runs act in the order of their causes.
    if (ids.length > AT_ONCE || (await tx.bulk.isUnderWay(null)))
      await tx.bulk.begin(startManyRuns, null, { seq: event.seq, ids });
    else await startRuns(tx, event, ids);
  },
});

export const startManyRuns = defineBulkWork({
  name: 'start-runs',
  meanwhile: 'Many workflows were set off at once, and some of their runs are yet to begin.',
  least: 1,
  state: z.object({ seq: z.int(), ids: z.array(z.string()) }),
  slice:
    async ({ seq, ids }, { size }) =>
    async (tx: Tx) => {
      const event = await tx.history.event(seq);
      await startRuns({ ...tx, now: new Date(event.at) }, event, ids.slice(0, size));
      return ids.length > size ? { seq, ids: ids.slice(size) } : null;
    },
});

async function startRuns(tx: Tx, event: Envelope, ids: readonly string[]): Promise<void> {
  const rows = await liveWorkflows(tx.db)
    .selectAll()
    .where('id', 'in', ids)
    .where('active', '=', 1)
    .execute();
  for (const workflow of rows.map(toWorkflow)) {
    // A workflow knows no more of an event than its author may, with the rights that they have now.
    const author = await tx.people.asCaller({ id: workflow.author, via: 'workflow' }, workflow.keyId);
    const [seen] = author ? visibleEvents(author, [event]) : [];
    if (!seen || !isSetOff(workflow, seen)) continue;
    const { id: causeId, seq, projectId } = seen;
    await beginRun(tx, workflow, { trigger: 'event', ...triggerData(seen), causeId, seq, projectId });
  }
}

const waitingTraces = prepared((db: Db) => waitingRuns(db).select('traceId').compile());

const withTriggers = prepared((db: Db) =>
  liveWorkflows(db)
    .select(['id', 'sinceSeq', 'definition'])
    .where('active', '=', 1)
    .where('triggerEvent', 'is not', null)
    .compile(),
);

interface Trigger {
  id: string;
  sinceSeq: number;
  definition: Definition;
}

/** By their JSON, the definitions that were last listening. Checking them all anew for each event would slow every write. */
let checked = new Map<string, Definition>();

async function listening(db: Db): Promise<Trigger[]> {
  const rows = await withTriggers.all(db);
  const earlier = checked;
  checked = new Map();
  return rows.map((row) => {
    const definition = earlier.get(row.definition) ?? Definition.parse(JSON.parse(row.definition));
    checked.set(row.definition, definition);
    return { ...row, definition };
  });
}

function isSetOff(
  { definition: { triggerEvent, triggerConditions = {} }, sinceSeq }: Trigger,
  event: Envelope,
): boolean {
  return (
    triggerEvent !== undefined &&
    event.seq > sinceSeq &&
    triggeringEvents(triggerEvent).includes(event.name) &&
    unmet(triggerConditions, triggerData(event)).length === 0
  );
}
