import { batches, ToolError } from '@tutti/core';
import type { Reader } from './context.ts';
import { findTask, inProject } from './lookup.ts';
import { parseList } from './records/item.ts';
import { IS_BLOCKED } from './records/lot.ts';
import { liveTasks, type Task } from './records/tasks.ts';
import { IS_OPEN } from './status.ts';

/** Adds `waitingOn` to each task: those of its blockers that are neither finished nor deleted. */
export async function withWaiting<T extends Pick<Task, 'blockedBy'>>(reader: Reader, tasks: readonly T[]) {
  const unfinished = new Set<string>();
  for (const ids of batches([...new Set(tasks.flatMap((task) => task.blockedBy))])) {
    const query = liveTasks(reader).select('id').where('id', 'in', ids).where(IS_OPEN);
    for (const { id } of await query.execute()) unfinished.add(id);
  }
  return tasks.map((task) => ({ ...task, waitingOn: task.blockedBy.filter((id) => unfinished.has(id)) }));
}

/** Refuses a new blocker that is unknown, in another project, or itself waiting for the task. */
export async function checkBlockers(reader: Reader, task: Task, blockedBy: readonly string[]): Promise<void> {
  let links: Map<string, string[]> | undefined;
  // Shared between the new blockers: what did not lead to the task once will not again.
  const seen = new Set<string>();
  for (const id of blockedBy.filter((blocker) => !task.blockedBy.includes(blocker))) {
    if (id === task.id) throw new ToolError('invalid_argument', `blockedBy: ${id} cannot wait for itself.`);
    const blocker = inProject(await findTask(reader, id, 'blockedBy'), task.projectId, 'blockedBy');

    // A list that grows while it is iterated is a breadth-first search.
    const upstream = [...blocker.blockedBy];
    for (const earlier of upstream) {
      if (earlier === task.id) {
        throw new ToolError(
          'invalid_argument',
          `blockedBy: ${id} already waits for ${task.id}, so neither could ever start. Remove that link first.`,
        );
      }
      if (seen.has(earlier)) continue;
      seen.add(earlier);
      links ??= await linksIn(reader, task.projectId);
      upstream.push(...(links.get(earlier) ?? []));
    }
  }
}

/** What each of a project's tasks waits for. A deleted one counts, since it may be restored. */
export async function linksIn({ db }: Reader, projectId: string): Promise<Map<string, string[]>> {
  const rows = await db
    .selectFrom('scrum_tasks')
    .select(['id', 'blockedBy'])
    .where('projectId', '=', projectId)
    .where(IS_BLOCKED)
    .execute();
  return new Map(rows.map(({ id, blockedBy }) => [id, parseList(blockedBy)]));
}
