import type { Projects } from '@tutti/identity';
import type { Kysely } from 'kysely';

/** Committed rows, and the projects of whoever reads them. */
interface Source<Tables> {
  readonly db: Kysely<Tables>;
  readonly projects: Projects;
}

interface ViewName {
  /** The server that lists it in `views`. */
  readonly server: string;
  readonly name: string;
}

export interface View<Queries = unknown> extends ViewName {
  readonly open: (source: <Tables extends Record<string, object>>() => Source<Tables>) => Queries;
}

/**
 * Queries that a server lets others' tools make of its rows, with no call. Every role may make them,
 * and they treat a row that fails `projects.includes` as missing.
 */
export function defineView<Tables extends Record<string, object>, Queries>({
  queries,
  ...named
}: ViewName & { readonly queries: (source: Source<Tables>) => Queries }): View<Queries> {
  return { ...named, open: (source) => queries(source<Tables>()) };
}
