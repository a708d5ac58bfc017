import { fingerprintOf } from '@tutti/workbench';
import { z } from 'zod';
import { type Connection, quoted, type Table, uniqueKeysOf } from './schema.ts';

const MOST_PARENTS = 10_000;
const MOST_TAKEN = 100_000;

export const Keys = z
  .object({
    parents: z
      .array(z.array(z.array(z.union([z.string(), z.number(), z.null()]))))
      .describe('For each foreign key, values that it may take.'),
    unique: z.array(
      z.object({
        columns: z.array(z.string()),
        taken: z.array(z.string()).describe('Fingerprints of the values in use.'),
        complete: z.boolean(),
      }),
    ),
    highest: z.record(z.string(), z.number()).describe('Of each whole-number column in a unique key.'),
  })
  .describe('What a new row must agree with.');

export async function keysOf(
  db: Connection,
  table: Table,
  tables: readonly Table[],
): Promise<z.infer<typeof Keys>> {
  const keys: z.infer<typeof Keys> = { parents: [], unique: [], highest: {} };
  const select = (from: Table, columns: readonly string[], limit: number) => {
    const names = columns.map(quoted);
    const filled = names.map((name) => `${name} is not null`).join(' and ');
    return db.rows(
      `select ${names.join(', ')} from ${from.sqlName} where ${filled} order by ${names.join(' desc, ')} desc limit ${limit}`,
    );
  };

  for (const { referencedTable, referencedColumns } of table.foreignKeys) {
    const parent = tables.find(({ name }) => name === referencedTable);
    keys.parents.push(
      parent && referencedColumns.length > 0 ? await select(parent, referencedColumns, MOST_PARENTS) : [],
    );
  }

  const distinct = new Map(uniqueKeysOf(table, { partial: true }).map((key) => [key.join(), key]));
  for (const key of distinct.values()) {
    // Of an expression such as lower(email), the columns in it.
    const columns = table.columns.filter(({ name }) =>
      key.some((term) => term === name || (term.includes('(') && term.split(/[^\p{L}\w]+/u).includes(name))),
    );
    if (columns.length === 0) continue;
    const names = columns.map(({ name }) => name);
    const rows = await select(table, names, MOST_TAKEN);
    keys.unique.push({ columns: names, taken: rows.map(fingerprintOf), complete: rows.length < MOST_TAKEN });
    for (const { name } of columns.filter(({ type }) =>
      /^(?:big|small|tiny|medium)?int(?:eger|\d)?\b/i.test(type),
    )) {
      const highest = (await db.rows(`select max(${quoted(name)}) from ${table.sqlName}`))[0]?.[0];
      if (typeof highest === 'number') keys.highest[name] = highest;
    }
  }
  return keys;
}
