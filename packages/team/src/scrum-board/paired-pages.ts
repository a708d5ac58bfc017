import { pageOf, paging } from '@tutti/core';
import type { z } from 'zod';

const DEFAULT_LIMIT = 40;
const MOST_BYTES = 22_000;

/** The arguments of a tool whose reply has two lists. `limit` holds for each. */
export const pairedPaging = paging(DEFAULT_LIMIT);

interface List<Row> {
  /** Fetched with `limit + 1`. */
  rows: readonly Row[];
  /** What the reply keeps of a row. */
  shape: z.ZodType;
  positionOf: (row: Row) => string | number;
}

/** Cuts a page from each of two lists. Their one cursor holds where each goes on, or null once it has ended. */
export function pageOfBoth<A, B>(first: List<A>, second: List<B>, limit: number) {
  const count = limit > DEFAULT_LIMIT ? limit : rowsThatFit(sizesOf(first), sizesOf(second), limit);
  const positions = [positionAfter(first, count), positionAfter(second, count)];
  const longer = first.rows.length > second.rows.length ? first.rows : second.rows;
  return {
    first: first.rows.slice(0, count),
    second: second.rows.slice(0, count),
    nextCursor: pageOf<A | B>(longer, count, () => positions).nextCursor,
  };
}

/** Unless a caller asks for more, long texts make the page shorter, so that it still fits a model's context. */
function rowsThatFit(first: number[], second: number[], limit: number): number {
  let bytes = 0;
  for (let count = 0; count < limit; count++) {
    bytes += (first[count] ?? 0) + (second[count] ?? 0);
    if (bytes > MOST_BYTES) return Math.max(count, 1);
  }
  return limit;
}

function sizesOf<Row>({ rows, shape }: List<Row>): number[] {
  return rows.map((row) => Buffer.byteLength(JSON.stringify(shape.parse(row))));
}

function positionAfter<Row>({ rows, positionOf }: List<Row>, count: number) {
  const last = rows.length > count ? rows[count - 1] : undefined;
  return last === undefined ? null : positionOf(last);
}
