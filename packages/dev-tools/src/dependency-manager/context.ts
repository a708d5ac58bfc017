import type { NoTables, ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';

export const publishes = ['code:dependency-alert'] as const;

export type Context = ToolContext<NoTables, (typeof publishes)[number]>;

export const runJob = workers.jobsOf<typeof import('./jobs.ts')>('dependency-manager');
