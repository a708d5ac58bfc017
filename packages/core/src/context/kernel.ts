import type { Actor } from '@tutti/events';
import type { Access, SecretBox } from '@tutti/identity';
import type { Store } from '@tutti/store';
import type { Clock } from '../calendar.ts';
import type { Host } from '../declare/context.ts';
import type { Log } from '../declare/log.ts';
import type { CallRequest, Outcome } from '../declare/request.ts';
import type { Registry } from '../registry/registry.ts';

/** The parts of a suite that its calls, reactions and jobs share. */
export interface Kernel {
  readonly registry: Registry;
  readonly access: Access;
  readonly secrets: SecretBox;
  readonly store: Store;
  readonly clock: Clock;
  readonly host: Host;
  readonly log: Log;
  /** Whether the process is about to end, and waits only for the calls in flight. */
  readonly isWindingDown: boolean;
  /** Never rejects: a failure is an outcome, in words that are fit for the caller. */
  dispatch(request: CallRequest): Promise<Outcome>;
  /** Lets a server handle the log as it is now, and says what it is still missing. */
  catchUp(server: string, caller?: Actor): Promise<string[]>;
}
