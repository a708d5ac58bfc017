import { type Changes, withChanges } from '@tutti/core';
import type { TaskState } from '@tutti/events';
import { checkBlockers } from './blockers.ts';
import type { Tx } from './context.ts';
import { idBehind } from './keys.ts';
import { destination, epicFor, findStory, inProject } from './lookup.ts';
import { lastRank } from './ranking.ts';
import { newItem } from './records/item.ts';
import type { Task } from './records/tasks.ts';

/** A task with only a title, last in the backlog. It is not stored yet. */
export async function blankTask(tx: Tx, projectId: string, title: string): Promise<Task> {
  return {
    ...(await newItem(tx, 'TASK', projectId)),
    key: null,
    title,
    description: '',
    status: 'todo',
    priority: null,
    storyId: null,
    epicId: null,
    sprintId: null,
    assignee: null,
    agent: null,
    estimateMinutes: null,
    labels: [],
    links: [],
    blockedBy: [],
    dueDate: null,
    actionId: null,
    runId: null,
    rank: await lastRank(tx, 'task', projectId),
    deletedWithStory: false,
  };
}

type Edits = Changes<TaskState>;

/** A task with a caller's edits, once the people, stories, sprints and blockers that they name are checked. */
export async function edited(tx: Tx, task: Task, edits: Edits): Promise<Task> {
  return withEdits(tx, task, await withIds(tx, task, edits));
}

/** Turns the names and imported keys in some edits into ids. Whom a task has already needs no check. */
export async function withIds<Given extends Edits>(
  tx: Tx,
  has: Pick<Task, 'projectId'> & Partial<Pick<Task, 'assignee' | 'agent'>>,
  edits: Given,
) {
  const at = (field: string) => ({ field, projectName: has.projectId });
  const { storyId, epicId, blockedBy, assignee, agent } = edits;
  const blockers = blockedBy?.map((id) => idBehind(tx, 'scrum_tasks', id, at('blockedBy')));
  return {
    ...edits,
    blockedBy: blockers && [...new Set(await Promise.all(blockers))],
    storyId: storyId && (await idBehind(tx, 'scrum_stories', storyId, at('storyId'))),
    epicId: epicId && (await idBehind(tx, 'scrum_epics', epicId, at('epicId'))),
    assignee:
      assignee && assignee !== has.assignee ? (await tx.people.resolve(assignee, 'assignee')).id : assignee,
    agent: agent && agent !== has.agent ? (await tx.people.agent(agent)).handle : agent,
  };
}

/** Given a story and no sprint, the task goes where the story is. */
export async function withEdits(tx: Tx, task: Task, edits: Edits): Promise<Task> {
  const { storyId, sprintId, blockedBy } = edits;
  const story =
    storyId && storyId !== task.storyId
      ? inProject(await findStory(tx, storyId), task.projectId, 'storyId')
      : undefined;
  if (blockedBy) await checkBlockers(tx, task, blockedBy);
  return withChanges(task, {
    ...edits,
    epicId: await epicFor(tx, task, edits.epicId),
    sprintId: story && sprintId === undefined ? story.sprintId : await destination(tx, task, sprintId),
  });
}
