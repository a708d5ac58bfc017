import type { EventName } from '@tutti/events';
import { checkMayCall } from '@tutti/identity';
import type { RestoredVersions, WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Clock } from '../calendar.ts';
import { openTransaction } from '../context/transaction.ts';
import { type Open, PartlyUndone, type UndoLot } from '../declare/undo.ts';
import type { Registry } from '../registry/registry.ts';
import { OpenSpan } from '../trace/open-span.ts';
import type { AskEveryone } from './objections.ts';
import type { Change } from './selection.ts';
import { ifSameVersion } from './versions.ts';

export interface Parts {
  registry: Registry;
  clock: Clock;
  /** The call that asks for it. Each compensation is a call under this one. */
  span: OpenSpan;
}

/** What the changes of one pass share, so that it is read once. */
export interface Known {
  askEveryone: AskEveryone;
  versions: RestoredVersions;
  /** Those that have been found to take changes. */
  openProjects: Set<string>;
}

export type Verdict = 'reverted' | 'nothing' | PartlyUndone | ToolError;

/** Takes one change back, if the caller may and nothing has happened to its thing since. */
export function compensate(
  scope: WriteScope,
  parts: Parts,
  change: Change,
  { askEveryone, versions, openProjects }: Known,
  lot: UndoLot | undefined,
): Promise<Verdict> {
  const { registry, span } = parts;
  const { caller } = span;
  const { event, compensation } = change;
  return attempt(scope, parts, change, lot, async (inner, open) => {
    registry.server(event.source);
    checkMayCall(caller, event.source, { ...compensation, perProject: true });
    if (event.actor.id !== caller.actor.id && caller.role !== 'admin')
      throw new ToolError('forbidden', 'Someone else did this. Only they or an admin may take it back.');
    if (caller.actor.agent && event.actor.agent !== caller.actor.agent)
      throw new ToolError('forbidden', 'An agent may take back only its own work.');
    // An archived project takes no change, and so no undoing either.
    if (event.projectId && !openProjects.has(event.projectId))
      openProjects.add((await open().projects.resolve(undefined, event.projectId)).id);

    const result = await ifSameVersion(versions, change, open, async () => {
      const objection = await askEveryone(change, open);
      if (objection) throw new ToolError('conflict', objection);
      return compensation.run(open);
    });
    for (const published of inner.events) published.undoes = { seq: event.seq, traceId: event.traceId };
    return result === 'nothing' || result instanceof PartlyUndone ? result : 'reverted';
  });
}

/** Runs a compensation's work as a call of its own, and gives its refusal. A fault is thrown, and undoes the whole undoing. */
export async function attempt<Result>(
  scope: WriteScope,
  { clock, span: parent }: Parts,
  { event, compensation }: Change,
  lot: UndoLot | undefined,
  work: (inner: WriteScope, open: Open<EventName>) => Promise<Result>,
): Promise<Result | ToolError> {
  const span = new OpenSpan({
    clock,
    caller: parent.caller,
    parent,
    server: event.source,
    name: compensation.name,
  });
  span.arguments = { eventSeq: event.seq };
  const join: UndoLot['join'] = lot?.join ?? ((tx) => tx);
  const outcome = await scope[lot ? 'attemptUnguarded' : 'attempt'](async (inner) => {
    const result = await work(inner, () => join(openTransaction(inner, span, clock())));
    if (inner.events.length > 0) inner.spans.push(span.end());
    return result;
  });
  if (outcome.status === 'fulfilled') return outcome.value;
  if (outcome.reason instanceof ToolError) return outcome.reason;
  throw outcome.reason;
}
