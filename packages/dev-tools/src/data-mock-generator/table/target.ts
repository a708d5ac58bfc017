import type { z } from 'zod';
import type { exploreSchema } from '../../db-schema-explorer/tools.ts';

type Schema = z.output<typeof exploreSchema.output>;
export type Table = Schema['tables'][number];
export type Column = Table['columns'][number];

/** A table to fill, and what its rows must agree with. */
export interface Target {
  engine: Schema['engine'];
  table: Table;
  keys: NonNullable<Schema['keys']>;
}

/** The other tables that each of its rows must refer to. A key whose values are given needs none. */
export function requiredBy({ table, keys }: Target, isGiven = (_column: string) => false) {
  const isRequired = (name: string) =>
    table.columns.some((column) => column.name === name && !column.nullable);
  return table.foreignKeys.flatMap(({ columns, referencedTable: name }, at) =>
    columns.every(isRequired) && !columns.every(isGiven) && name !== table.name
      ? { name, isEmpty: keys.parents[at]?.length === 0 }
      : [],
  );
}

/** Those of them that have no rows yet. */
export function lackedBy(target: Target, isGiven?: (column: string) => boolean): string[] {
  return requiredBy(target, isGiven).flatMap(({ name, isEmpty }) => (isEmpty ? name : []));
}
