import type { Envelope } from '@tutti/events';
import { type Caller, seesServer } from '@tutti/identity';
import { type Database, readEvents, takenBackAmong } from '@tutti/store';
import { type Server, subscriptionsOf } from '../declare/server.ts';
import type { Open } from '../declare/undo.ts';
import { readCursor } from '../reactions/cursor.ts';
import type { Registry } from '../registry/registry.ts';
import { coreTables } from '../tables.ts';
import { type Change, compensationFor } from './selection.ts';

const PAGE = 1_000;

/** Says what is built on a change, if anything is. */
export type AskEveryone = (change: Change, open: Open) => Promise<string | undefined>;

/**
 * Every server has its say, running or not. One that is behind cannot know what it would have built,
 * so it objects for each thing that the events which it has yet to handle speak of.
 */
export async function objectionsTo(
  db: Database,
  registry: Registry,
  caller: Caller,
  changes: readonly Change[],
  ownTraceIds: ReadonlySet<string>,
): Promise<AskEveryone> {
  const voices: { server: Server; unheard: Map<unknown, number> }[] = [];
  for (const server of registry.all) {
    const concerning = changes.filter(({ event }) => mayObject(server, event));
    if (concerning.length === 0) continue;
    const events = await unhandled(db, server, concerning.at(-1)?.event.seq ?? 0);
    const foreign = events.filter(({ traceId, undoes }) => !ownTraceIds.has(traceId) && !undoes);
    voices.push({ server, unheard: await lastMentions(db, registry, foreign) });
  }

  return async ({ event, compensation: { thing } }, open) => {
    for (const { server, unheard } of voices.filter((voice) => mayObject(voice.server, event))) {
      for (const objection of server.objections) {
        const reason = await objection.check(event, open);
        if (reason) return seesServer(caller, server.name) ? reason : `Other work is built on ${thing}.`;
      }
      if ((unheard.get(thing) ?? 0) > event.seq)
        return `${server.name} has yet to catch up with later work on ${thing}, and may build on it.`;
    }
    return undefined;
  };
}

function mayObject({ objections }: Server, { name }: Envelope): boolean {
  return objections.some(({ on }) => on.includes(name));
}

/** The events after `since` that a server has not reacted to: those it has parked, and those past its cursor. */
async function unhandled(db: Database, server: Server, since: number): Promise<Envelope[]> {
  const events: Envelope[] = [];
  const parked = coreTables(db).selectFrom('parked_events').select('seq').where('server', '=', server.name);
  for (const { seq } of await parked.where('seq', '>', since).orderBy('seq').execute())
    events.push(...(await readEvents(db, { after: seq - 1, limit: 1 })));

  const names = subscriptionsOf(server);
  let after: number | undefined = Math.max(since, await readCursor(db, server.name));
  while (after !== undefined) {
    const page: Envelope[] = await readEvents(db, { after, names, limit: PAGE });
    events.push(...page);
    after = page[PAGE - 1]?.seq;
  }
  return events;
}

/** The last event that speaks of each id. A change to the thing itself is left to its version. */
async function lastMentions(db: Database, registry: Registry, events: readonly Envelope[]) {
  const takenBack = await takenBackAmong(
    db,
    events.map(({ seq }) => seq),
  );
  const mentions = new Map<unknown, number>();
  for (const event of events.filter(({ seq }) => !takenBack.has(seq))) {
    const compensation = compensationFor(event, registry);
    const changed = typeof compensation === 'object' && compensation.thing;
    for (const value of Object.values(event.payload)) if (value !== changed) mentions.set(value, event.seq);
  }
  return mentions;
}
