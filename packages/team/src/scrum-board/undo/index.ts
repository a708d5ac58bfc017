import { defineUndo, FileFacts, needsNoUndo } from '@tutti/core';
import { CommentState, EpicState, epicChanges, SprintState, sprintChanges, workOf } from '@tutti/events';
import { importRecord } from '../../shared/importing/record.ts';
import type { DeclaredTx, Reader, Tx } from '../context.ts';
import { deedOf, titled } from '../deeds.ts';
import { undoFilter } from '../filters/undo.ts';
import { editable } from '../lookup.ts';
import { undoUnlinking } from '../pull-requests/unlinking.ts';
import { readAttachment, setDeleted } from '../records/attachments.ts';
import { changeComment, readComment } from '../records/comments.ts';
import { readEpic, saveEpic } from '../records/epics.ts';
import { activeSprint, readSprint, saveSprint } from '../records/sprints.ts';
import { liveStories, storiesIn } from '../records/stories.ts';
import { liveTasks, tasksIn } from '../records/tasks.ts';
import { undoSharing } from '../sharing/undo.ts';
import { asLeft, conflict } from './checks.ts';
import { undoStory, undoTask } from './work.ts';

// Each change is put back by itself, with none of its consequences: those were events too, and have their turn.

const epic = defineUndo({
  name: 'undo-epic',
  on: epicChanges,
  thing: ({ payload }) => payload.epicId,
  describe: ({ payload }) => deedOf(titled(payload.epicId, payload.title), payload),
  version: async ({ payload }, tx: Reader) => (await readEpic(tx, payload.epicId))?.version,
  async run({ name, payload }, tx: DeclaredTx) {
    const { epicId, before } = payload;
    const current = asLeft(epicId, await readEpic(tx, epicId), EpicState, payload);
    const work = liveStories(tx)
      .select('id')
      .where('epicId', '=', epicId)
      .unionAll(liveTasks(tx).select('id').where('epicId', '=', epicId));
    if (name === 'scrum:epic-created' && (await work.limit(1).executeTakeFirst()))
      throw conflict(`${epicId} still holds work.`);
    await saveEpic(tx, current, { ...current, ...before, deleted: before === null });
  },
});

const comment = defineUndo({
  name: 'undo-comment',
  on: ['scrum:comment-added', 'scrum:comment-edited', 'scrum:comment-deleted', 'scrum:comment-restored'],
  thing: ({ payload }) => payload.commentId,
  describe: ({ payload }) =>
    deedOf(
      `${titled('the comment', (payload.after ?? payload.before)?.text ?? '')} on ${workOf(payload).id}`,
      payload,
    ),
  version: async ({ payload }, tx: Reader) => (await readComment(tx, payload.commentId))?.version,
  async run({ payload }, tx: DeclaredTx) {
    const current = asLeft(
      payload.commentId,
      await readComment(tx, payload.commentId),
      CommentState,
      payload,
    );
    // What it is on may have moved to a project that the caller cannot change.
    await changeComment(tx, await editable(tx, current), {
      text: (payload.before ?? current).text,
      sharedWith: (payload.before ?? current).sharedWith,
      deleted: !payload.before,
    });
  },
});

const attachment = defineUndo({
  name: 'undo-attachment',
  on: ['scrum:attachment-added', 'scrum:attachment-deleted', 'scrum:attachment-restored'],
  thing: ({ payload }) => payload.attachmentId,
  describe: ({ payload }) =>
    deedOf(`${titled('the attachment', payload.name)} on ${workOf(payload).id}`, payload),
  version: async ({ payload }, tx: Reader) => (await readAttachment(tx, payload.attachmentId))?.version,
  async run({ payload }, tx: DeclaredTx) {
    const { attachmentId, before } = payload;
    const current = asLeft(attachmentId, await readAttachment(tx, attachmentId), FileFacts, payload);
    await setDeleted(tx, await editable(tx, current), before === null);
  },
});

const sprint = defineUndo({
  name: 'undo-sprint',
  on: sprintChanges.filter((event) => event !== 'scrum:sprint-reopened'),
  thing: ({ payload }) => payload.sprintId,
  describe: ({ payload }) => deedOf(titled(payload.sprintId, payload.name), payload),
  version: async ({ payload }, tx: Reader) => (await readSprint(tx, payload.sprintId))?.version,
  async run({ name: event, payload }, tx: DeclaredTx) {
    const { sprintId, projectId, before } = payload;
    const current = asLeft(sprintId, await readSprint(tx, sprintId), SprintState, payload);
    const active = await activeSprint(tx, projectId);
    if (before?.status === 'active' && active && active.id !== sprintId)
      throw conflict(`${active.name} (${active.id}) is active now.`);
    if (before === null && (await holdsWork(tx, projectId, sprintId)))
      throw conflict(`${sprintId} still holds work.`);

    // This is the one way in which a closed sprint opens again.
    const reopens = event === 'scrum:sprint-completed';
    const wanted = {
      ...current,
      ...before,
      deleted: before === null,
      outcome: reopens ? null : current.outcome,
    };
    const { change } = await saveSprint(tx, current, wanted);
    if (reopens) tx.publish('scrum:sprint-reopened', change);
    else if (wanted.deleted) tx.publish('scrum:sprint-deleted', change);
    else tx.publish(current.deleted ? 'scrum:sprint-restored' : 'scrum:sprint-edited', change);
  },
});

export const undo = [
  undoTask,
  undoStory,
  epic,
  comment,
  attachment,
  undoSharing,
  sprint,
  undoFilter,
  undoUnlinking,
  importRecord('scrum:import-finished'),
  needsNoUndo([
    'scrum:pull-request-changed',
    'scrum:worklogs-imported',
    'scrum:story-completed',
    'scrum:story-left',
    'scrum:task-left',
  ]),
];

async function holdsWork(tx: Tx, projectId: string, sprintId: string): Promise<boolean> {
  const items = storiesIn(tx, projectId, sprintId)
    .select('id')
    .unionAll(tasksIn(tx, projectId, sprintId).select('id'));
  return (await items.limit(1).execute()).length > 0;
}
