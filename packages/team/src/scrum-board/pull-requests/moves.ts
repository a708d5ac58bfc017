import { SYSTEM } from '@tutti/core';
import type { CodeChange, TaskStatus } from '@tutti/events';
import { changeTask } from '../consequences.ts';
import type { Tx } from '../context.ts';
import { readTask, type Task } from '../records/tasks.ts';
import { isFinished } from '../status.ts';
import { type CodeLink, readLinks, saveLinks } from './links.ts';

const isIn = (state: CodeChange['state']) => (link: CodeLink) => link.change.state === state;

/** Where a task belongs now that some of its links have news, and which link says so. */
function destinationOf(status: TaskStatus, links: readonly CodeLink[]) {
  const due = links.filter(({ isDue }) => isDue);
  const [merged, opened] = [due.find(isIn('merged')), due.find(isIn('open'))];
  if (links.some(isIn('open')))
    return opened && status !== 'blocked' ? ({ to: 'in_review', by: opened } as const) : undefined;
  if (merged && !links.some(isIn('draft'))) return { to: 'done', by: merged } as const;
  const [by] = due;
  return by && status === 'in_review' ? ({ to: 'in_progress', by } as const) : undefined;
}

const DEEDS = {
  draft: 'is a draft',
  open: 'is ready for review',
  merged: 'was merged',
  closed: 'was closed',
};

/** Moves a task as its links' news asks. A run that holds it is left to finish first, and so keeps its time and its receipt. */
export async function followLinks(tx: Tx, taskId: string): Promise<void> {
  const task = await readTask(tx, taskId);
  if (!task || (task.runId && !task.deleted)) return;
  const links = (await readLinks(tx, { taskId })).filter(
    ({ delivers, removed, change }) => delivers && !removed && change.kind !== 'branch',
  );
  const isOpen = !task.deleted && !isFinished(task) && !(await tx.projects.get(task.projectId)).archived;
  const wanted = isOpen ? destinationOf(task.status, links) : undefined;
  const step = wanted?.to === task.status ? undefined : wanted;

  // A merge stays due until the task's other pull requests are through.
  const staysDue = (link: CodeLink) => isOpen && step?.to !== 'done' && link.change.state === 'merged';
  const moveOf = (link: CodeLink) =>
    link === step?.by ? { from: task.status, to: step.to, changeVersion: link.changeVersion } : link.move;
  await saveLinks(
    tx,
    links
      .filter(({ isDue }) => isDue)
      .map((link) => ({ ...link, isDue: staysDue(link), move: moveOf(link) })),
  );
  if (step) await move(tx.as(SYSTEM), task, step.to, `${step.by.changeId} ${DEEDS[step.by.change.state]}.`);
}

/** Puts a task back where a link found it, unless it has been moved or taken up since. */
export async function takeMoveBack(tx: Tx, link: CodeLink, note: string): Promise<void> {
  const task = await readTask(tx, link.taskId);
  if (link.move && task?.status === link.move.to && !task.deleted && !task.runId)
    await move(tx, task, link.move.from, note);
}

function move(tx: Tx, task: Task, status: TaskStatus, note: string): Promise<Task> {
  return changeTask(tx, task, { ...task, status }, note);
}
