import { type Changes, withChanges } from '@tutti/core';
import type { TaskState } from '@tutti/events';
import { checkBlockers } from './blockers.ts';
import type { Tx } from './context.ts';
import { idBehind } from './keys.ts';
import { destination, findStory, inProject } from './lookup.ts';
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
    storyId: null,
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

/**
 * A task with a caller's edits, once the people, stories, sprints and blockers that they name are
 * checked. Given a story and no sprint, the task goes where the story is.
 */
export async function edited(tx: Tx, task: Task, edits: Changes<TaskState>): Promise<Task> {
  const at = (field: string) => ({ field, projectName: task.projectId });
  const { assignee, agent } = edits;
  const storyId = edits.storyId && (await idBehind(tx, 'scrum_stories', edits.storyId, at('storyId')));
  const blockedBy = edits.blockedBy && [
    ...new Set(
      await Promise.all(edits.blockedBy.map((id) => idBehind(tx, 'scrum_tasks', id, at('blockedBy')))),
    ),
  ];
  const story =
    storyId && storyId !== task.storyId
      ? inProject(await findStory(tx, storyId), task.projectId, 'storyId')
      : undefined;
  if (blockedBy) await checkBlockers(tx, task, blockedBy);

  const isNewAssignee = assignee && assignee !== task.assignee;
  return withChanges(task, {
    ...edits,
    storyId,
    blockedBy,
    assignee: isNewAssignee ? (await tx.people.resolve(assignee, 'assignee')).id : assignee,
    agent: agent && agent !== task.agent ? (await tx.people.agent(agent)).handle : agent,
    sprintId:
      story && edits.sprintId === undefined ? story.sprintId : await destination(tx, task, edits.sprintId),
  });
}
