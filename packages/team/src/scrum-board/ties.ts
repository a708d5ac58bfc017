import type { Reader } from './context.ts';
import { readEpic } from './records/epics.ts';
import { readStory } from './records/stories.ts';
import { readTask, type Task } from './records/tasks.ts';

// A task's story, epic and blockers are all in its own project. A move of either end cuts the tie.

type Tied = Pick<Task, 'projectId' | 'epicId'> & Partial<Pick<Task, 'storyId' | 'blockedBy'>>;

export function tiesOf({ storyId, epicId, blockedBy = [] }: Omit<Tied, 'projectId'>): string[] {
  return [storyId ?? [], epicId ?? [], blockedBy].flat();
}

function readerOf(id: string) {
  if (id.startsWith('STORY-')) return readStory;
  return id.startsWith('EPIC-') ? readEpic : readTask;
}

/** Those of its ties that lead to another project. */
export async function tiesAbroad(reader: Reader, work: Tied, ties = tiesOf(work)): Promise<string[]> {
  const abroad = [];
  for (const id of ties) {
    const other = await readerOf(id)(reader, id);
    if (other && other.projectId !== work.projectId) abroad.push(id);
  }
  return abroad;
}

export function withoutTies(task: Task, ties: readonly string[]): Task {
  const kept = (id: string | null) => (id !== null && ties.includes(id) ? null : id);
  return {
    ...task,
    storyId: kept(task.storyId),
    epicId: kept(task.epicId),
    blockedBy: task.blockedBy.filter(kept),
  };
}

/** The task without its ties to what is in another project by now. */
export async function tiedAtHome(reader: Reader, task: Task): Promise<Task> {
  return withoutTies(task, await tiesAbroad(reader, task));
}
