import { defineCall } from '@tutti/core';
import { z } from 'zod';

const Names = z.array(z.string());

const Table = z.object({
  name: z.string(),
  kind: z.string(),
  columns: z.array(
    z.object({
      name: z.string(),
      type: z.string(),
      nullable: z.boolean(),
      defaultValue: z.string().optional(),
      generated: z.string().optional(),
      values: Names.optional(),
    }),
  ),
  foreignKeys: z.array(z.object({ columns: Names, referencedTable: z.string(), referencedColumns: Names })),
  checks: Names,
});

const Target = z.object({
  engine: z.string(),
  tables: z.array(Table),
  tableCount: z.int(),
  keys: z
    .object({
      parents: z.array(z.array(z.array(z.union([z.string(), z.number(), z.null()])))),
      unique: z.array(z.object({ columns: Names, taken: Names, complete: z.boolean() })),
      highest: z.record(z.string(), z.number()),
    })
    .default({ parents: [], unique: [], highest: {} }),
});

/** The table to fill, first among `tables`, and what its rows must agree with. */
export type Target = z.infer<typeof Target>;
export type Table = z.infer<typeof Table>;
export type Column = Table['columns'][number];

export const exploreSchema = defineCall({
  server: 'db-schema-explorer',
  tool: 'explore-schema',
  result: Target,
});
