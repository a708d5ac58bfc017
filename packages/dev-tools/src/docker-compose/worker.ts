import { workers } from '../shared/workers.ts';

export const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('docker-compose');
