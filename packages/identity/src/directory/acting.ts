import type { Actor, EventName, EventPayload } from '@tutti/events';
import type { WriteScope } from '@tutti/store';
import type { Caller } from '../rights.ts';

/** The person that a new workspace begins with. */
export const OWNER = 'owner';

/** Stands for the caller of a call that is recorded without one. */
export const ANONYMOUS = 'anonymous';

/** Tutti itself, acting on no one's call. */
export const SYSTEM: Actor = { id: 'system', via: 'system' };

/** The call or reaction in which people and projects are read or changed. */
export interface Acting {
  readonly caller: Caller;
  readonly startedAt: Date;
  /** The first project that the work touched. */
  projectId: string | undefined;
  publish<E extends EventName>(scope: WriteScope, name: E, payload: EventPayload<E>, source: string): void;
}
