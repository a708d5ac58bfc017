import { defineSteps, insertRows, Result } from '@tutti/core';
import { EpicState, ImportedTime, StoryState, TaskState } from '@tutti/events';
import { z } from 'zod';
import { carryOver, changeStory, changeTask, followTasks, homeOf } from '../consequences.ts';
import type { Tx } from '../context.ts';
import { completeSprint } from '../figures.ts';
import { lastRank } from '../ranking.ts';
import { writeComment } from '../records/comments.ts';
import { saveEpic } from '../records/epics.ts';
import { readSprint, saveSprint } from '../records/sprints.ts';
import { readStory, saveStory } from '../records/stories.ts';
import { readTask, saveImportedTask, saveTask, type Task } from '../records/tasks.ts';
import { tiedAtHome } from '../ties.ts';
import { isSame, StoryFields, TaskFields } from './changes.ts';

const step = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

const Id = z.object({ id: z.string(), number: z.int() });
/** When it was made. Null if the file does not say. */
const At = z.string().nullable();

const Comments = z.array(z.object({ at: At, authorId: z.string().nullable(), text: z.string() }));

const Step = z.discriminatedUnion('kind', [
  step('sprint', { sprint: Id.extend({ name: z.string(), startDate: z.string(), endDate: z.string() }) }),
  step('epic', { epic: EpicState.extend(Id.shape) }),
  step('story', { at: At, story: StoryState.omit({ rank: true }).extend(Id.shape) }),
  step('task', {
    at: At,
    task: TaskState.omit({ rank: true }).extend(Id.shape),
    note: z.string(),
    movedAt: At.optional(),
    /** A story that comes with the same file has allowed for its tasks already. */
    joinsStory: z.boolean(),
    comments: Comments,
  }),
  step('change', { id: z.string(), from: Result, to: Result }),
  step('comments', { taskId: z.string(), comments: Comments }),
  step('blockers', {
    taskId: z.string(),
    blockedBy: z.array(z.string()),
    removed: z.array(z.string()).optional(),
  }),
  step('closing', {
    sprintId: z.string(),
    committedPoints: z.number(),
    dates: z.object({ startDate: z.string(), endDate: z.string() }).optional(),
  }),
  step('worklogs', { source: z.string(), worklogs: z.array(ImportedTime) }),
  step('origins', {
    origins: z.array(
      z.object({
        identity: z.string(),
        source: z.string(),
        storyId: z.string().nullable(),
        taskId: z.string().nullable(),
      }),
    ),
  }),
]);
export type Step = z.infer<typeof Step>;

export const issueSteps = defineSteps({
  name: 'add-imported-issues',
  meanwhile: 'Imported issues are being added, so some are still missing.',
  step: Step,
  async take(steps, tx: Tx, projectId) {
    for (const each of steps) await take(tx, projectId, each);
  },
});

/** Writes things as they stand, with their own dates and no moves that nobody made. People may have used the board since the last step. */
async function take(tx: Tx, projectId: string, step: Step): Promise<unknown> {
  const item = { projectId, version: 1, deleted: false };
  const at = (instant: string | null): Tx => (instant ? { ...tx, now: new Date(instant) } : tx);
  async function addComments(task: Task, comments: z.infer<typeof Comments>): Promise<void> {
    for (const comment of comments) {
      const actor = { ...tx.actor, id: comment.authorId ?? tx.actor.id };
      await writeComment({ ...at(comment.at), actor }, task, comment.text);
    }
  }

  switch (step.kind) {
    case 'sprint': {
      const planned = { goals: [], status: 'planned' as const, committedPoints: null, outcome: null };
      const { change } = await saveSprint(tx, null, { ...item, ...step.sprint, ...planned });
      return tx.publish('scrum:sprint-created', change);
    }
    case 'epic':
      return saveEpic(tx, null, { ...item, ...step.epic });
    case 'story': {
      const story = { ...item, ...step.story, rank: await lastRank(tx, 'story', projectId) };
      return saveStory(at(step.at), null, { ...story, sprintId: await homeOf(tx, story, null) });
    }
    case 'task': {
      const { note, movedAt } = step;
      const story = step.task.storyId ? await readStory(tx, step.task.storyId) : undefined;
      const wanted = {
        ...item,
        ...step.task,
        rank: await lastRank(tx, 'task', projectId),
        deletedWithStory: false,
      };
      const place = {
        storyId: story?.deleted === false && story.projectId === projectId ? story.id : null,
        sprintId: await homeOf(tx, wanted, null),
      };
      const task = await saveImportedTask(
        at(step.at),
        { ...wanted, ...place },
        { note, ...(movedAt !== undefined && { movedAt }) },
      );
      if (step.joinsStory) await followTasks(tx, story);
      return addComments(task, step.comments);
    }
    case 'comments': {
      const task = await readTask(tx, step.taskId);
      return task?.deleted === false && addComments(task, step.comments);
    }
    case 'change':
      return change(tx, projectId, step);
    case 'blockers': {
      const task = await readTask(tx, step.taskId);
      if (!task || task.deleted) return undefined;
      const blockedBy = [...new Set([...task.blockedBy, ...step.blockedBy])].filter(
        (id) => !step.removed?.includes(id),
      );
      return saveTask(tx, task, await tiedAtHome(tx, { ...task, blockedBy }));
    }
    case 'closing': {
      let sprint = await readSprint(tx, step.sprintId);
      if (sprint?.status !== 'planned' || sprint.deleted) return undefined;
      // Its dates were a guess while it was open. Those that someone has set here stay.
      const dated = { ...sprint, ...(sprint.version === 1 && step.dates) };
      if (dated.startDate !== sprint.startDate || dated.endDate !== sprint.endDate) {
        const saved = await saveSprint(tx, sprint, dated);
        tx.publish('scrum:sprint-edited', saved.change);
        sprint = saved.sprint;
      }
      // It never started here, so it has a velocity but no days to chart.
      await completeSprint(tx, sprint, step.committedPoints);
      return carryOver(tx, sprint, null, 'unfinished');
    }
    case 'worklogs':
      return tx.publish('scrum:worklogs-imported', {
        projectId,
        source: step.source,
        worklogs: step.worklogs,
      });
    case 'origins':
      return insertRows(
        tx.db,
        'scrum_imports',
        step.origins.map((origin) => ({ projectId, ...origin })),
        { replacing: ['projectId', 'identity'] },
      );
  }
}

/** Leaves out what someone has changed since the file was checked, and the status of a task that an agent holds. */
async function change(tx: Tx, projectId: string, { id, from, to }: { id: string; from: Result; to: Result }) {
  const [task, story] = id.startsWith('TASK-')
    ? [await readTask(tx, id)]
    : [undefined, await readStory(tx, id)];
  const work = task ?? story;
  if (!work || work.deleted || work.projectId !== projectId) return;
  const isFree = ([field]: [string, unknown]) =>
    isSame(Reflect.get(work, field), from[field]) && !(field === 'status' && task?.runId);
  const wanted = { ...work, ...Object.fromEntries(Object.entries(to).filter(isFree)) };
  if (task) await changeTask(tx, task, await tiedAtHome(tx, { ...task, ...TaskFields.parse(wanted) }));
  if (story) await changeStory(tx, story, { ...story, ...StoryFields.parse(wanted) });
}
