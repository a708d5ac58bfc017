import { type Envelope, type EventName, isOneOf, type Role } from '@tutti/events';
import type { Board, Db } from '../context.ts';
import type { Reader } from '../migrations.ts';
import type { Directory } from '../readers.ts';

/** Whom to tell. Whoever did it, and whoever may not see it, is then left out. */
export type Audience = (directory: Directory, db: Db) => Reader[] | Promise<Reader[]>;

/** The board's own things are looked up each time that they are shown. */
type Subject =
  | { type: 'task' | 'story'; id: string; commentId?: string | undefined }
  | { type: string; id: string; title: string; path: string };

export interface News {
  readonly to: Audience;
  /** While an item is unread, more of its kind about the same thing joins it. */
  readonly about: Subject;
  /** Follows the name of whoever did it: "mentioned you". */
  readonly says: string;
  readonly text?: string | null | undefined;
  /** A second name by which it can be ended. */
  readonly topic?: string;
  /** It is no one's act, so `says` stands alone, and whoever set it off is told too. */
  readonly isImpersonal?: boolean;
  /** Whoever is told follows the thing from now on. */
  readonly invites?: boolean;
  /** By default it is for those who may see its event. */
  readonly needs?: { role?: Role; personal?: boolean; projectId?: string | undefined };
}

/** Which entries of a kind ask nothing any more. They count as read, or with `isVoid` go altogether. */
export type Ending = ({ about: string; topic?: string } | { about?: undefined; topic: string }) & {
  readonly isVoid?: boolean;
};

type Some<Thing> = Thing | false | null | undefined | '' | readonly (Thing | false | null | undefined | '')[];

type Handlers<Result> = {
  readonly [E in EventName]?: (event: Envelope<E>, board: Board) => Some<Result> | Promise<Some<Result>>;
};

/** A kind of item: what each event tells, and which events end it. List a new one in `index.ts`. */
export interface Kind {
  readonly name: string;
  readonly tells: Handlers<News>;
  readonly ends?: Handlers<Ending>;
}

export async function handle<Result extends object, E extends EventName>(
  handlers: Handlers<Result> | undefined,
  event: Envelope<E>,
  board: Board,
): Promise<Result[]> {
  const given: Some<Result> = await handlers?.[event.name]?.(event, board);
  return (isList(given) ? given : [given]).flatMap((each) => (each ? [each] : []));
}

const isList = <Thing>(given: Thing | readonly Thing[]): given is readonly Thing[] => Array.isArray(given);

/** One handler for several events. */
export function onEach<const E extends EventName, Result>(
  names: readonly E[],
  handler: (event: Envelope<E>, board: Board) => Some<Result> | Promise<Some<Result>>,
): Handlers<Result> {
  const checked = (event: Envelope, board: Board) => isOneOf(event, names) && handler(event, board);
  return Object.fromEntries(names.map((name) => [name, checked]));
}
