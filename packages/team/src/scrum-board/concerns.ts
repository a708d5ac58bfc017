import { batches } from '@tutti/core';
import { Actor } from '@tutti/events';
import { type Expression, type SqlBool, sql } from 'kysely';
import { withWaiting } from './blockers.ts';
import type { Reader } from './context.ts';
import { liveTasks, tasksWaitingFor } from './records/tasks.ts';
import { IS_OPEN, isFinished } from './status.ts';

// Whom the board's work concerns, for a server that tells them.

const TABLES = { task: 'scrum_tasks', story: 'scrum_stories', comment: 'scrum_comments' } as const;

/** A condition for another's query: that a thing is not deleted, and is in one of the projects. */
export function stands(
  type: keyof typeof TABLES,
  id: Expression<string | null>,
  projectIds?: readonly string[],
): Expression<SqlBool> {
  const within = projectIds ? sql`and thing."projectId" in (${sql.join(['', ...projectIds])})` : sql``;
  return sql<SqlBool>`exists (select 1 from ${sql.table(TABLES[type])} as thing
    where thing.id = ${id} and thing.deleted = 0 ${within})`;
}

/** The same for a client: that a comment is shared with it, and so is what it is on. */
export function isSharedComment(id: Expression<string | null>, clientId: string): Expression<SqlBool> {
  return sql<SqlBool>`exists (select 1 from scrum_comments as said join scrum_shares as share using ("itemId")
    where said.id = ${id} and said."sharedWith" = ${clientId} and share."clientId" = ${clientId})`;
}

/** What some tasks, stories and comments say now, by id. */
export async function wordsOf({ db, projects }: Reader, ids: readonly string[]) {
  const work = new Map<string, { title: string; description: string; projectId: string }>();
  const comments = new Map<string, string>();
  for (const some of batches([...new Set(ids)])) {
    for (const table of [TABLES.task, TABLES.story]) {
      const query = db.selectFrom(table).select(['id', 'title', 'description', 'projectId']);
      for (const row of await query.where('id', 'in', some).execute())
        if (projects.includes(row.projectId)) work.set(row.id, row);
    }
    const query = db.selectFrom(TABLES.comment).select(['id', 'text', 'projectId']);
    for (const row of await query.where('id', 'in', some).execute())
      if (projects.includes(row.projectId)) comments.set(row.id, row.text);
  }
  return { work, comments };
}

/** Who made a task or a story, who has it, and who has commented on it. */
export async function involvedIn({ db }: Reader, itemId: string) {
  const task = db.selectFrom('scrum_tasks').select(['assignee', 'agent']).where('id', '=', itemId);
  const made = db
    .selectFrom('scrum_history')
    .select('actor')
    .where((eb) => eb.and({ itemId, version: 1 }));
  const commented = db.selectFrom('scrum_comments').select('actor').where('itemId', '=', itemId);
  const { assignee = null, agent = null } = (await task.executeTakeFirst()) ?? {};
  const actors = (await made.union(commented).execute()).map(({ actor }) => Actor.parse(JSON.parse(actor)));
  return { assignee, agent, actors };
}

const openTasks = (reader: Reader) => liveTasks(reader).where(IS_OPEN);

/** The open tasks that name a blocker. */
export async function heldUpBy(reader: Reader, { projectId, taskId }: { projectId: string; taskId: string }) {
  // Asked for open tasks, SQLite would go through all of the project's instead of the blocked ones.
  return (await tasksWaitingFor(reader, taskId, projectId)).filter((task) => !isFinished(task));
}

/** Those of them that wait for nothing any more. */
export async function freedBy(reader: Reader, blocker: { projectId: string; taskId: string }) {
  const tasks = await heldUpBy(reader, blocker);
  return (await withWaiting(reader, tasks)).filter(({ waitingOn }) => waitingOn.length === 0);
}

/** Those of some tasks that are neither finished nor deleted. */
export async function openAmong(reader: Reader, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  return (await openTasks(reader).select('id').where('id', 'in', ids).execute()).map(({ id }) => id);
}

/** A query for the open tasks that someone has, and that are due between two days. */
export function dueBetween(reader: Reader, first: string, last: string) {
  return openTasks(reader)
    .where('dueDate', '>=', first)
    .where('dueDate', '<=', last)
    .where('assignee', 'is not', null);
}
