import { hash } from 'node:crypto';
import { type Given, prepared, type RunClues } from '@tutti/core';
import { sql } from 'kysely';
import type { Db, Tx } from '../context.ts';
import { type Run, readRun } from './run.ts';

export interface Clues extends RunClues {
  /** From `callPrint`: it matches a call to the hook that announced it, where the client gives no id for that. */
  readonly call?: string | undefined;
  /** The question that the call waits for. */
  readonly questionId?: string | undefined;
}

/** A hook's announcement may wait this long for its call, as a person may have to permit that first. */
const ANNOUNCEMENT_LIFE_MS = 3_600_000;
/** A client that names no conversation is taken to go on with its last one, if that ended this recently. */
const CONVERSATION_GAP_MS = 30 * 60_000;

/** Clients choose their names, so only a digest is kept. */
const nameOf = (kind: 'run' | 'connection' | 'use' | 'call', given: string) =>
  `${kind}:${hash('sha256', given, 'base64url')}`;

export function callPrint(tool: string, args: object): string {
  const sorted = Object.entries(args).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return hash('sha256', JSON.stringify([tool, sorted]), 'base64url');
}

const runNamed = prepared((db: Db, given: Given<{ keyId: string; name: string }>) =>
  db
    .selectFrom('agent_run_names as names')
    .innerJoin('agent_runs as runs', 'runs.id', 'names.runId')
    .selectAll('runs')
    .where('names.keyId', '=', given('keyId'))
    .where('name', '=', given('name'))
    .compile(),
);

const announced = prepared((db: Db, given: Given<{ keyId: string; name: string }>) =>
  db
    .selectFrom('agent_announcements')
    .select('runId')
    .where('keyId', '=', given('keyId'))
    .where('name', '=', given('name'))
    .orderBy('at')
    .compile(),
);

const liveAsker = prepared((db: Db, given: Given<{ keyId: string; questionId: string }>) =>
  db
    .selectFrom('agent_questions as questions')
    .innerJoin('agent_runs as runs', 'runs.id', 'questions.runId')
    .selectAll('runs')
    .where('questions.id', '=', given('questionId'))
    .where('runs.keyId', '=', given('keyId'))
    .where('runs.status', 'in', ['working', 'waiting', 'stopped'])
    .compile(),
);

const runsOfKey = (db: Db, given: Given<{ keyId: string }>) =>
  db.selectFrom('agent_runs').selectAll().where('keyId', '=', given('keyId')).limit(sql.lit(1));

/** Only calls with no clue reach a run with no name. Once stopped, they must not slip into a later run. */
const isStoppedAndNameless = sql`status = 'stopped' and not exists (select 1 from agent_run_names where "runId" = agent_runs.id)`;

const latestOpen = prepared((db: Db, given: Given<{ keyId: string }>) =>
  runsOfKey(db, given)
    .where('status', 'in', ['working', 'waiting', 'stopped'])
    .orderBy(isStoppedAndNameless, 'desc')
    .orderBy('number', 'desc')
    .compile(),
);

const latestEnded = prepared((db: Db, given: Given<{ keyId: string }>) =>
  runsOfKey(db, given).where('status', 'in', ['lost', 'finished']).orderBy('number', 'desc').compile(),
);

export interface Found {
  /** Undefined if the clues name a run that has yet to be opened. */
  run: Run | undefined;
  /** The names that should lead to it from now on, and do not yet. */
  unbound: string[];
  /** An announcement that this uses up. */
  spent?: string | undefined;
}

/** By the first clue that there is: a name or conversation, a hook's announcement, the connection, or else the key alone. */
export async function findRun(db: Db, keyId: string, clues: Clues, now: Date): Promise<Found> {
  const { name, conversationId, toolUseId, connectionId, call, questionId } = clues;
  if (name !== undefined) return byName(db, keyId, nameOf('run', name));

  const connection = connectionId === undefined ? undefined : nameOf('connection', connectionId);
  const bound = connection === undefined ? undefined : await runNamed.first(db, { keyId, name: connection });
  const binding = (found: Found): Found =>
    connection && (!bound || bound.id !== found.run?.id)
      ? { ...found, unbound: [...found.unbound, connection] }
      : found;
  if (conversationId !== undefined) return binding(await byName(db, keyId, nameOf('run', conversationId)));

  const announcement = toolUseId ? nameOf('use', toolUseId) : connection && call && nameOf('call', call);
  const announcers = announcement
    ? (await announced.all(db, { keyId, name: announcement })).map(({ runId }) => runId)
    : [];
  // Two copies of a client may have announced the very same call.
  const announcer = announcers.find((id) => id === bound?.id) ?? announcers[0];
  if (announcer)
    return binding({
      run: await readRun(db, announcer),
      unbound: [],
      spent: toolUseId ? undefined : announcement,
    });
  // A restart ends an agent's connection. Its question leads the new one back to its run.
  const asker =
    questionId && !bound?.heldSince ? await liveAsker.first(db, { keyId, questionId }) : undefined;
  if (connection || asker) return binding({ run: asker ?? bound, unbound: [] });

  const run = (await latestOpen.first(db, { keyId })) ?? (await latestEnded.first(db, { keyId }));
  const isOver = run?.status === 'finished' && now.getTime() - Date.parse(run.seenAt) > CONVERSATION_GAP_MS;
  return { run: isOver ? undefined : run, unbound: [] };
}

async function byName(db: Db, keyId: string, name: string): Promise<Found> {
  const run = await runNamed.first(db, { keyId, name });
  return { run, unbound: run ? [] : [name] };
}

/** Makes what led to `found` lead to `run`, which may be the next of its conversation. */
export async function bind(
  { db }: Tx,
  { run: earlier, unbound, spent }: Found,
  { id: runId, keyId }: Run,
): Promise<void> {
  if (spent && earlier)
    await db
      .deleteFrom('agent_announcements')
      .where((eb) => eb.and({ keyId, name: spent, runId: earlier.id }))
      .execute();
  if (earlier && earlier.id !== runId) {
    await db.updateTable('agent_run_names').set({ runId }).where('runId', '=', earlier.id).execute();
    await db
      .updateTable('agent_announcements')
      .set({ runId })
      .where((eb) => eb.and({ keyId, runId: earlier.id }))
      .execute();
  }
  for (const name of unbound) {
    await db
      .insertInto('agent_run_names')
      .values({ keyId, name, runId })
      .onConflict((taken) => taken.columns(['keyId', 'name']).doUpdateSet({ runId }))
      .execute();
  }
}

export async function announce(
  { db, now }: Tx,
  { id: runId, keyId }: Run,
  { toolUseId, call }: Clues,
): Promise<void> {
  const name = toolUseId ? nameOf('use', toolUseId) : call && nameOf('call', call);
  if (!name) return;
  const stale = new Date(now.getTime() - ANNOUNCEMENT_LIFE_MS).toISOString();
  await db.deleteFrom('agent_announcements').where('keyId', '=', keyId).where('at', '<', stale).execute();
  await db
    .insertInto('agent_announcements')
    .values({ keyId, name, runId, at: now.toISOString() })
    .onConflict((taken) => taken.doNothing())
    .execute();
}
