import { WorkerPool } from '@tutti/workbench';

/** The one pool that all the developer servers share. worker.ts lists what it can run. */
export const workers = new WorkerPool(new URL('worker.js', import.meta.url));
