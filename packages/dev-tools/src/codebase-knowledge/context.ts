import type { ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';
import type { Tables } from './migrations.ts';

export type Context = ToolContext<Tables>;

export const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('codebase-knowledge');
