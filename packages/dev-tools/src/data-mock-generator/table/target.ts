import { callTo } from '@tutti/core';
import type { z } from 'zod';
import type * as explorer from '../../db-schema-explorer/tools.ts';

export const exploreSchema = callTo<typeof explorer.exploreSchema>('db-schema-explorer', 'explore-schema');

export type Schema = z.output<typeof exploreSchema.result>;
/** The table to fill, first among `tables`, and what its rows must agree with. */
export type Target = Schema & { keys: NonNullable<Schema['keys']> };
export type Table = Schema['tables'][number];
export type Column = Table['columns'][number];
