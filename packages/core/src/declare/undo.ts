import { isDeepStrictEqual } from 'node:util';
import { type Envelope, type EventName, isOneOf, type TeamRole } from '@tutti/events';
import { ToolError } from '@tutti/wording';
import type { TableSet, Transaction } from './context.ts';

export interface UndoDefinition<On extends EventName, Tables extends TableSet, Published extends EventName> {
  /** What its calls are named in a trace, such as `undo-task`. */
  readonly name: string;
  readonly on: readonly On[];
  /** The least role that may take it back. By default a member. */
  readonly role?: TeamRole;
  /** The id of what the event changed. */
  readonly thing: (event: Envelope<On>) => string;
  /** What was done, to follow a person's name: "logged 2:00 on TASK-1". It gets only the fields that the caller may see. */
  readonly describe?: (event: Envelope<On>, tx: Transaction<Tables>) => string | Promise<string>;
  /**
   * The thing's version now, where each change adds one and has it in its payload. Any later change
   * is then a conflict until it is taken back, even if it left the thing looking the same.
   */
  readonly version?: (event: Envelope<On>, tx: Transaction<Tables>) => Promise<number | undefined>;
  /**
   * Puts the thing back as it was before the event, and publishes as any change does. A refusal is a
   * conflict. It gives `nothing` if there turns out to be nothing to take back.
   */
  readonly run: (event: Envelope<On>, tx: Transaction<Tables, Published>) => Promise<unknown>;
  /** Runs for each event taken back, once all are: for whatever is derived from several things. */
  readonly settle?: (event: Envelope<On>, tx: Transaction<Tables, Published>) => Promise<unknown>;
  /** What `settle` works on, so that it runs once for all the events that share it. */
  readonly settles?: (event: Envelope<On>) => string;
  /** Lets a stretch of changes that share it be taken back with a few statements. `run` must then refuse before it changes anything. */
  readonly lot?: OpenLot;
}

/** Rows that a server has read at once for many changes, and changes in memory until they are written at once. */
export interface UndoLot {
  /** Gives a transaction what its server needs in order to work on the lot. */
  readonly join: <Tx extends object>(tx: Tx) => Tx;
  readonly write: () => Promise<void>;
}

export type OpenLot = (events: readonly Envelope[], open: Open) => Promise<UndoLot>;

export type Open<Published extends EventName = never> = <Tables extends TableSet>() => Transaction<
  Tables,
  Published
>;

export interface Compensation<out Published extends EventName = EventName> {
  readonly name: string;
  readonly role: TeamRole;
  readonly thing: string;
  /** Events with the same key are settled once. Undefined if there is nothing to settle. */
  readonly settles: string | undefined;
  readonly lot: OpenLot | undefined;
  readonly describe: (open: Open) => Promise<string | undefined>;
  readonly version: (open: Open) => Promise<number | undefined>;
  readonly run: (open: Open<Published>) => Promise<unknown>;
  readonly settle: (open: Open<Published>) => Promise<unknown>;
}

/** How to take an event back; `nothing` if it needs none; undefined if this declaration is not about it. */
export type Undo<out Published extends EventName = EventName> = (
  event: Envelope,
) => Compensation<Published> | 'nothing' | undefined;

export function defineUndo<const On extends EventName, Tables extends TableSet, Published extends EventName>({
  name,
  on,
  role = 'member',
  thing,
  describe,
  version,
  run,
  settle,
  settles = ({ id }) => id,
  lot,
}: UndoDefinition<On, Tables, Published>): Undo<Published> {
  return (event) => {
    if (!isOneOf(event, on)) return undefined;
    return {
      name,
      role,
      thing: thing(event),
      settles: settle && `${name} ${settles(event)}`,
      lot,
      describe: async (open) => describe?.(event, open<Tables>()),
      version: async (open) => version?.(event, open<Tables>()),
      run: (open) => run(event, open<Tables>()),
      settle: async (open) => settle?.(event, open<Tables>()),
    };
  };
}

/** For events that only tell of what followed from others, and so follow their undoing too. */
export function needsNoUndo<const On extends EventName>(
  on: readonly On[],
  when: (event: Envelope<On>) => boolean = () => true,
): Undo<never> {
  return (event) => (isOneOf(event, on) && when(event) ? 'nothing' : undefined);
}

export interface ObjectionDefinition<On extends EventName, Tables extends TableSet> {
  /** The changes, usually another server's, that its own rows may be built on. */
  readonly on: readonly On[];
  /** A sentence that says what is built on the change, or undefined to let it be taken back. */
  readonly check: (event: Envelope<On>, tx: Transaction<Tables>) => Promise<string | undefined>;
}

export interface Objection {
  readonly on: readonly EventName[];
  readonly check: (event: Envelope, open: Open) => Promise<string | undefined>;
}

/** A server's say before a change is taken back. It is asked even while it is off. */
export function defineObjection<const On extends EventName, Tables extends TableSet>({
  on,
  check,
}: ObjectionDefinition<On, Tables>): Objection {
  return {
    on,
    check: async (event, open) => (isOneOf(event, on) ? check(event, open<Tables>()) : undefined),
  };
}

/** Says that a change has been taken back before, so that older changes to the thing may still be. */
export class AlreadyUndone extends ToolError {
  constructor(thing: string) {
    super('conflict', `${thing} is back as it was already.`);
  }
}

/** Refuses unless a thing looks as a change left it. To see a change that was made and unmade, declare `version`. */
export function checkUnchanged<State>(
  thing: string,
  current: State | null,
  { before, after }: { before: State | null; after: State | null },
): void {
  if (isDeepStrictEqual(current, after)) return;
  if (isDeepStrictEqual(current, before)) throw new AlreadyUndone(thing);
  throw new ToolError('conflict', `${thing} has been ${current === null ? 'deleted' : 'changed'} since.`);
}

/** What a compensation gives that took back most of a change to many things, and had to leave these. */
export class PartlyUndone {
  readonly left: readonly { thing: string; reason: string }[];

  constructor(left: PartlyUndone['left']) {
    this.left = left;
  }
}
