import { defineView, type Given, prepared } from '@tutti/core';
import {
  dueBetween,
  freedBy,
  heldUpBy,
  involvedIn,
  isSharedComment,
  openAmong,
  stands,
  wordsOf,
} from './concerns.ts';
import type { Reader } from './context.ts';
import { idBehind } from './keys.ts';
import { findWork } from './lookup.ts';
import { visiblePullRequestsOf } from './pull-requests/links.ts';

const taskWith = prepared((db: Reader['db'], given: Given<{ id: string }>) =>
  db
    .selectFrom('scrum_tasks')
    .select(['id', 'key', 'title', 'projectId', 'storyId', 'sprintId'])
    .select(['status', 'priority', 'assignee', 'agent', 'estimateMinutes', 'version', 'deleted'])
    .where('id', '=', given('id'))
    .compile(),
);

/** Tasks as they are now. A reaction may lag, so it goes by its event instead. */
export const taskView = defineView({
  server: 'scrum-board',
  name: 'tasks',
  queries: (reader: Reader) => ({
    /** By its id, or the key that it was imported under. A deleted one is found too. */
    async find(taskId: string, projectName?: string) {
      const id = await idBehind(reader, 'scrum_tasks', taskId, { field: 'taskId', projectName });
      const row = await taskWith.first(reader.db, { id });
      return row && reader.projects.includes(row.projectId)
        ? { ...row, deleted: row.deleted === 1 }
        : undefined;
    },
  }),
});

/** Whom work concerns, and what it says now. Only `find` and `wordsOf` keep to the reader's projects: the rest is for finding whom to tell. */
export const workView = defineView({
  server: 'scrum-board',
  name: 'work',
  queries: (reader: Reader) => ({
    stands,
    isSharedComment,
    wordsOf: (ids: readonly string[]) => wordsOf(reader, ids),
    find: (named: Parameters<typeof findWork>[1]) => findWork(reader, named),
    involvedIn: (itemId: string) => involvedIn(reader, itemId),
    freedBy: (blocker: { projectId: string; taskId: string }) => freedBy(reader, blocker),
    heldUpBy: (blocker: Parameters<typeof heldUpBy>[1]) => heldUpBy(reader, blocker),
    openAmong: (ids: readonly string[]) => openAmong(reader, ids),
    dueBetween: (first: string, last: string) => dueBetween(reader, first, last),
  }),
});

export const pullRequestView = defineView({
  server: 'scrum-board',
  name: 'pull-requests',
  queries: (reader: Reader) => ({
    /** By task. A deleted task keeps its own. */
    of: (taskIds: readonly string[]) => visiblePullRequestsOf(reader, taskIds),
  }),
});
