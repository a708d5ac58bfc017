import { counted, defineTool, ProjectName, seesProject, ToolError } from '@tutti/core';
import type { Project } from '@tutti/events';
import { z } from 'zod';
import { MOST_AT_ONCE, many, StoryId, TaskId } from '../arguments.ts';
import { changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { idsBehind } from '../keys.ts';
import { editable, findAllTasks, findStory, findTask } from '../lookup.ts';
import { ranksFromLast } from '../ranking.ts';
import { inLot, type Lot } from '../records/lot.ts';
import { type Story, saveStory } from '../records/stories.ts';
import { saveTask, type Task, tasksOf, tasksWaitingFor } from '../records/tasks.ts';
import { TraceId } from '../results.ts';
import { tiesOf, withoutTies } from '../ties.ts';

interface Work {
  stories: Story[];
  tasks: Task[];
}

export const moveToProject = defineTool({
  name: 'move-to-project',
  audience: 'dashboard',
  description:
    "Move tasks, and stories with their tasks, to another project's backlog. They keep their ids, comments, attachments and history. They leave their sprint and epic, and lose their ties to work that stays. Time that is logged already stays where it was spent.",
  effect: 'changes',
  input: z.strictObject({
    taskIds: many(TaskId).optional(),
    storyIds: many(StoryId).optional(),
    projectName: ProjectName.describe('The project to move them to: its name or its id.'),
  }),
  output: z.object({
    projectId: z.string(),
    storyIds: z.array(z.string()),
    taskIds: z.array(z.string()),
    traceId: TraceId,
    warning: z
      .string()
      .optional()
      .describe('Set when tasks lost a blocker, or someone who cannot work there.'),
  }),
  async run({ taskIds = [], storyIds = [], projectName }, ctx: Context) {
    if (taskIds.length + storyIds.length === 0)
      throw new ToolError('invalid_argument', 'taskIds, storyIds: name the work to move.');

    return ctx.write((tx) =>
      inLot(tx, async (bulk) => {
        const project = await bulk.projects.resolve(projectName);
        const work = await findWork(bulk, { taskIds, storyIds }, project);
        const losses = await detach(bulk, work, project);
        await carry(bulk, work, project.id);
        return {
          projectId: project.id,
          storyIds: work.stories.map(({ id }) => id),
          taskIds: work.tasks.map(({ id }) => id),
          traceId: tx.traceId,
          ...(losses.length > 0 && { warning: losses.join(' ') }),
        };
      }),
    );
  },
});

/** What is named and is not there yet, with the stories' tasks, in rank order. */
async function findWork(
  tx: Tx & { lot: Lot },
  given: { taskIds: string[]; storyIds: string[] },
  to: Project,
): Promise<Work> {
  const storyIds = await idsBehind(tx, 'scrum_stories', given.storyIds, { field: 'storyIds' });
  await tx.lot.read({ storyIds });
  const stories = [];
  for (const id of storyIds) stories.push(await editable(tx, await findStory(tx, id, 'storyIds')));
  const tasks = new Map((await findAllTasks(tx, given.taskIds)).map((task) => [task.id, task]));
  for (const { id } of stories) for (const task of await tasksOf(tx, id)) tasks.set(task.id, task);

  const leaving = <Item extends Story | Task>(items: Item[]) =>
    items.filter(({ projectId }) => projectId !== to.id).sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const work = { stories: leaving(stories), tasks: leaving([...tasks.values()]) };
  if (work.tasks.length > MOST_AT_ONCE) {
    throw new ToolError(
      'too_large',
      `storyIds: that makes ${counted(work.tasks.length, 'task')}, and at most ${MOST_AT_ONCE} move at once. Name fewer.`,
    );
  }
  const held = work.tasks.find(({ runId }) => runId !== null);
  if (!held) return work;
  throw new ToolError(
    'conflict',
    `An agent is working on ${held.id}, in ${held.runId}. Move it once that has ended.`,
  );
}

/** Takes from the work all that belongs to its old project. These are edits like any other, and so are undone like any other. */
async function detach(tx: Tx, { stories, tasks }: Work, to: Project): Promise<string[]> {
  const going = new Set([...stories, ...tasks].map(({ id }) => id));
  const { people, agents } = await whoWorksIn(tx, to.id, tasks);
  const [unblocked, unassigned] = [new Set<string>(), new Set<string>()];

  for (const story of stories) await saveStory(tx, story, { ...story, sprintId: null, epicId: null });
  for (const { id, projectId } of tasks) {
    for (const other of await tasksWaitingFor(tx, id, projectId)) {
      if (going.has(other.id)) continue;
      await saveTask(tx, other, withoutTies(other, [...going]));
      unblocked.add(other.id);
    }
    const task = await findTask(tx, id);
    const wanted = {
      ...withoutTies(
        task,
        tiesOf(task).filter((tie) => !going.has(tie)),
      ),
      sprintId: null,
      assignee: people.has(task.assignee) ? task.assignee : null,
      agent: agents.has(task.agent) ? task.agent : null,
    };
    await changeTask(tx, task, wanted);
    if (wanted.blockedBy.length < task.blockedBy.length) unblocked.add(id);
    if (wanted.assignee !== task.assignee || wanted.agent !== task.agent) unassigned.add(id);
  }

  return [
    unblocked.size > 0
      ? `${counted(unblocked.size, 'task')} lost a blocker, which is in another project now.`
      : [],
    unassigned.size > 0
      ? `${counted(unassigned.size, 'task')} lost an assignee or agent with no access to ${to.name}.`
      : [],
  ].flat();
}

async function whoWorksIn(tx: Tx, projectId: string, tasks: readonly Task[]) {
  const members = (await tx.people.list()).filter(({ projects }) => projects?.includes(projectId) ?? true);
  const agents = new Set<string | null>();
  for (const { id: keyId, handle, userId } of await tx.people.agents()) {
    const isConcerned = tasks.some(({ agent }) => agent === handle);
    const caller = isConcerned && (await tx.people.asCaller({ id: userId, via: 'system' }, keyId));
    if (caller && seesProject(caller, projectId)) agents.add(handle);
  }
  return { people: new Set<string | null>(members.map(({ id }) => id)), agents };
}

async function carry(tx: Tx, { stories, tasks }: Work, projectId: string): Promise<void> {
  const nextStoryRank = await ranksFromLast(tx, 'story', projectId);
  for (const { id } of stories) {
    const story = await findStory(tx, id);
    await saveStory(tx, story, { ...story, projectId, rank: nextStoryRank() });
  }
  const nextTaskRank = await ranksFromLast(tx, 'task', projectId);
  for (const { id } of tasks) {
    const task = await findTask(tx, id);
    await saveTask(tx, task, { ...task, projectId, rank: nextTaskRank() });
  }
}
