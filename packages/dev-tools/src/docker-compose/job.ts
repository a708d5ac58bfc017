import { workers } from '../shared/workers.ts';

export const job = workers.jobsOf<typeof import('./jobs.ts')>('docker-compose');
