import type { Query } from '@tanstack/react-query';
import type { ServerDescription } from '@tutti/core';
import type { Envelope } from '@tutti/events';

// Which answers a change may have outdated. Whatever cannot be ruled out here is read again.

const RUNS = 'agent-runs';

type Declaration = Pick<ServerDescription, 'name' | 'subscribes' | 'calls' | 'reads'>;

/**
 * The servers whose answers an event may have changed: its publisher, its subscribers, and those who ask or
 * read them. A subscriber to `*` is left out: it would be read after every event, and publishes its own changes.
 */
export function serversTouchedBy(
  event: Pick<Envelope, 'name' | 'source'>,
  servers: readonly Declaration[],
): Set<string> {
  const subscribers = servers.filter(({ subscribes }) => subscribes.includes(event.name));
  const changed = new Set([event.source, ...subscribers.map(({ name }) => name)]);
  const askers = servers.filter(({ calls, reads }) =>
    [...calls, ...reads].some(({ server }) => changed.has(server)),
  );
  return new Set([...changed, ...askers.map(({ name }) => name)]);
}

/**
 * Runs are read on every page, and they change in a way of their own: by whatever an agent does, on any
 * server, and else only by agent-runs' own events, which follow each change on the board that concerns one.
 * A receipt also shows pull requests.
 */
export function withRuns(
  event: Pick<Envelope, 'source' | 'actor'>,
  touched: ReadonlySet<string>,
): Set<string> {
  const others = [...touched].filter((server) => server !== RUNS);
  return new Set(
    [RUNS, 'cicd-monitor'].includes(event.source) || event.actor.run ? [...others, RUNS] : others,
  );
}

/** Sprints and retros are not among them: the answer about one draws on those before it. */
const THINGS = ['taskId', 'storyId'];

/**
 * Whether a tool's answer may be outdated by any of some changes: events' payloads, or a write's arguments.
 * It is not by a change in another project, nor by one to another task or story if neither names the other.
 */
export function mayOutdate(
  changes: readonly unknown[],
  { queryKey, state }: Pick<Query, 'queryKey' | 'state'>,
): boolean {
  const args = queryKey.at(-1);
  const project = idIn(args, 'projectName', 'PROJECT');
  // What a read under way will name is not known yet.
  const isSettled = state.status === 'success' && state.fetchStatus === 'idle';
  let answer: string | undefined;

  return changes.some((change) => {
    const itsProject = idIn(change, 'projectId', 'PROJECT') ?? idIn(change, 'projectName', 'PROJECT');
    if (project && itsProject && itsProject !== project && !names(change, project)) return false;
    const isAboutAnother = (field: string) => {
      const [ours, theirs] = [idIn(args, field, 'TASK|STORY'), idIn(change, field, 'TASK|STORY')];
      if (!ours || !theirs || names(change, ours)) return false;
      answer ??= JSON.stringify(state.data);
      return !answer.includes(`"${theirs}"`);
    };
    return !(isSettled && THINGS.some(isAboutAnother));
  });
}

/** Only an id as the server writes it: a name or an imported key could stand for any. */
function idIn(fields: unknown, field: string, kinds: string): string | undefined {
  const value: unknown = fields instanceof Object && Reflect.get(fields, field);
  return typeof value === 'string' && new RegExp(`^(${kinds})-[1-9]\\d*$`).test(value) ? value : undefined;
}

/** Anywhere, so that a move counts where it began, by its `before`. */
function names(change: unknown, id: string): boolean {
  return JSON.stringify(change).includes(`"${id}"`);
}
