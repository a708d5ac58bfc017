import { defineAskingReaction, isHistory, SYSTEM } from '@tutti/core';
import {
  type Actor,
  definitionOf,
  type Envelope,
  eventNames,
  isOneOf,
  taskChanges,
  workOf,
} from '@tutti/events';
import { workView } from '../scrum-board/view.ts';
import type { Board, Tx } from './context.ts';
import { deliver, end, entryOf } from './delivery.ts';
import { join } from './following.ts';
import { KINDS } from './kinds/index.ts';
import { type Ending, handle, type News } from './kinds/kind.ts';
import type { Reader } from './migrations.ts';
import { isSame, personReader, readDirectory, readerOf, rightsOfReader } from './readers.ts';
import { planForTask } from './reminders.ts';
import { maySee } from './sight.ts';

const HEARD = eventNames.filter((name) => KINDS.some(({ tells, ends }) => tells[name] ?? ends?.[name]));

export const tellThoseConcerned = defineAskingReaction({
  on: HEARD,
  when: ({ actor }) => !isHistory(actor),
  effect: 'Tells those whom it concerns, or settles what they were told',
  ask: (event, { read }) => meaningOf(event, read(workView)),
  async run(event, tx: Tx, { endings, news }) {
    for (const { kind, ending } of endings) await end(tx, kind, ending);
    await noteParticipants(tx, event);
    if (news.length > 0) await tell(tx, event, news);
    if (isOneOf(event, taskChanges)) await planForTask(tx, event);
  },
});

async function meaningOf(event: Envelope, board: Board) {
  const endings: { kind: string; ending: Ending }[] = [];
  const news: { kind: string; news: News }[] = [];
  for (const { name: kind, tells, ends } of KINDS) {
    for (const ending of await handle(ends, event, board)) endings.push({ kind, ending });
    for (const each of await handle(tells, event, board)) news.push({ kind, news: each });
  }
  return { endings, news };
}

/** What a workflow does is news to its author too, and what an agent does to its person. */
const isOwnAct = (actor: Actor, reader: Reader) =>
  actor.via !== 'workflow' && isSame(readerOf(actor), reader);

async function tell(tx: Tx, event: Envelope, all: readonly { kind: string; news: News }[]): Promise<void> {
  const directory = await readDirectory(tx);
  const told = new Set<string>();
  for (const { kind, news } of all) {
    const {
      role,
      personal,
      projectId = event.projectId,
    } = { projectId: undefined, ...definitionOf(event.name), ...news.needs };
    const needs = {
      projectId: projectId ?? null,
      server: event.source,
      role,
      personal: Number(personal),
    };
    const entry = entryOf(tx, kind, news, news.isImpersonal ? null : event.actor, needs);

    for (const reader of await news.to(directory, tx.db)) {
      const telling = JSON.stringify([reader.userId, reader.keyId, entry.about]);
      if (told.has(telling) || (!news.isImpersonal && isOwnAct(event.actor, reader))) continue;
      told.add(telling);
      const rights = await rightsOfReader(tx.people, reader);
      if (!rights || !maySee(rights, needs)) continue;
      if (news.invites) await join(tx.db, entry.about, reader);
      await deliver(tx, reader, [entry]);
    }
  }
}

/** Those who are told of nothing, since they did it themselves, follow all the same. */
async function noteParticipants({ db }: Tx, event: Envelope): Promise<void> {
  // A workflow's author has no part in each task that it touches.
  const actor = event.actor.via === 'workflow' ? readerOf(SYSTEM) : readerOf(event.actor);
  if (event.name === 'scrum:comment-added') await join(db, workOf(event.payload).id, actor);
  if (event.name === 'scrum:sharing-changed' && event.payload.sharedWith)
    await join(db, workOf(event.payload).id, actor);
  if (event.name === 'scrum:story-created') await join(db, event.payload.storyId, actor, { isAuthor: true });
  if (!isOneOf(event, taskChanges)) return;
  const { taskId, before, after } = event.payload;
  if (event.name === 'scrum:task-created') await join(db, taskId, actor, { isAuthor: true });
  if (after?.assignee && after.assignee !== before?.assignee)
    await join(db, taskId, personReader(after.assignee));
  if (after?.runId && !before?.runId) await join(db, taskId, actor);
}
