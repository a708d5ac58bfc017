import { type Envelope, type EventName, eventNames, isOneOf } from '@tutti/events';
import type { Database } from '@tutti/store';
import type { Kysely } from 'kysely';
import type { Asker, NoTables, TableSet, Transaction } from './context.ts';
import { isHistory } from './history.ts';

export interface ReactionDefinition<
  On extends EventName,
  Tables extends TableSet,
  Published extends EventName,
> {
  readonly on: readonly On[];
  /** An event that fails this is passed over, and leaves no span. */
  readonly when?: (event: Envelope<On>) => boolean;
  /** What it does, as the collaboration matrix shows it: "Prices the time as labour". */
  readonly effect: string;
  /**
   * Commits together with the server's cursor, and so takes effect once. A throw parks the event,
   * whose retry may come after later events: compare versions.
   */
  readonly run: (event: Envelope<On>, tx: Transaction<Tables, Published>) => Promise<unknown>;
  readonly together?: Together<NoInfer<On>, Tables, Published>;
}

/** An event, with the transaction that publishes in its trace. */
interface Turn<On extends EventName, Tables extends TableSet, Published extends EventName> {
  readonly event: Envelope<On>;
  readonly tx: Transaction<Tables, Published>;
}

/** The most events that a reaction is given together. */
export const MOST_TOGETHER = 64;

/** A cheaper way through a burst of one event in one project, with the very effect of `run` on each in turn. */
interface Together<On extends EventName, Tables extends TableSet, Published extends EventName> {
  readonly on: On;
  /** If it gives false or throws, its work is dropped, and `run` gets the events one by one. */
  readonly run: (turns: Turn<On, Tables, Published>[]) => Promise<boolean>;
}

type Open<Published extends EventName> = <Tables extends TableSet>() => Transaction<Tables, Published>;

export interface AskingReactionDefinition<
  On extends EventName,
  Tables extends TableSet,
  Published extends EventName,
  Answer,
> extends Omit<ReactionDefinition<On, Tables, Published>, 'run' | 'together'> {
  /** Runs before the transaction, since nothing may wait for another server under the write lock. */
  readonly ask: (event: Envelope<On>, asker: Asker) => Promise<Answer>;
  readonly run: (event: Envelope<On>, tx: Transaction<Tables, Published>, answer: Answer) => Promise<unknown>;
}

export interface Reaction<out Published extends EventName = EventName> {
  /** Only a catch-all has this. It is asked once for a batch; what it passes over leaves no span. */
  readonly select?: (db: Database) => Promise<(event: Envelope) => boolean>;
  readonly on: readonly EventName[];
  readonly when?: ((event: Envelope) => boolean) | undefined;
  readonly effect: string;
  /** Does the asking, and gives what is left to do in the transaction. */
  readonly prepare: (event: Envelope, asker: Asker) => Promise<(open: Open<Published>) => Promise<unknown>>;
  readonly together?: {
    readonly on: EventName;
    readonly run: (turns: { event: Envelope; open: Open<Published> }[]) => Promise<boolean>;
  };
}

export function defineReaction<
  const On extends EventName,
  Tables extends TableSet = NoTables,
  Published extends EventName = never,
>({ together, ...definition }: ReactionDefinition<On, Tables, Published>): Reaction<Published> {
  const reaction = defineAskingReaction({ ...definition, ask: async () => undefined });
  if (!together) return reaction;
  const turnOf = ({ event, open }: { event: Envelope; open: Open<Published> }) =>
    isOneOf(event, [together.on]) ? { event, tx: open<Tables>() } : [];
  return { ...reaction, together: { on: together.on, run: (turns) => together.run(turns.flatMap(turnOf)) } };
}

/** A reaction to `*`, imported history aside. It says which events concern it just now, so that the rest cost next to nothing. */
export function defineCatchAll<Tables extends TableSet, Published extends EventName>({
  select,
  ...definition
}: Omit<ReactionDefinition<EventName, Tables, Published>, 'on'> & {
  select: (db: Kysely<Tables>) => Promise<(event: Envelope) => boolean>;
}): Reaction<Published> {
  return {
    ...defineReaction({ ...definition, on: eventNames }),
    async select(db) {
      const concerns = await select(db.withTables<Tables>());
      return (event) => !isHistory(event.actor) && concerns(event);
    },
  };
}

/** A reaction that needs something from another server first. */
export function defineAskingReaction<
  const On extends EventName,
  Answer,
  Tables extends TableSet = NoTables,
  Published extends EventName = never,
>({
  on,
  when,
  effect,
  ask,
  run,
}: AskingReactionDefinition<On, Tables, Published, Answer>): Reaction<Published> {
  return {
    on,
    when: when && ((event) => !isOneOf(event, on) || when(event)),
    effect,
    async prepare(event, asker) {
      if (!isOneOf(event, on)) throw new Error(`This reaction does not handle ${event.name}.`);
      const answer = await ask(event, asker);
      return (open) => run(event, open<Tables>(), answer);
    },
  };
}
