import type { Envelope } from '@tutti/events';
import type { Caller } from '@tutti/identity';
import {
  type Database,
  groupBy,
  readEvents,
  type Store,
  takenBackAmong,
  tracesWithUndoing,
} from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Registry } from '../registry/registry.ts';
import { select } from './selection.ts';

/** Whether an event, or one that led to it, has been taken back. */
export async function isTakenBack(db: Database, { traceId, seq }: Pick<Envelope, 'traceId' | 'seq'>) {
  if ((await tracesWithUndoing(db, [traceId])).length === 0) return false;
  const trace = await readEvents(db, { traceId, limit: Number.MAX_SAFE_INTEGER });
  const byId = new Map<string | null, Envelope>(trace.map((event) => [event.id, event]));
  const bySpan = groupBy(trace, ({ spanId }) => spanId);

  const causes: Envelope[][] = [];
  for (let link = trace.find((event) => event.seq === seq); link; link = byId.get(link.causeId)) {
    // An event that is no change of its own, such as an alert, follows from the changes of its call.
    causes.push('version' in link.payload ? [link] : (bySpan.get(link.spanId) ?? []));
  }
  const seqs = causes.flat().map((event) => event.seq);
  return (await takenBackAmong(db, seqs)).size > 0;
}

/** How much of each trace's work has been taken back. A trace that stands whole is left out. */
export async function howMuchIsTakenBack(
  store: Store,
  registry: Registry,
  caller: Caller,
  traceIds: readonly string[],
): Promise<Map<string, 'all' | 'some'>> {
  const { db } = store;
  const marks = new Map<string, 'all' | 'some'>();
  for (const traceId of await tracesWithUndoing(db, traceIds)) {
    const selection = await select(store, registry, caller, [traceId]).catch((error: unknown) => {
      // It has grown too large to be taken back any further.
      if (error instanceof ToolError) return undefined;
      throw error;
    });
    const events = selection?.changes.map(({ event }) => event) ?? [];
    const takenBack = await takenBackAmong(
      db,
      events.map(({ seq }) => seq),
    );
    const stands = events.some(({ seq, payload }) => 'version' in payload && !takenBack.has(seq));
    if (!selection || takenBack.size > 0) marks.set(traceId, !selection || stands ? 'some' : 'all');
  }
  return marks;
}
