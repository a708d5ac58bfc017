import { type SelectQueryBuilder, sql } from 'kysely';

export const PAGE_BYTES = 8 * 2 ** 20;
/** A larger body is fetched only once it is known to fit. */
const SMALL_BODY_BYTES = 4_096;

/** A part of the log, oldest first. It holds at least one item if there is any, however large. */
export interface Page<Item> {
  items: Item[];
  /** Whether more fit the query than the page's count or its bytes allowed. */
  hasMore: boolean;
}

export interface PageSize {
  /** Take the last matches, not the first. They still come oldest first. */
  latest?: boolean | undefined;
  limit: number;
  bytes?: number | undefined;
}

/** The first of some rows that fit a page. */
export function fitting<Row extends { bytes: number }>(rows: readonly Row[], size: PageSize): Page<Row> {
  let room = size.bytes ?? PAGE_BYTES;
  const end = rows.findIndex(({ bytes }, index) => index >= size.limit || ((room -= bytes) < 0 && index > 0));
  return { items: rows.slice(0, end === -1 ? undefined : end), hasMore: end !== -1 };
}

/** A page of events' or spans' bodies. Both databases know a text's size without reading it. */
export async function readBodies<Tables, Table extends keyof Tables>(
  matches: SelectQueryBuilder<Tables, Table, object>,
  size: PageSize,
): Promise<Page<string>> {
  const seq = sql<number>`seq`;
  const rows = await matches
    .select(seq.as('seq'))
    .select(sql<number>`octet_length(body)`.as('bytes'))
    .select(
      sql<string | null>`case when octet_length(body) <= ${sql.lit(SMALL_BODY_BYTES)} then body end`.as(
        'body',
      ),
    )
    .orderBy(seq, size.latest ? 'desc' : 'asc')
    .limit(size.limit + 1)
    .$castTo<{ seq: number; bytes: number; body: string | null }>()
    .execute();
  const { items, hasMore } = fitting(rows, size);

  const wanted = items.filter(({ body }) => body === null).map((row) => row.seq);
  const large =
    wanted.length === 0
      ? []
      : await matches
          .clearWhere()
          .select([seq.as('seq'), sql<string>`body`.as('body')])
          .where(seq, 'in', wanted)
          .$castTo<{ seq: number; body: string }>()
          .execute();
  const largeBySeq = new Map(large.map((row) => [row.seq, row.body]));
  // A span may have been swept meanwhile.
  const bodies = items.flatMap((row) => row.body ?? largeBySeq.get(row.seq) ?? []);
  return { items: size.latest ? bodies.toReversed() : bodies, hasMore };
}
