import type { NoTables, ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';

export const publishes = ['code:dependency-alert'] as const;

export type Context = ToolContext<NoTables, (typeof publishes)[number]>;

export const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('dependency-manager');
