export { Path } from './files/arguments.ts';
export { Confinement, relativePath } from './files/confinement.ts';
export { checkIsText, readText } from './files/text.ts';
export { type FoundFile, Skipped, walk } from './files/walk.ts';
export { fingerprintOf } from './fingerprint.ts';
export { MASK, masked } from './masking.ts';
export { WorkerPool } from './workers/pool.ts';
export type { WorkerContext } from './workers/protocol.ts';
export { serveOrders } from './workers/serve-orders.ts';
