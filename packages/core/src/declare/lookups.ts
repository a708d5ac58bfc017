import type { Envelope, EventName } from '@tutti/events';
import type { Links, Shared } from '@tutti/identity';
import type { Result } from './arguments/schemas.ts';
import type { ToolDescription } from './description.ts';

/** The log, as one caller may see it. */
export interface History {
  /** The `seq` of the last committed event. */
  head(): Promise<number>;
  /** Whether an event, or one that led to it, has been taken back. */
  isTakenBack(event: Pick<Envelope, 'traceId' | 'seq'>): Promise<boolean>;
  /** Those of these events that have themselves been taken back. */
  takenBackAmong(seqs: readonly number[]): Promise<Set<number>>;
  /** Those of these traces in which anything has been taken back. */
  tracesWithUndoing(traceIds: readonly string[]): Promise<string[]>;
  /** Every event of some names, oldest first for each thing. `about` are ids, and without them the names must be rare. */
  all<E extends EventName>(
    names: readonly E[],
    only?: { about?: readonly string[]; projectId?: string; traceId?: string },
  ): Promise<Envelope<E>[]>;
  /** All that has happened since an event, a page at a time. */
  pagesAfter(seq: number): AsyncIterable<Envelope[]>;
  /** The projects that some events belong to. */
  projectsOf(seqs: readonly number[]): Promise<Set<string>>;
  /** `field` is the argument to blame if there is no such event. */
  event(seq: number, field?: string): Promise<Envelope>;
}

/** The suite's tools as one caller may use them, for a server that plans calls to make later. */
export interface Catalog {
  /** Throws if there is no such tool, or it is not the caller's to use. Undefined if its outside server is down. */
  find(server: string, tool: string): Promise<(ToolDescription & { isOutside: boolean }) | undefined>;
  /** The server of a built-in tool, whose name alone tells it. */
  serverOf(tool: string): string;
  /** The servers that these names of servers and groups stand for. */
  serversIn(names: readonly string[]): string[];
  /** Checks arguments without calling. `isOpen` marks the values that are not known yet. */
  check(server: string, tool: string, args: Result, isOpen?: (value: unknown) => boolean): Promise<void>;
}

/** The links, together with all that there is to link. */
export interface LinkDirectory extends Pick<Links, 'list'> {
  /** Each thing with its projects. One that is linked is there even if only another process knows it. */
  things(): Promise<(Shared & { title?: string; projects: string[] })[]>;
}
