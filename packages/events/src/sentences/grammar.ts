import type { EventName, EventPayload } from '../index.ts';

export interface Thing {
  name: string;
  to:
    | '/board'
    | '/backlog'
    | '/epics'
    | '/time'
    | '/budget'
    | '/billing'
    | '/reports'
    | '/retro'
    | '/standup'
    | '/events'
    | '/settings'
    | '/agents';
  search?: Record<string, string>;
  /** Leads to this run's receipt instead. */
  runId?: string;
}

/** Follows the actor's name: "Ada" "moved" "Pay by card" "to Done". */
export interface Sentence {
  verb: string;
  thing: Thing;
  rest?: string | undefined;
  /** Told only if its call did nothing of more note. */
  minor?: boolean;
  /** News, which names no actor. */
  impersonal?: boolean;
  /** Part of every run, and so left out of the activity. */
  routine?: boolean;
}

export type NameOf = (userId: string) => string;

/** Null marks bookkeeping, which is left out. An event that is missing is told by its description. */
export type Sentences = {
  [E in EventName]?: ((payload: EventPayload<E>, nameOf: NameOf, actorId: string) => Sentence | null) | null;
};

export const did = (verb: string, thing: Thing, rest?: string): Sentence => ({ verb, thing, rest });

export const minor = (sentence: Sentence): Sentence => ({ ...sentence, minor: true });

export const routine = (sentence: Sentence): Sentence => ({ ...sentence, routine: true });

export const news = (opening: string, thing: Thing, rest?: string): Sentence => ({
  ...did(opening, thing, rest),
  impersonal: true,
});

/** Set when someone acted for another person. */
export function onBehalf(userId: string, nameOf: NameOf, actorId: string): string | undefined {
  return userId === actorId ? undefined : `for ${nameOf(userId)}`;
}
