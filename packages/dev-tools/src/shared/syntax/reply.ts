import { fitting, NextCursor, pageThrough, paging, readCursor } from '@tutti/core';
import { Skipped } from '@tutti/workbench';
import { z } from 'zod';

const PAGE_BYTES = 18_000;
const SIDE_LIST_BYTES = 2_500;

export const pageArguments = {
  limit: z.int().min(1).max(10_000).optional().describe('How many to return. By default, about 20 kB.'),
  cursor: paging().cursor,
};

export const pageFields = {
  total: z.int().describe('How many there are on all pages.'),
  nextCursor: NextCursor,
};

export const skippedFields = {
  skipped: z.array(Skipped).describe('The first of the files that could not be analysed.'),
  skippedCount: z.int(),
};

type Page = z.infer<z.ZodObject<typeof pageArguments>>;

/** A page of rows. Rows differ in size, so without a limit it holds as many as fit a model's context. */
export function pageBySize<Row>(rows: readonly Row[], { limit, cursor }: Page, bytes = PAGE_BYTES) {
  const start = readCursor(cursor, z.int().min(0)) ?? 0;
  const page = pageThrough(rows, {
    cursor,
    limit: limit ?? Math.max(capped(rows.slice(start), bytes).length, 1),
  });
  return { ...page, total: rows.length };
}

/** The first rows of a list that stands beside the paged one. */
export function capped<Row>(rows: readonly Row[], bytes = SIDE_LIST_BYTES): Row[] {
  return fitting(rows, bytes);
}

export function skippedOf(skipped: readonly Skipped[]) {
  return { skipped: capped(skipped), skippedCount: skipped.length };
}
