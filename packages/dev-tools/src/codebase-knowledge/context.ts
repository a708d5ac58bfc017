import type { ToolContext } from '@tutti/core';
import { workers } from '../shared/workers.ts';
import type { Tables } from './migrations.ts';

export type Context = ToolContext<Tables>;

export const runJob = workers.jobsOf<typeof import('./jobs.ts')>('codebase-knowledge');
