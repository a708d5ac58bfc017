import type { EventName } from '@tutti/events';
import type { Caller, SecretBox } from '@tutti/identity';
import type { Kysely } from 'kysely';
import type { Result } from './arguments/schemas.ts';
import type { Host, NoTables, TableSet, Transaction, Work } from './context.ts';
import type { RunClues } from './run-clues.ts';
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
  /** The same as a span keeps them: short, and without secrets. */
  readonly shownArgs: Result;
  /** The server that makes the call on the caller's behalf, if one does. */
  readonly origin: string | undefined;
  readonly clues: RunClues;
  /** Whether it is recorded without its caller, as a vote is. A guard must not write down who made it either. */
  readonly isAnonymous: boolean;
}

/** An event that the call has published, and that commits if the call does. */
export interface PendingEvent {
  readonly name: EventName;
  readonly projectId?: string | undefined;
  readonly payload: object;
}

/** Undefined lets the call pass. To refuse it, throw a `ToolError`. */
export type Verdict =
  | undefined
  | { readonly recheck: Write<unknown> }
  | { readonly hold: Write<string> }
  | { readonly answer: Result };

export interface GuardContext<Tables extends TableSet = NoTables, in Published extends EventName = never> {
  /** Every call waits for this, so make one indexed read at most. */
  readonly db: Kysely<Tables>;
  readonly host: Host;
  readonly now: Date;
  readonly secrets: SecretBox;
  /** Commits `work` now, whatever becomes of the call. */
  readonly commit: <Result>(work: Work<Tables, Published, Result>) => Promise<Result>;
  /** Makes the call part of a run, which its actor then names. */
  readonly attribute: (runId: string) => void;
  /**
   * Lets the call pass, provided that `work` does not throw. It runs in the call's own transaction,
   * after the tool's work. For a tool whose effect lies outside the database, it commits before that.
   */
  readonly recheck: (
    work: (tx: Transaction<Tables, Published>, events: readonly PendingEvent[]) => unknown,
  ) => Verdict;
  /** Commits `work`, which puts the call before a person, and ends it as `held` with the reason that `work` gives. */
  readonly hold: (work: Work<Tables, Published, string>) => Verdict;
  /** Answers in the tool's place, for a held call that has been carried out since. */
  readonly answer: (result: Result) => Verdict;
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
