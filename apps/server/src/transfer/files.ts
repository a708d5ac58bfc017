import { workers } from '@tutti/dev-tools';

/** Reads files in a worker process. */
export const inWorker = workers.functionsOf<typeof import('@tutti/transfer')>('transfer');
