import type { Logger } from 'pino';

/** Where faults go that no caller is waiting to hear of. */
export type Log = Pick<Logger, 'warn' | 'error'>;
