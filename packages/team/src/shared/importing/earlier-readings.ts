import type { ToolContext } from '@tutti/core';
import { fingerprints } from '@tutti/transfer/fingerprints';

// 0.1.0 kept only a digest of what it read in a row. Where it read fewer columns than are read now,
// the row is found by leaving those out again.

type Part = string | number | null;

/** The ways in which one part of the digest may have been read, today's first. */
export type Ways<Row> = ((row: Row) => Part)[];

export interface Earlier {
  digest: string;
  day: string;
  /** The same for the rows that may have come in one file. */
  origin: string;
}

const SAMPLE = 200;
/** Two files may share a meeting, but only the same file shares most rows. */
const ENOUGH = 0.8;

/** The rows that came before, under the reading that finds the most of them. */
export async function recognise<Row, Twin extends Earlier>(
  { inSlices }: Pick<ToolContext, 'inSlices'>,
  all: readonly Row[],
  earlier: readonly Twin[],
  { dayOf, parts }: { dayOf: (row: Row) => string; parts: Ways<Row>[] },
): Promise<Map<Row, Twin>> {
  const days = new Set(earlier.map(({ day }) => day));
  const rows = days.size > 0 ? all.filter((row) => days.has(dayOf(row))) : [];
  if (rows.length === 0) return new Map();
  const byDigest = new Map(earlier.map((twin) => [twin.digest, twin]));

  async function match(some: readonly Row[], reading: Ways<Row>) {
    const identify = fingerprints();
    const twins = new Map<Row, Twin>();
    for await (const slice of inSlices(some)) {
      for (const row of slice) {
        const twin = byDigest.get(identify(...reading.map((part) => part(row))));
        if (twin) twins.set(row, twin);
      }
    }
    return twins;
  }

  const [today = [], ...others] = parts.reduce<Ways<Row>[]>(
    (readings, ways) => readings.flatMap((reading) => ways.map((way) => [...reading, way])),
    [[]],
  );
  const sample = rows.slice(0, SAMPLE);
  let best = { reading: today, count: (await match(sample, today)).size };
  for (const reading of best.count < sample.length ? others : []) {
    const count = (await match(sample, reading)).size;
    if (count > best.count) best = { reading, count };
  }

  const twins = await match(rows, best.reading);
  if (best.reading === today) return twins;
  const [shared, origins] = [
    new Set(rows.map(dayOf)),
    new Set([...twins.values()].map(({ origin }) => origin)),
  ];
  const theirs = earlier.filter(({ day, origin }) => shared.has(day) && origins.has(origin));
  return twins.size >= ENOUGH * Math.min(rows.length, theirs.length) ? twins : match(rows, today);
}
