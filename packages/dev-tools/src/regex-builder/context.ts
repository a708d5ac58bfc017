import type { NoTables, ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';

export type Context = ToolContext<NoTables>;

export const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('regex-builder');
