import { ToolError } from '@tutti/wording';
import { z } from 'zod';

/** The arguments of a tool that lists. The default `limit` keeps a reply within a model's context. */
export function paging(defaultLimit = 50) {
  return {
    limit: z.int().min(1).max(1_000).default(defaultLimit).describe('How many to return at most.'),
    cursor: z.string().max(2_000).optional().describe('The nextCursor of the previous page.'),
  };
}

export const NextCursor = z
  .string()
  .nullable()
  .describe('Pass it as cursor for the next page; null at the end.');

/** Cuts a page from rows fetched with `limit + 1`. `positionOf` gives what the next page starts after. */
export function pageOf<Row>(rows: readonly Row[], limit: number, positionOf: (row: Row) => unknown) {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  const nextCursor = last === undefined ? null : cursorAt(positionOf(last));
  return { items, nextCursor };
}

export function cursorAt(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

/** The position that `pageOf` put into a cursor. */
export function readCursor<Position>(cursor: string | undefined, shape: z.ZodType<Position>) {
  if (cursor === undefined) return undefined;
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new ToolError(
      'invalid_argument',
      'cursor: must be the nextCursor of an earlier page of this list.',
    );
  }
}

/** Pages a list that is short enough to hold whole, such as the people or a tool's findings. */
export function pageThrough<Row>(rows: readonly Row[], page: { limit: number; cursor?: string | undefined }) {
  const start = readCursor(page.cursor, z.int().min(0)) ?? 0;
  return pageOf(rows.slice(start, start + page.limit + 1), page.limit, () => start + page.limit);
}

/** Like `pageThrough`, for rows of any size: the page also ends where it would outgrow a model's context. */
export function pageToFit<Row>(rows: readonly Row[], page: { limit: number; cursor?: string | undefined }) {
  const { items } = pageThrough(rows, page);
  return pageThrough(rows, { ...page, limit: Math.max(fitting(items).length, 1) });
}

/** The first rows, as many as fit into a reply as JSON. */
export function fitting<Row>(rows: readonly Row[], bytes = 22_000): Row[] {
  let used = 0;
  const end = rows.findIndex((row) => (used += Buffer.byteLength(JSON.stringify(row)) + 1) > bytes);
  return rows.slice(0, end === -1 ? undefined : end);
}
