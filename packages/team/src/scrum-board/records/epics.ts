import { isDeepStrictEqual } from 'node:util';
import { insertRows } from '@tutti/core';
import type { EpicState } from '@tutti/events';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { findable } from '../search/findables.ts';
import { actionOf, changeOf, type Item } from './item.ts';
import { inLot, remembered } from './lot.ts';
import { keepTrash } from './trash.ts';

/** Its work goes on naming an epic that is deleted, and so is all there when it is restored. */
export interface Epic extends Item, EpicState {}

export function toEpic(row: Tables['scrum_epics']): Epic {
  return { ...row, deleted: row.deleted === 1 };
}

export function liveEpics({ db }: Reader) {
  return db.selectFrom('scrum_epics').where('deleted', '=', 0);
}

/** Deleted ones too. */
export async function readEpic({ db, lot }: Reader, id: string): Promise<Epic | undefined> {
  const row = await remembered(lot?.epics, id, async () => {
    return (await db.selectFrom('scrum_epics').selectAll().where('id', '=', id).executeTakeFirst()) ?? null;
  });
  return row ? toEpic(row) : undefined;
}

export async function saveEpic(tx: Tx, before: Epic | null, wanted: Epic): Promise<Epic> {
  if (isDeepStrictEqual(before, wanted)) return wanted;
  const epic = { ...wanted, version: (before?.version ?? 0) + 1 };
  await insertRows(tx.db, 'scrum_epics', [{ ...epic, deleted: Number(epic.deleted) }], { replacing: ['id'] });
  tx.lot?.epics.clear();
  await inLot(tx, ({ lot }) => lot.index.note(findable.epic, before, epic));
  await keepTrash(tx, before, epic, { kind: 'epic', title: epic.title, authorId: null });
  const action = actionOf(before, epic);
  const change = { ...changeOf(before, epic), epicId: epic.id, title: epic.title };
  tx.publish(`scrum:epic-${action === 'changed' ? 'edited' : action}`, change);
  return epic;
}
