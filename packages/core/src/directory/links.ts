import type { LinkKind } from '@tutti/events';
import { type Database, type Migration, required, type WriteScope } from '@tutti/store';
import type { Host } from '../declare/context.ts';
import type { OpenSpan } from '../dispatch/open-span.ts';
import { ToolError } from '../errors.ts';
import { type Caller, mayUse, type Shared } from '../rights.ts';

/** Opens something that belongs to the whole workspace to those who are limited to a project. */
export type Link = Shared & { projectId: string };

const tables = (db: Database) => db.withTables<{ project_links: Link }>();

export const createLinks: Migration = async (db) => {
  await db.schema
    .createTable('project_links')
    .addColumn('projectId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('project_links_key', ['projectId', 'kind', 'name'])
    .execute();
};

/** A caller with what is linked to their projects now. */
export async function withLinks(db: Database, caller: Caller): Promise<Caller> {
  if (caller.projects === null) return caller;
  if (caller.projects.length === 0) return { ...caller, links: [] };
  const links = await tables(db)
    .selectFrom('project_links')
    .select(['kind', 'name'])
    .distinct()
    .where('projectId', 'in', caller.projects)
    .orderBy('name')
    .execute();
  return { ...caller, links };
}

/** The machine as one caller's tools see it. */
export function hostFor(caller: Caller, host: Host): Host {
  if (caller.projects === null) return host;
  return { ...host, roots: host.roots.filter((root) => mayUse(caller, 'root', root)), onlyLinkedRoots: true };
}

/** The links of every project. What a caller may use is for `mayUse` to say. */
export class Links {
  protected readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  list(like: { kind?: LinkKind; name?: string } = {}): Promise<Link[]> {
    const links = tables(this.db).selectFrom('project_links').selectAll();
    return links
      .where((eb) => eb.and(like))
      .orderBy('name')
      .orderBy('projectId')
      .execute();
  }
}

/** The links inside a transaction. Whichever server changes one, `workspace` tells of it. */
export class LinkEditor extends Links {
  readonly #scope: WriteScope;
  readonly #span: OpenSpan;

  constructor(scope: WriteScope, span: OpenSpan) {
    super(scope.db);
    this.#scope = scope;
    this.#span = span;
  }

  /** Says whether it is new. */
  async add({ projectId, kind, name }: Link): Promise<boolean> {
    this.#checkUnlimited();
    const added = await tables(this.db)
      .insertInto('project_links')
      .values({ projectId, kind, name })
      .onConflict((row) => row.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (added) this.#span.publish(this.#scope, 'workspace:link-added', added, 'workspace');
    return added !== undefined;
  }

  /** Says whether there was one. */
  async remove({ projectId, kind, name }: Link): Promise<boolean> {
    this.#checkUnlimited();
    return (await this.#delete({ projectId, kind, name }, { isGone: false })) > 0;
  }

  /** For a thing that is being removed, so that another which takes its name does not get its links. */
  async forget(thing: Shared): Promise<void> {
    await this.#delete(thing, { isGone: true });
  }

  async #delete(like: Shared | Link, why: { isGone: boolean }): Promise<number> {
    const links = tables(this.db).deleteFrom('project_links');
    const removed = await links
      .where((eb) => eb.and(like))
      .returningAll()
      .execute();
    for (const link of removed)
      this.#span.publish(this.#scope, 'workspace:link-removed', { ...link, ...why }, 'workspace');
    return removed.length;
  }

  /** An undo comes here too, and must not let a project's own admin widen their reach. */
  #checkUnlimited(): void {
    if (this.#span.caller.projects !== null)
      throw new ToolError('forbidden', 'Only an admin of every project can change what is linked to one.');
  }
}
