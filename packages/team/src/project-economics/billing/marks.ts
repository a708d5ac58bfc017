import { ToolError } from '@tutti/core';
import type { Tx } from '../context.ts';
import type { Tables } from '../tables.ts';
import { keepReopening } from './reopenings.ts';
import { free, type Selection } from './settled.ts';

export type Mark = Tables['economics_marks'];

export const REASONS = { 'billed-elsewhere': 'billed elsewhere', 'written-off': 'written off' };

export async function addMark(tx: Tx, fields: Omit<Mark, 'id' | 'number' | 'madeBy'>): Promise<Mark> {
  const mark = { ...(await tx.nextId('MARK')), ...fields, madeBy: tx.actor.id };
  await tx.db.insertInto('economics_marks').values(mark).execute();
  return mark;
}

/** Makes a mark's items unbilled again, or some of them, and says how many. */
export async function reopen(tx: Tx, markId: string, itemIds?: readonly string[]): Promise<number> {
  const mark = await tx.db
    .selectFrom('economics_marks')
    .selectAll()
    .where('id', '=', markId)
    .executeTakeFirst();
  if (!mark || !tx.projects.includes(mark.projectId))
    throw new ToolError('not_found', `markId: there is no mark ${markId}.`, {
      advice: 'list-work-marks lists them.',
    });

  const selection: Selection = (eb) =>
    eb.and([eb('documentId', '=', markId), ...(itemIds ? [eb('sourceId', 'in', itemIds)] : [])]);
  const reopeningId = await keepReopening(tx, mark, itemIds, selection);
  const itemCount = await free(tx, selection);
  if (itemIds && itemCount < new Set(itemIds).size)
    throw new ToolError('not_found', `itemIds: not all of these are in ${markId}.`);
  if (!itemIds) await tx.db.deleteFrom('economics_marks').where('id', '=', markId).execute();

  const { id: projectId, name: project } = await tx.projects.get(mark.projectId);
  tx.publish('economics:work-reopened', {
    projectId,
    project,
    markId,
    as: mark.standing,
    itemCount,
    reopeningId,
  });
  return itemCount;
}
