import type { NoTables, ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';

export const publishes = ['test:generated', 'test:coverage-report'] as const;

export type Context = ToolContext<NoTables, (typeof publishes)[number]>;

export const runJob = workers.jobsOf<typeof import('./jobs.ts')>('test-generator');
