import { callTo, type ToolContext, ToolError } from '@tutti/core';
import type * as explorer from '../../db-schema-explorer/tools.ts';
import { lackedBy, type Target } from './target.ts';

export const exploreSchema = callTo<typeof explorer.exploreSchema>('db-schema-explorer', 'explore-schema');

const MOST_ROWS = 10_000;

/** Every table, or the named one followed by the empty ones that it needs. None if the explorer is off. */
export async function targetsFor(
  ctx: Pick<ToolContext, 'ask'>,
  { dbPath, tableName, count }: { dbPath: string; tableName: string | undefined; count: number },
): Promise<Target[]> {
  const names = new Set(tableName ? [tableName] : []);
  for (let cursor: string | undefined, hasMore = !tableName; hasMore; hasMore = cursor !== undefined) {
    const page = await ctx.ask(exploreSchema, { dbPath, cursor });
    if (page?.tableCount === 0)
      throw new ToolError('invalid_argument', 'dbPath: the database has no tables.');
    for (const { name } of page?.tables ?? []) names.add(name);
    cursor = page?.nextCursor ?? undefined;
  }
  if (names.size * count > MOST_ROWS) {
    const most = Math.floor(MOST_ROWS / names.size);
    throw new ToolError('invalid_argument', `count: ${names.size} tables can get at most ${most} rows each.`);
  }

  const targets = new Map<string, Target>();
  for (const keysOf of names) {
    const { engine, keys, tables: [table] = [] } = (await ctx.ask(exploreSchema, { dbPath, keysOf })) ?? {};
    if (!engine || !keys || !table) return [];
    targets.set(table.name, { engine, table, keys });
    if (tableName) for (const parent of lackedBy({ engine, table, keys })) names.add(parent);
  }
  return [...targets.values()];
}
