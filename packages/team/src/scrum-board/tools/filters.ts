import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  hasRole,
  idOf,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  ToolError,
  text,
  withChanges,
} from '@tutti/core';
import { FilterPage, FilterSettings, FilterState } from '@tutti/events';
import { z } from 'zod';
import type { Context, Tx } from '../context.ts';
import { type Filter, liveFilters, readFilter, saveFilter, toFilter } from '../filters/records.ts';
import { editable } from '../lookup.ts';
import { newItem } from '../records/item.ts';
import { Deleted, TraceId } from '../results.ts';

const Name = text(60);
const Settings = z.strictObject(FilterSettings.shape);
const Shared = z.boolean().describe('Whether everyone in the project has it in their list.');
const target = { filterId: idOf('FILTER'), expectedVersion: ExpectedVersion };

const FilterResult = z.object({
  id: z.string(),
  projectId: z.string(),
  userId: z.string().describe('Who saved it.'),
  version: z.int(),
  ...FilterState.shape,
});

export const createFilter = defineTool({
  name: 'save-filter',
  audience: 'dashboard',
  description: 'Save the filters and the layout of the board, the list or the backlog under a name.',
  effect: 'adds',
  input: z.strictObject({
    name: Name,
    page: FilterPage.default('list'),
    settings: Settings,
    shared: Shared.default(false),
    projectName: ProjectName.optional(),
  }),
  output: FilterResult.extend({ traceId: TraceId }),
  async run({ projectName, ...state }, ctx: Context) {
    return ctx.write(async (tx) => {
      const item = await newItem(tx, 'FILTER', (await tx.projects.resolve(projectName)).id);
      return {
        ...(await saveFilter(tx, null, { ...item, ...state, userId: tx.actor.id })),
        traceId: tx.traceId,
      };
    });
  },
});

export const updateFilter = defineTool({
  name: 'update-filter',
  audience: 'dashboard',
  description: 'Rename a saved filter, share it or stop sharing it, or replace its settings.',
  effect: 'changes',
  input: z.strictObject({
    ...target,
    name: Name.optional(),
    page: FilterPage.optional(),
    settings: Settings.optional(),
    shared: Shared.optional(),
  }),
  output: FilterResult.extend({ traceId: TraceId }),
  async run({ filterId, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const filter = await findOwn(ctx, tx, filterId);
      checkVersion(filter, expectedVersion);
      return { ...(await saveFilter(tx, filter, withChanges(filter, changes))), traceId: tx.traceId };
    });
  },
});

export const deleteFilter = defineTool({
  name: 'delete-filter',
  audience: 'dashboard',
  description: 'Delete a saved filter. revert brings it back.',
  effect: 'deletes',
  input: z.strictObject(target),
  output: Deleted.extend({ traceId: TraceId }),
  async run({ filterId, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const filter = await findOwn(ctx, tx, filterId);
      checkVersion(filter, expectedVersion);
      return { ...(await saveFilter(tx, filter, { ...filter, deleted: true })), traceId: tx.traceId };
    });
  },
});

export const listFilters = defineTool({
  name: 'list-filters',
  audience: 'dashboard',
  description: 'List your saved filters and those that others have shared, oldest first.',
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging() }),
  output: z.object({ filters: z.array(FilterResult), nextCursor: NextCursor }),
  async run({ projectName, limit, cursor }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    if (projectIds.length === 0) return { filters: [], nextCursor: null };
    const rows = await liveFilters(ctx)
      .where('projectId', 'in', projectIds)
      .where((eb) => eb.or({ shared: 1, userId: ctx.caller.actor.id }))
      .where('number', '>', readCursor(cursor, z.int32()) ?? 0)
      .orderBy('number')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows.map(toFilter), limit, ({ number }) => number);
    return { filters: items, nextCursor };
  },
});

/** An admin may also change those that others have shared. */
async function findOwn({ caller }: Context, tx: Tx, filterId: string): Promise<Filter> {
  const filter = await readFilter(tx, filterId);
  const isOwn = filter?.userId === caller.actor.id;
  if (!filter || filter.deleted || !tx.projects.includes(filter.projectId) || !(isOwn || filter.shared))
    throw new ToolError('not_found', `filterId: there is no filter ${filterId}.`, {
      advice: 'list-filters lists them.',
    });
  if (!isOwn && !hasRole(caller, 'admin'))
    throw new ToolError('forbidden', `Only whoever saved "${filter.name}", or an admin, may change it.`);
  return editable(tx, filter);
}
