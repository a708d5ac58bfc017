import type { EventPayload, LinkKind } from '@tutti/events';
import { type Database, type Migration, required, type WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { type Caller, type Shared } from '../rights.ts';
import type { Acting } from './acting.ts';

/** Opens something that belongs to the whole workspace to those who are limited to a project. */
export type Link = Shared & { projectId: string };

/** A link that was removed keeps its row, so that its version goes on. */
const tables = (db: Database) =>
  db.withTables<{ project_links: Link & { linked: number; version: number } }>();
const standing = (db: Database) => tables(db).selectFrom('project_links').where('linked', '=', 1);

export const createLinks: Migration = async (db) => {
  await db.schema
    .createTable('project_links')
    .addColumn('projectId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('linked', 'integer', required)
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('project_links_key', ['projectId', 'kind', 'name'])
    .execute();
};

/** A caller with what is linked to their projects now. */
export async function withLinks(db: Database, caller: Caller): Promise<Caller> {
  if (caller.projects === null) return caller;
  if (caller.projects.length === 0 || caller.role === 'client') return { ...caller, links: [] };
  const links = await standing(db)
    .select(['kind', 'name'])
    .distinct()
    .where('projectId', 'in', caller.projects)
    .orderBy('name')
    .execute();
  return { ...caller, links };
}

/** The links of every project. What a caller may use is for `mayUse` to say. */
export class Links {
  protected readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  list(like: { kind?: LinkKind; name?: string } = {}): Promise<Link[]> {
    const links = standing(this.db).select(['projectId', 'kind', 'name']);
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
  readonly #acting: Acting;

  constructor(scope: WriteScope, acting: Acting) {
    super(scope.db);
    this.#scope = scope;
    this.#acting = acting;
  }

  /** Says whether that changed anything. */
  async set({ projectId, kind, name }: Link, { linked }: { linked: boolean }): Promise<boolean> {
    // An undo comes here too, and must not let a project's own admin widen their reach.
    if (this.#acting.caller.projects !== null)
      throw new ToolError('forbidden', 'Only an admin of every project can change what is linked to one.');
    const link = { projectId, kind, name };
    const before = await this.#row(link);
    if ((before?.linked === 1) === linked) return false;

    const version = (before?.version ?? 0) + 1;
    const state = { linked: Number(linked), version };
    await tables(this.db)
      .insertInto('project_links')
      .values({ ...link, ...state })
      .onConflict((row) => row.columns(['projectId', 'kind', 'name']).doUpdateSet(state))
      .execute();
    if (linked) this.#acting.publish(this.#scope, 'workspace:link-added', { ...link, version }, 'workspace');
    else this.#tellRemoved({ ...link, version, isGone: false });
    return true;
  }

  async versionOf({ projectId, kind, name }: Link): Promise<number | undefined> {
    return (await this.#row({ projectId, kind, name }))?.version;
  }

  /** For a thing that is being removed: another that takes its name gets none of its links, not even by an undo. */
  async forget(thing: Shared): Promise<void> {
    const rows = await tables(this.db)
      .updateTable('project_links')
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where((eb) => eb.and(thing))
      .returningAll()
      .execute();
    await tables(this.db)
      .updateTable('project_links')
      .set({ linked: 0 })
      .where((eb) => eb.and(thing))
      .execute();
    for (const { linked, ...link } of rows) if (linked) this.#tellRemoved({ ...link, isGone: true });
  }

  #row(link: Link) {
    return tables(this.db)
      .selectFrom('project_links')
      .selectAll()
      .where((eb) => eb.and(link))
      .executeTakeFirst();
  }

  #tellRemoved(payload: EventPayload<'workspace:link-removed'>): void {
    this.#acting.publish(this.#scope, 'workspace:link-removed', payload, 'workspace');
  }
}
