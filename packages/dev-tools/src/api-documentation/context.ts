import type { ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';
import type { Tables } from './migrations.ts';

export const publishes = ['docs:api-updated', 'docs:stale-detected'] as const;

export type Context = ToolContext<Tables, (typeof publishes)[number]>;

export const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('api-documentation');
