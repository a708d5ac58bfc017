import type { Caller, Requirement } from '@tutti/identity';
import type { WriteScope } from '@tutti/store';
import type { Kernel } from '../context/kernel.ts';
import type { Result } from '../declare/arguments/schemas.ts';
import type { Answer, CallRequest } from '../declare/request.ts';
import type { Effect } from '../declare/tool.ts';
import type { Write } from '../declare/write.ts';
import type { OpenSpan } from '../trace/open-span.ts';

/** A built-in or an outside tool, as the chain sees it. */
export interface Target extends Requirement {
  readonly name: string;
  /** What its span is named, if not that. */
  readonly recordedName?: string;
  readonly effect: Effect;
  readonly routine?: boolean;
  /** Whether it has acted by the time that it has run, so that no rollback reaches it. */
  readonly actsOutside: boolean;
  /** Whether a call is recorded without its caller, and whether the tool itself still knows who that is. */
  readonly signing: (args: Result) => 'signed' | 'unsigned' | 'anonymous';
  /** Arguments as a span may keep them. */
  readonly toRecord: (args: Result) => Result;
  /** Validates arguments. */
  readonly bind: (args: Result, request: CallRequest) => Binding;
  /** How its answers are kept under an idempotency key. */
  readonly answers: {
    readonly name: string;
    readonly toStore: (answer: Answer) => Result;
    readonly fromStore: (traceId: string, stored: Result) => Answer;
  };
}

export interface Binding {
  readonly idempotencyKey: unknown;
  /** The arguments without that key: as they were given, and as the tool has read them. */
  readonly args: Result;
  readonly input: unknown;
  readonly run: (call: Call) => Promise<Work>;
}

/** What running a tool leaves to do: its transaction, or for an answer that needs none, perhaps an event to publish. */
export type Work = { write: Write<Answer> } | { answer: Answer; afterwards?: Write<unknown> | undefined };

export interface Call {
  readonly kernel: Kernel;
  readonly request: CallRequest;
  /** With their rights as they are now. The span's own may be anonymous. */
  readonly caller: Caller;
  readonly target: Target;
  readonly args: Result;
  readonly span: OpenSpan;
  /** Whether it leaves no span: a dashboard's refresh, or a rehearsal. */
  readonly isQuiet: boolean;
  /** What the steps so far want done in its transaction, around the tool's own work. */
  readonly aroundCommit: ((scope: WriteScope, work: () => Promise<Answer>) => Promise<Answer>)[];
  /** What to tidy once it has ended, however that was. The last comes first. */
  readonly atEnd: (() => Promise<void>)[];
}

export interface ValidCall extends Call {
  readonly binding: Binding;
}

/** A step takes the rest of the chain, and gives the chain from itself on. */
export type Handler<Given, Gives = Answer> = (given: Given) => Promise<Gives>;
