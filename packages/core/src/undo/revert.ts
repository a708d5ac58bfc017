import type { EventName } from '@tutti/events';
import { checkMayCall } from '@tutti/identity';
import { type RestoredVersions, takenBackAmong, type WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Clock } from '../calendar.ts';
import { openTransaction } from '../context/transaction.ts';
import { type RevertReport } from '../declare/revert-report.ts';
import { AlreadyUndone, type Open, PartlyUndone, type UndoLot } from '../declare/undo.ts';
import type { Registry } from '../registry/registry.ts';
import { OpenSpan } from '../trace/open-span.ts';
import { inLots } from './lots.ts';
import { type AskEveryone, objectionsTo } from './objections.ts';
import { reporter } from './report.ts';
import { type Change, type Part, select } from './selection.ts';
import { ifSameVersion, versionsOf } from './versions.ts';

interface Parts {
  registry: Registry;
  clock: Clock;
  /** The call that asks for it. Each compensation is a call under this one. */
  span: OpenSpan;
}

/** What all the changes of one undoing share, so that it is read once. */
interface Known {
  askEveryone: AskEveryone;
  versions: RestoredVersions;
  /** Those that have been found to take changes. */
  openProjects: Set<string>;
}

type Verdict = 'reverted' | 'nothing' | PartlyUndone | ToolError;

const isDone = (verdict: Verdict | undefined) => verdict === 'reverted' || verdict instanceof PartlyUndone;

/** Takes traces back in one transaction. */
export async function revert(
  scope: WriteScope,
  parts: Parts,
  traceIds: readonly string[],
  part: Part,
): Promise<RevertReport> {
  const { registry, clock, span } = parts;
  const { changes, irreversible, rest } = await select(scope.db, registry, span.caller, traceIds, part);
  const line = await reporter(() => openTransaction(scope, span, clock()));
  const lines = [];
  for (const change of changes) lines.push({ change, item: await line.change(change) });

  const verdicts = await compensate(scope, parts, changes);
  return {
    dryRun: false,
    reverted: lines.filter(({ change }) => isDone(verdicts.get(change))).map(({ item }) => item),
    conflicts: lines.flatMap(({ change, item }) => {
      const verdict = verdicts.get(change);
      if (verdict instanceof PartlyUndone) return verdict.left.map((left) => ({ ...item, ...left }));
      return verdict instanceof ToolError ? { ...item, reason: verdict.reason } : [];
    }),
    irreversible: irreversible.map((done) => line.irreversible(done)),
    rest,
  };
}

/**
 * Newest first. One change may have to wait for an older one: carried-over work goes back only once
 * its sprint has reopened. So what was refused is tried again, for as long as a pass gets anywhere.
 */
async function compensate(scope: WriteScope, parts: Parts, changes: readonly Change[]) {
  const known: Known = {
    askEveryone: await objectionsTo(scope.db, parts.registry, parts.span.caller, changes),
    versions: await versionsOf(scope.db, changes),
    openProjects: new Set(),
  };
  const read: Open = () => openTransaction(scope, parts.span, parts.clock());
  const takenBack = await takenBackAmong(
    scope.db,
    changes.map(({ event }) => event.seq),
  );
  const verdicts = new Map<Change, Verdict>();

  for (let pending = changes, before = Infinity; pending.length < before; ) {
    before = pending.length;
    const held = new Map<string, ToolError>();
    const refused: Change[] = [];
    await inLots(pending, read, async (change, lot) => {
      const { event, compensation } = change;
      const { thing } = compensation;
      const verdict = takenBack.has(event.seq)
        ? new AlreadyUndone(thing)
        : (held.get(thing) ?? (await takeBack(scope, parts, change, known, lot)));
      verdicts.set(change, verdict);
      if (verdict === 'reverted' && event.undoes) takenBack.delete(event.undoes.seq);
      if (!(verdict instanceof ToolError) || verdict instanceof AlreadyUndone) return;
      // While a newer change to a thing stands, its older ones do too.
      held.set(thing, verdict);
      refused.push(change);
    });
    pending = refused;
  }

  const done = changes.filter((change) => isDone(verdicts.get(change)));
  const unsettled = new Map(done.map((change) => [change.compensation.settles, change]));
  unsettled.delete(undefined);
  await inLots([...unsettled.values()], read, (change, lot) =>
    attempt(scope, parts, change, lot, (_, open) => change.compensation.settle(open)),
  );
  await known.versions.write(scope.db);
  return verdicts;
}

function takeBack(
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
async function attempt<Result>(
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
