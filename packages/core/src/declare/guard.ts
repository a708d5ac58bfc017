import type { EventName } from '@tutti/events';
import type { Caller } from '@tutti/identity';
import type { Kysely } from 'kysely';
import type { Result } from './arguments/schemas.ts';
import type { Host, NoTables, TableSet, Work } from './context.ts';
import type { Effect } from './tool.ts';
import type { Write } from './write.ts';

/** A call that is authorised and valid, and has not been answered before. */
export interface GuardedCall {
  readonly caller: Caller;
  readonly server: string;
  readonly tool: string;
  /** An outside tool `changes`, unless its server says that it only reads. */
  readonly effect: Effect;
  /** As they were given, less the idempotency key. */
  readonly args: Result;
  /** The server that makes the call on the caller's behalf, if one does. */
  readonly origin: string | undefined;
}

/** Undefined lets the call pass. To refuse it, throw a `ToolError`. */
export type Verdict = undefined | { readonly holdFor?: string; readonly write: Write<unknown> };

export interface GuardContext<Tables extends TableSet = NoTables, in Published extends EventName = never> {
  /** Every call waits for this, so make one indexed read at most. */
  readonly db: Kysely<Tables>;
  readonly host: Host;
  readonly now: Date;
  /**
   * Lets the call pass, provided that `work` does not throw inside the call's own transaction. For a
   * tool whose effect lies outside the database, `work` commits before the tool runs.
   */
  readonly recheck: (work: Work<Tables, Published, unknown>) => Verdict;
  /** Ends the call as `held`, with a reason for its caller, and commits `work`, which puts it before a person. */
  readonly hold: (reason: string, work: Work<Tables, Published, unknown>) => Verdict;
}

export interface GuardDefinition<Tables extends TableSet, Published extends EventName> {
  /** Picks out the calls that concern it, so that the rest cost nothing. By default all. */
  readonly concerns?: (call: GuardedCall) => boolean;
  readonly check: (call: GuardedCall, ctx: GuardContext<Tables, Published>) => Promise<Verdict>;
}

export interface Guard<out Published extends EventName = EventName> {
  readonly concerns: (call: GuardedCall) => boolean;
  readonly judge: (
    call: GuardedCall,
    open: <Tables extends TableSet>() => GuardContext<Tables, Published>,
  ) => Promise<Verdict>;
}

/** A say in every call of every tool, outside ones included, for as long as its server is on. */
export function defineGuard<Tables extends TableSet = NoTables, Published extends EventName = never>({
  concerns = () => true,
  check,
}: GuardDefinition<Tables, Published>): Guard<Published> {
  return { concerns, judge: (call, open) => check(call, open<Tables>()) };
}
