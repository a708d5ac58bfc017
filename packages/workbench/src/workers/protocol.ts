import type { Host, Progress } from '@tutti/core';
import type { ErrorCode } from '@tutti/wording';
import type { Confinement } from '../files/confinement.ts';

/** What a function has of the world. */
export interface WorkerContext {
  readonly files: Confinement;
  /** Call it as often as you like; the caller hears at most ten times a second. */
  readonly progress: (progress: Progress) => void;
}

/** Heavy or unbounded work. Its input and result cross between processes, so they are plain data. */
export type WorkerFunction = (input: never, worker: WorkerContext) => unknown;

export interface Order {
  module: string;
  name: string;
  input: unknown;
  /** Only what confines it: the settings may hold passwords. */
  host: Host;
}

export type Report =
  /** The function's code has loaded, and its time begins. */
  | { type: 'started' }
  | { type: 'progress'; progress: Progress }
  | { type: 'done'; result: unknown }
  | { type: 'refused'; code: ErrorCode; message: string }
  | { type: 'failed'; error: unknown };

export const MEMORY_LIMIT_MB = 1_024;

/** How a worker ends itself when it passes the memory limit. */
export const OUT_OF_MEMORY_SIGNAL = 'SIGTERM';
