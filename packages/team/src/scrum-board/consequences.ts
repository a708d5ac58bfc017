import type { Tx } from './context.ts';
import { fixCommitment } from './figures.ts';
import { holderAfter } from './holding.ts';
import { inLot } from './records/lot.ts';
import { activeSprint, readSprint } from './records/sprints.ts';
import { readStory, type Story, saveStory, storiesIn, toStory } from './records/stories.ts';
import { readTask, saveTask, statusesIn, type Task, tasksIn, tasksOf } from './records/tasks.ts';
import { IS_OPEN, isFinished, statusFromTasks } from './status.ts';

/** Makes or changes a task, and brings its story's status in line. */
export async function changeTask(tx: Tx, before: Task | null, wanted: Task, note?: string): Promise<Task> {
  const story = wanted.storyId === null ? undefined : await readStory(tx, wanted.storyId);
  const sprintId = await homeOf(tx, wanted, story?.sprintId ?? null);
  await noticeWorkBeginning(tx, before, wanted);
  const runId = await holderAfter(tx, before, wanted);
  const task = await saveTask(tx, before, { ...wanted, sprintId, runId }, note);

  const changedStory = before?.storyId !== task.storyId;
  if (changedStory && before?.storyId) await followTasks(tx, await readStory(tx, before.storyId));
  if (changedStory || before.status !== task.status || before.deleted !== task.deleted) {
    await followTasks(tx, story, { revive: !task.deleted && task.status !== 'cancelled' });
    // Its story may have gone to another sprint, and taken it along.
    if (story) return (await readTask(tx, task.id)) ?? task;
  }
  return task;
}

/** Makes or changes a story. If it goes to another sprint, the tasks that were with it go too. */
export async function changeStory(tx: Tx, before: Story | null, wanted: Story): Promise<Story> {
  const sprintId = (await finishingIn(tx, before, wanted)) ?? (await homeOf(tx, wanted, null));
  await noticeWorkBeginning(tx, before, wanted);
  const story = await saveStory(tx, before, { ...wanted, sprintId });
  if (!before || before.sprintId === sprintId) return story;

  const left = before.sprintId === null ? undefined : await readSprint(tx, before.sprintId);
  await inLot(tx, async (bulk) => {
    for (const task of await tasksOf(bulk, story.id)) {
      const staysAsRecord = left?.status === 'closed' && isFinished(task);
      if (task.sprintId === before.sprintId && !staysAsRecord)
        await saveTask(bulk, task, { ...task, sprintId });
    }
  });
  return story;
}

/** Moves a sprint's work to another sprint or, with null, to the backlog. */
export async function carryOver(
  tx: Tx,
  from: { id: string; projectId: string },
  sprintId: string | null,
  what: 'unfinished' | 'all',
): Promise<void> {
  const stories = await storiesIn(tx, from.projectId, from.id)
    .selectAll()
    .$if(what === 'unfinished', (query) => query.where(IS_OPEN))
    .orderBy('rank')
    .execute();
  const tasks = await tasksIn(tx, from.projectId, from.id)
    .selectAll()
    .$if(what === 'unfinished', (query) => query.where(IS_OPEN))
    .orderBy('rank')
    .execute();

  await inLot(tx, async (bulk) => {
    bulk.lot.hold({ stories, tasks });
    for (const story of stories.map(toStory)) await changeStory(bulk, story, { ...story, sprintId });
    for (const { id } of tasks) {
      // Its story may have taken it along.
      const task = await readTask(bulk, id);
      if (task?.sprintId === from.id) await saveTask(bulk, task, { ...task, sprintId });
    }
  });
}

/** A cancelled story stays so, whatever is left of its tasks, until work on one of them revives it. */
export async function followTasks(tx: Tx, story: Story | undefined, { revive = false } = {}): Promise<void> {
  if (!story || story.deleted || (story.status === 'cancelled' && !revive)) return;
  const status = statusFromTasks(await statusesIn(tx, story.id));
  if (status && status !== story.status) await changeStory(tx, story, { ...story, status });
}

/** A story that is finished while a sprint runs is that sprint's, wherever it was planned. */
async function finishingIn(tx: Tx, before: Story | null, after: Story): Promise<string | undefined> {
  const isFinishing = before && !before.deleted && before.status !== 'done' && after.status === 'done';
  if (!isFinishing || before.sprintId !== after.sprintId) return undefined;
  return (await activeSprint(tx, after.projectId))?.id;
}

/** A closed sprint holds finished work only, and a deleted one none. The rest goes to `fallback`, or the backlog. */
export async function homeOf(tx: Tx, work: Story | Task, fallback: string | null): Promise<string | null> {
  for (const sprintId of [work.sprintId, fallback]) {
    if (sprintId === null) break;
    const sprint = await readSprint(tx, sprintId);
    if (sprint && !sprint.deleted && (sprint.status !== 'closed' || isFinished(work))) return sprintId;
  }
  return null;
}

async function noticeWorkBeginning(tx: Tx, before: Story | Task | null, after: Story | Task): Promise<void> {
  if (before?.status === 'todo' && after.status !== 'todo' && after.sprintId !== null) {
    await fixCommitment(tx, after.sprintId);
  }
}
