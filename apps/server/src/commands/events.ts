import { pipeline } from 'node:stream/promises';
import {
  type Caller,
  EventPattern,
  eventsMatching,
  type Suite,
  visibleEvents,
  withoutDeletedWords,
} from '@tutti/core';
import type { EventName } from '@tutti/events';
import { codeOf, readEventPage } from '@tutti/store';
import { localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';
import { stopRequested } from './signals.ts';

const BATCH = 1_000;

interface Selection {
  names: readonly EventName[] | undefined;
  after: number;
  follow?: boolean;
}

export async function events(pattern: string, options: WorkspaceOptions & Omit<Selection, 'names'>) {
  await using workspace = await openWorkspace(options);
  const matching = EventPattern.safeParse(pattern).success ? eventsMatching(pattern) : [];
  if (matching.length === 0)
    throw new Error(`No kind of event matches "${pattern}". Try a glob such as "scrum:*".`);
  // The whole log may hold the events of a plugin that is gone.
  const names = pattern === '*' ? undefined : matching;

  const { suite } = workspace;
  await suite.settle();
  const lines = eventLines(suite, await localCaller(suite, 'cli'), { ...options, names });
  await pipeline(lines, process.stdout, { end: false }).catch((error: unknown) => {
    // The reader has had enough, as `head` does.
    if (codeOf(error) !== 'EPIPE') throw error;
  });
}

async function* eventLines(suite: Suite, caller: Caller, { names, after, follow }: Selection) {
  let stopped = false;
  let wake = () => {};
  suite.bus.subscribePattern('*', () => wake());
  if (follow) {
    void stopRequested().then(() => {
      stopped = true;
      wake();
    });
  }
  // Nothing else keeps the process alive while it waits: the store's watchers do not.
  using _waiting = setInterval(() => {}, 3_600_000);

  for (let position = after; !stopped; ) {
    const news = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const { items: batch, hasMore } = await readEventPage(suite.store.db, {
      after: position,
      names,
      limit: BATCH,
    });
    const current = await suite.access.current(caller);
    position = batch.at(-1)?.seq ?? position;
    const events = await withoutDeletedWords(suite.store.db, visibleEvents(current, batch));
    for (const event of events) yield `${JSON.stringify(event)}\n`;
    if (hasMore) continue;
    if (!follow) return;
    await news;
  }
}
