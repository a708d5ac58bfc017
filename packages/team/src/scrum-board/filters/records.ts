import { isDeepStrictEqual } from 'node:util';
import { insertRows, keyOf, ToolError } from '@tutti/core';
import { FilterSettings, type FilterState } from '@tutti/events';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { actionOf, changeOf, type Item } from '../records/item.ts';

/** For one person in one project. */
const MOST_FILTERS = 50;

export interface Filter extends Item, FilterState {
  readonly userId: string;
}

export function toFilter(row: Tables['scrum_filters']): Filter {
  const settings = FilterSettings.parse(JSON.parse(row.settings));
  return { ...row, deleted: row.deleted === 1, shared: row.shared === 1, settings };
}

export function liveFilters({ db }: Reader) {
  return db.selectFrom('scrum_filters').selectAll().where('deleted', '=', 0);
}

/** Deleted ones too. */
export async function readFilter({ db }: Reader, id: string): Promise<Filter | undefined> {
  const row = await db.selectFrom('scrum_filters').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toFilter(row);
}

export async function saveFilter(tx: Tx, before: Filter | null, wanted: Filter): Promise<Filter> {
  if (isDeepStrictEqual(before, wanted)) return wanted;
  if (!wanted.deleted) await checkRoomFor(tx, wanted);
  const filter = { ...wanted, version: (before?.version ?? 0) + 1 };
  const { id: filterId, userId, deleted, shared, settings } = filter;
  const row = {
    ...filter,
    deleted: Number(deleted),
    shared: Number(shared),
    settings: JSON.stringify(settings),
  };
  await insertRows(tx.db, 'scrum_filters', [row], { replacing: ['id'] });
  const action = actionOf(before, filter);
  tx.publish(`scrum:filter-${action === 'changed' ? 'edited' : action}`, {
    ...changeOf(before, filter),
    filterId,
    userId,
  });
  return filter;
}

async function checkRoomFor(tx: Tx, { id, projectId, userId, name }: Filter): Promise<void> {
  const others = await liveFilters(tx)
    .where((eb) => eb.and({ projectId, userId }))
    .where('id', '!=', id)
    .execute();
  const namesake = others.find((other) => keyOf(other.name) === keyOf(name));
  if (namesake)
    throw new ToolError('conflict', `name: "${namesake.name}" is saved already. Choose another name.`, {
      advice: `update-filter changes ${namesake.id}.`,
    });
  if (others.length >= MOST_FILTERS)
    throw new ToolError(
      'too_large',
      `A person can save ${MOST_FILTERS} filters in a project. Delete one first.`,
    );
}
