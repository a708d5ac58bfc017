import { ToolError } from '@tutti/core';
import type { Reader, Tx } from './context.ts';
import type { Tables } from './migrations.ts';
import { findOpenRetro, type Retro } from './retros.ts';

export type Action = Tables['retro_actions'];

const MOST_ACTIONS = 50;

export const isOpen = ({ status }: Action) => status !== 'done' && status !== 'cancelled';

export function actionsOf({ db }: Reader, retroId: string, { deleted = false } = {}): Promise<Action[]> {
  return db
    .selectFrom('retro_actions')
    .selectAll()
    .where('retroId', '=', retroId)
    .where('deleted', '=', Number(deleted))
    .orderBy('number')
    .execute();
}

/** What became of the actions of the last retro that had any, and any older ones that are still open. */
export async function actionsBefore(
  { db }: Reader,
  projectId: string,
  retroNumber = 2 ** 31 - 1,
): Promise<Action[]> {
  const earlier = await db
    .selectFrom('retro_actions as action')
    .innerJoin('retro_retros as retro', 'retro.id', 'action.retroId')
    .selectAll('action')
    .where('retro.projectId', '=', projectId)
    .where('action.deleted', '=', 0)
    .where('retro.number', '<', retroNumber)
    .orderBy('retro.number', 'desc')
    .orderBy('action.number')
    .limit(100)
    .execute();
  return earlier.filter((action) => action.retroId === earlier[0]?.retroId || isOpen(action));
}

export async function agreeOn(
  tx: Tx,
  { id: retroId, projectId }: Retro,
  fields: Pick<Action, 'description' | 'itemId' | 'assignee' | 'dueDate'>,
): Promise<Action> {
  const action: Action = {
    ...(await tx.nextId('ACTION')),
    ...fields,
    retroId,
    projectId,
    status: 'todo',
    taskId: null,
    taskVersion: 0,
    deleted: 0,
  };
  await tx.db.insertInto('retro_actions').values(action).execute();
  tx.publish('retro:action-item-created', {
    projectId,
    retroId,
    actionId: action.id,
    item: action.description,
    assignee: action.assignee ?? undefined,
    dueDate: action.dueDate ?? undefined,
  });
  return action;
}

export async function checkRoom(tx: Tx, retroId: string): Promise<void> {
  if ((await actionsOf(tx, retroId)).length < MOST_ACTIONS) return;
  throw new ToolError('too_large', `${retroId} has ${MOST_ACTIONS} actions, which is the most.`, {
    advice: 'Use create-task for more.',
  });
}

/** Removes an action from its open retro, or brings it back. */
export async function setDeleted(tx: Tx, actionId: string, deleted: boolean): Promise<Action> {
  const actions = tx.db.selectFrom('retro_actions').selectAll();
  const action = await actions.where('id', '=', actionId).executeTakeFirst();
  if (!action || !tx.projects.includes(action.projectId)) {
    throw new ToolError('not_found', `actionId: no action ${actionId}.`, {
      advice: "get-retro lists a retro's actions.",
    });
  }
  const { id: retroId, projectId } = await findOpenRetro(tx, action.retroId);
  if (Boolean(action.deleted) === deleted) {
    throw new ToolError('conflict', `actionId: ${action.id} is ${deleted ? 'already' : 'not'} removed.`);
  }
  if (!deleted) await checkRoom(tx, retroId);

  await tx.db
    .updateTable('retro_actions')
    .set({ deleted: Number(deleted) })
    .where('id', '=', action.id)
    .execute();
  const event = deleted ? 'retro:action-item-deleted' : 'retro:action-item-restored';
  tx.publish(event, { projectId, retroId, actionId: action.id, item: action.description });
  return action;
}
