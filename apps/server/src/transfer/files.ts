import { workers } from '@tutti/dev-tools';

/** Reads and writes files in a worker process. */
export const fileJobs = workers.jobsOf<typeof import('@tutti/transfer')>('transfer');
