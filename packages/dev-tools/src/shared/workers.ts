import { WorkerPool } from '@tutti/workbench';

/** The one pool that all the developer servers share. It runs what their in-worker.ts files export. */
export const workers = new WorkerPool(new URL('worker.js', import.meta.url));
