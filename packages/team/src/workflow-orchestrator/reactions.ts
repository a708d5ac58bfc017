import { defineCatchAll, prepared, visibleEvents } from '@tutti/core';
import type { Envelope } from '@tutti/events';
import { unmet } from './conditions.ts';
import type { Db, Tx } from './context.ts';
import { lapseApprovals, waitingRuns } from './lapsing.ts';
import { beginRun } from './runs.ts';
import { triggerData, triggeringEvents } from './triggers.ts';
import { liveWorkflows, toWorkflow, type Workflow } from './workflows.ts';

export const startWorkflows = defineCatchAll({
  effect: 'Starts the workflows that it matches',

  async select(db: Db) {
    const workflows = await listening(db);
    const waiting = new Set((await waitingTraces.all(db)).map(({ traceId }) => traceId));
    return (event) =>
      waiting.has(event.undoes?.traceId ?? '') || workflows.some((workflow) => isSetOff(workflow, event));
  },

  async run(event, tx: Tx) {
    if (event.undoes) await lapseApprovals(tx, { traceId: event.undoes.traceId });
    for (const workflow of await listening(tx.db)) {
      // A workflow knows no more of an event than its author may, with the rights that they have now.
      const author = await tx.people.asCaller({ id: workflow.author, via: 'workflow' }, workflow.keyId);
      const [seen] = author ? visibleEvents(author, [event]) : [];
      if (!seen || !isSetOff(workflow, seen)) continue;
      const { id: causeId, seq, projectId } = seen;
      await beginRun(tx, workflow, { trigger: 'event', ...triggerData(seen), causeId, seq, projectId });
    }
  },
});

const waitingTraces = prepared((db: Db) => waitingRuns(db).select('traceId').compile());

const withTriggers = prepared((db: Db) =>
  liveWorkflows(db).selectAll().where('active', '=', 1).where('triggerEvent', 'is not', null).compile(),
);

async function listening(db: Db): Promise<Workflow[]> {
  return (await withTriggers.all(db)).map(toWorkflow);
}

function isSetOff(
  { definition: { triggerEvent, triggerConditions = {} }, sinceSeq }: Workflow,
  event: Envelope,
): boolean {
  return (
    triggerEvent !== undefined &&
    event.seq > sinceSeq &&
    triggeringEvents(triggerEvent).includes(event.name) &&
    unmet(triggerConditions, triggerData(event)).length === 0
  );
}
