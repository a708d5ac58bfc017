import type { ToolContext } from '@tutti/core';

/** Groups a file's rows a slice at a time, since one pass over half a million would hold others up. */
export async function groupInSlices<Row, Key>(
  { inSlices }: Pick<ToolContext, 'inSlices'>,
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): Promise<Map<Key, Row[]>> {
  const groups = new Map<Key, Row[]>();
  for await (const slice of inSlices(rows)) {
    for (const row of slice) {
      const key = keyOf(row);
      const group = groups.get(key);
      if (group) group.push(row);
      else groups.set(key, [row]);
    }
  }
  return groups;
}
