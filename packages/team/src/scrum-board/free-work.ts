import { type Compilable, sql } from 'kysely';
import { withWaiting } from './blockers.ts';
import type { Reader } from './context.ts';
import { parseList } from './records/item.ts';
import { hasLabel, spellingIn } from './records/labels.ts';
import { activeSprint } from './records/sprints.ts';
import { storiesIn } from './records/stories.ts';
import { liveTasks, type Task, tasksIn } from './records/tasks.ts';
import { STORY_ORDER, TASK_ORDER } from './work-order.ts';

const AT_ONCE = 100;

export interface Claimant {
  userId: string;
  /** Null for a person. */
  handle: string | null;
}

export interface Wish extends Claimant {
  projectId: string;
  labels: readonly string[];
}

/** Who a task is meant for, if that is not the claimant. An agent takes what it was given, whoever answers for it. */
export function meantFor(
  { assignee, agent }: Pick<Task, 'assignee' | 'agent'>,
  { userId, handle }: Claimant,
) {
  if (agent !== null && handle !== null) return agent === handle ? undefined : `is given to @${agent}`;
  return assignee !== null && assignee !== userId ? `is assigned to ${assignee}` : undefined;
}

type Read = <Row>(query: Compilable<Row> & { execute: () => Promise<Row[]> }) => Promise<Row[]>;

/**
 * The ids of the first few tasks that are free to claim, and of stories that have no task yet, best first.
 * What was given to the claimant comes before the rest, and within each the active sprint before the backlog.
 */
export async function freeWork(reader: Reader, wish: Wish, readLong: Read): Promise<string[]> {
  const { projectId, userId, handle } = wish;
  const sprint = await activeSprint(reader, projectId);
  const sprintIds = sprint ? [sprint.id, null] : [null];
  const labels = await Promise.all(
    wish.labels.map(async (label) => (await spellingIn(reader, projectId, label)) ?? label),
  );
  const toDoIn = (sprintId: string | null) =>
    tasksIn(reader, projectId, sprintId)
      .where('status', '=', 'todo')
      .where((eb) => eb.and(labels.map(hasLabel)));

  for (const sprintId of handle === null ? [] : sprintIds) {
    const given = await unblocked(reader, toDoIn(sprintId).where('agent', '=', handle), readAtOnce);
    if (given.length > 0) return given.map(({ id }) => id);
  }
  for (const sprintId of sprintIds) {
    const read = sprintId === null ? readLong : readAtOnce;
    const open = toDoIn(sprintId)
      .where('agent', 'is', null)
      .where((eb) => eb('assignee', 'is', null).or('assignee', '=', userId));
    const tasks = await unblocked(reader, open, read);
    const stories = labels.length > 0 ? [] : await read(bareStories(reader, projectId, sprintId));
    const all = [...tasks, ...stories].sort((a, b) => (a.position < b.position ? -1 : 1));
    if (all.length > 0) return all.slice(0, AT_ONCE).map(({ id }) => id);
  }
  return [];
}

export const readAtOnce: Read = (query) => query.execute();

async function unblocked(reader: Reader, tasks: ReturnType<typeof liveTasks>, read: Read) {
  const page = tasks
    .select(['id', 'blockedBy', TASK_ORDER.as('position')])
    .orderBy('position')
    .limit(AT_ONCE);
  for (let after = ''; ; ) {
    const rows = await read(page.where(TASK_ORDER, '>', after));
    const waiting = await withWaiting(
      reader,
      rows.map((row) => ({ ...row, blockedBy: parseList(row.blockedBy) })),
    );
    const free = waiting.filter(({ waitingOn }) => waitingOn.length === 0);
    const last = rows[AT_ONCE - 1];
    if (free.length > 0 || !last) return free;
    after = last.position;
  }
}

function bareStories(reader: Reader, projectId: string, sprintId: string | null) {
  const itsTasks = liveTasks(reader).select('id').where('storyId', '=', sql.ref<string>('scrum_stories.id'));
  return storiesIn(reader, projectId, sprintId)
    .select(['id', STORY_ORDER.as('position')])
    .where('status', '=', 'todo')
    .where((eb) => eb.not(eb.exists(itsTasks)))
    .orderBy('position')
    .limit(AT_ONCE);
}
