import type { NoTables, ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';

export type Context = ToolContext<NoTables>;

export const runJob = workers.jobsOf<typeof import('./jobs.ts')>('regex-builder');
