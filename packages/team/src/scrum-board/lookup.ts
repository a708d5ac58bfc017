import { listed, ToolError } from '@tutti/core';
import type { Reader, Tx } from './context.ts';
import { idBehind, idsBehind } from './keys.ts';
import { readAttachment } from './records/attachments.ts';
import { readComment } from './records/comments.ts';
import { readEpic } from './records/epics.ts';
import type { Item } from './records/item.ts';
import { type Lot, remembered } from './records/lot.ts';
import { liveSprints, readSprint, type Sprint } from './records/sprints.ts';
import { readStory, type Story } from './records/stories.ts';
import { readTask, type Task } from './records/tasks.ts';
import { isOpenTo } from './sharing/sight.ts';

/** Makes the function that finds a thing by the id in an argument, or says why it cannot. */
function lookup<Thing extends Item>(
  kind: string,
  read: (reader: Reader, id: string) => Promise<Thing | undefined>,
  hint: (reader: Reader) => string | Promise<string>,
  keyed?: 'scrum_epics' | 'scrum_stories' | 'scrum_tasks',
) {
  return async (reader: Reader, id: string, field = `${kind}Id`, projectName?: string): Promise<Thing> => {
    const thing = await read(reader, keyed ? await idBehind(reader, keyed, id, { field, projectName }) : id);
    const client = reader.projects.onlySharedWith;
    const isInReach = thing && reader.projects.includes(thing.projectId);
    if (client && !(isInReach && (await isOpenTo(reader, client, thing))))
      throw new ToolError('not_found', `${field}: no ${kind} ${id} is shared with you.`);
    if (!isInReach) {
      throw new ToolError('not_found', `${field}: there is no ${kind} ${id}.`, {
        advice: await hint(reader),
      });
    }
    if (!thing.deleted) return thing;
    throw new ToolError(
      'not_found',
      `${field}: ${thing.id} was deleted. restore-board-item brings it back.`,
      { reason: `${thing.id} was deleted. The Trash can bring it back.` },
    );
  };
}

export const findSprint = lookup('sprint', readSprint, knownSprints);
export const findEpic = lookup('epic', readEpic, () => 'list-epics lists them.', 'scrum_epics');
export const findStory = lookup(
  'story',
  readStory,
  () => 'get-backlog and sprint-board list the stories.',
  'scrum_stories',
);
export const findTask = lookup('task', readTask, () => 'search-tasks finds one by its words.', 'scrum_tasks');
export const findComment = lookup('comment', readComment, () => 'get-task and get-story list comments.');
export const findAttachment = lookup('attachment', readAttachment, () => 'get-task and get-story list them.');

/** The task or the story that a call names. */
export function findWork(
  reader: Reader,
  given: { taskId?: string | undefined; storyId?: string | undefined; projectName?: string | undefined },
): Promise<Task | Story> {
  const { taskId, storyId, projectName } = given;
  if (taskId && !storyId) return findTask(reader, taskId, 'taskId', projectName);
  if (storyId && !taskId) return findStory(reader, storyId, 'storyId', projectName);
  throw new ToolError('invalid_argument', 'taskId, storyId: give exactly one of them.');
}

const RECENT_SPRINTS = 4;

async function knownSprints(reader: Reader): Promise<string> {
  const sentences = [];
  for (const project of await reader.projects.list()) {
    const recent = await liveSprints(reader)
      .where('projectId', '=', project.id)
      .orderBy('number', 'desc')
      .limit(RECENT_SPRINTS)
      .execute();
    const names = recent.toReversed().map(({ id, status }) => `${id} (${status})`);
    if (names.length > 0) sentences.push(`${project.name} has ${listed(names)}.`);
  }
  return sentences.slice(0, 3).join(' ') || 'There are none yet; create-sprint makes one.';
}

/** Refuses a change to a thing whose project is archived, or is not the one named. */
export async function editable<Thing extends Pick<Item, 'projectId'>>(
  tx: Tx,
  thing: Thing,
  projectName?: string,
): Promise<Thing> {
  await remembered(tx.lot?.projects, thing.projectId, () =>
    tx.projects.resolve(projectName, thing.projectId),
  );
  return thing;
}

export function inProject<Thing extends Item>(thing: Thing, projectId: string, field: string): Thing {
  if (thing.projectId === projectId) return thing;
  throw new ToolError(
    'invalid_argument',
    `${field}: ${thing.id} is in another project. Name one of this project's.`,
  );
}

export function stillOpen(sprint: Sprint, field = 'sprintId'): Sprint {
  if (sprint.status !== 'closed') return sprint;
  throw new ToolError('conflict', `${field}: ${sprint.id} is closed. Choose an active or planned sprint.`);
}

/** Checks the sprint that work is being put into. Null is the backlog, and undefined leaves it where it is. */
export async function destination(
  reader: Reader,
  work: { projectId: string; sprintId: string | null },
  sprintId: string | null | undefined,
  field = 'sprintId',
): Promise<string | null> {
  if (sprintId === undefined || sprintId === work.sprintId) return work.sprintId;
  if (sprintId === null) return null;
  return stillOpen(inProject(await findSprint(reader, sprintId, field), work.projectId, field), field).id;
}

/** Checks the epic that work is being put into. Null is none, and undefined leaves it where it is. */
export async function epicFor(
  reader: Reader,
  work: { projectId: string; epicId: string | null },
  epicId: string | null | undefined,
): Promise<string | null> {
  if (epicId === undefined || epicId === work.epicId) return work.epicId;
  if (epicId === null) return null;
  return inProject(await findEpic(reader, epicId, 'epicId', work.projectId), work.projectId, 'epicId').id;
}

/** Tasks that are to be changed, each once, read with a few statements. */
export async function findAllTasks(
  tx: Tx & { lot: Lot },
  given: readonly string[],
  projectName?: string,
): Promise<Task[]> {
  const taskIds = await idsBehind(tx, 'scrum_tasks', given, { field: 'taskIds', projectName });
  await tx.lot.read({ taskIds });
  const tasks = [];
  for (const id of taskIds) tasks.push(await editable(tx, await findTask(tx, id, 'taskIds'), projectName));
  return tasks;
}
