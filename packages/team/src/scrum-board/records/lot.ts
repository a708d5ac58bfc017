import { batches, insertRows } from '@tutti/core';
import { type Kysely, sql } from 'kysely';
import { z } from 'zod';
import type { Tables } from '../migrations.ts';
import { Unindexed } from '../search/unindexed.ts';

type Db = Kysely<Tables>;
type TaskRow = Tables['scrum_tasks'];
type StoryRow = Tables['scrum_stories'];

const Ids = z.array(z.string());

/**
 * Lets a change to many stories and tasks follow the rules for one, at the cost of a few statements.
 * A transaction that carries a lot reads its records from it and changes them in it. What the lot lacks
 * is read for all its rows at once. Any other query of stories or tasks must follow a `write`.
 */
export class Lot {
  // What is asked again for each task, for `remembered`.
  readonly sprints = new Map<string, Tables['scrum_sprints'] | null>();
  readonly epics = new Map<string, Tables['scrum_epics'] | null>();
  readonly spellings = new Map<string, string>();
  readonly projects = new Map<string, unknown>();

  readonly #db: Db;
  readonly #tasks = new Map<string, TaskRow>();
  readonly #stories = new Map<string, StoryRow>();
  readonly #byStory = new Map<string | null, Map<string, TaskRow>>();
  readonly #storiesWithAllTasks = new Set<string>();
  readonly #projectsWithAllBlocked = new Set<string>();
  #unwritten = nothing();

  constructor(db: Db) {
    this.#db = db;
  }

  /** Takes in rows that a query gave. Those that it has already may be newer, and stay. */
  hold({ tasks = [], stories = [] }: { tasks?: readonly TaskRow[]; stories?: readonly StoryRow[] }): void {
    for (const row of tasks) if (!this.#tasks.has(row.id)) this.#keepTask(row);
    for (const row of stories) if (!this.#stories.has(row.id)) this.#stories.set(row.id, row);
  }

  async read({ taskIds = [], storyIds = [] }: { taskIds?: readonly string[]; storyIds?: readonly string[] }) {
    for (const ids of batches(lacking(taskIds, this.#tasks)))
      this.hold({ tasks: await this.#taskRows().where('id', 'in', ids).execute() });
    const stories = this.#db.selectFrom('scrum_stories').selectAll();
    for (const ids of batches(lacking(storyIds, this.#stories)))
      this.hold({ stories: await stories.where('id', 'in', ids).execute() });
  }

  async task(id: string): Promise<TaskRow | undefined> {
    if (!this.#tasks.has(id)) {
      const blockers = [...this.#tasks.values()].flatMap(({ blockedBy }) => Ids.parse(JSON.parse(blockedBy)));
      await this.read({ taskIds: [id, ...blockers] });
    }
    return this.#tasks.get(id);
  }

  async story(id: string): Promise<StoryRow | undefined> {
    if (!this.#stories.has(id))
      await this.read({ storyIds: [id, ...[...this.#byStory.keys()].filter((other) => other !== null)] });
    return this.#stories.get(id);
  }

  /** Deleted ones aside, and in no order. */
  async tasksOf(storyId: string): Promise<TaskRow[]> {
    if (!this.#storiesWithAllTasks.has(storyId)) {
      for (const ids of batches(lacking([storyId, ...this.#stories.keys()], this.#storiesWithAllTasks))) {
        this.hold({
          tasks: await this.#taskRows().where('storyId', 'in', ids).where('deleted', '=', 0).execute(),
        });
        for (const id of ids) this.#storiesWithAllTasks.add(id);
      }
    }
    return [...(this.#byStory.get(storyId)?.values() ?? [])].filter(({ deleted }) => !deleted);
  }

  /** A project's tasks that wait for this one, deleted ones aside. */
  async waitingFor(taskId: string, projectId: string): Promise<TaskRow[]> {
    if (!this.#projectsWithAllBlocked.has(projectId)) {
      this.hold({
        tasks: await this.#taskRows().where('projectId', '=', projectId).where(IS_BLOCKED).execute(),
      });
      this.#projectsWithAllBlocked.add(projectId);
    }
    const mention = `"${taskId}"`;
    return [...this.#tasks.values()].filter(
      (row) => row.blockedBy.includes(mention) && row.projectId === projectId && !row.deleted,
    );
  }

  putTask(row: TaskRow, { hasChangedProject }: { hasChangedProject: boolean }): void {
    this.#keepTask(row);
    this.#unwritten.tasks.set(row.id, row);
    if (hasChangedProject) this.#unwritten.arrivals.push(row.id);
  }

  putStory(row: StoryRow, { hasChangedProject }: { hasChangedProject: boolean }): void {
    this.#stories.set(row.id, row);
    this.#unwritten.stories.set(row.id, row);
    if (hasChangedProject) this.#unwritten.arrivals.push(row.id);
  }

  putHistory(row: Tables['scrum_history']): void {
    this.#unwritten.history.push(row);
  }

  get index(): Pick<Unindexed, 'note'> {
    return this.#unwritten.index;
  }

  /** Null takes it out. */
  putInTrash(id: string, row: Tables['scrum_trash'] | null): void {
    this.#unwritten.trash.set(id, row);
  }

  async write(): Promise<void> {
    const db = this.#db;
    const { tasks, stories, history, trash, arrivals, index } = this.#unwritten;
    this.#unwritten = nothing();
    await insertRows(db, 'scrum_stories', [...stories.values()], { replacing: ['id'] });
    await insertRows(db, 'scrum_tasks', [...tasks.values()], { replacing: ['id'] });
    await insertRows(db, 'scrum_history', history);
    await insertRows(
      db,
      'scrum_trash',
      [...trash.values()].filter((row) => row !== null),
      { replacing: ['id'] },
    );
    for (const ids of batches([...trash.keys()].filter((id) => trash.get(id) === null)))
      await db.deleteFrom('scrum_trash').where('id', 'in', ids).execute();
    for (const ids of batches(arrivals)) await bringAlong(db, ids);
    await index.write(db);
  }

  #taskRows() {
    return this.#db.selectFrom('scrum_tasks').selectAll();
  }

  #keepTask(row: TaskRow): void {
    this.#byStory.get(this.#tasks.get(row.id)?.storyId ?? null)?.delete(row.id);
    this.#tasks.set(row.id, row);
    this.#byStory.set(
      row.storyId,
      (this.#byStory.get(row.storyId) ?? new Map<string, TaskRow>()).set(row.id, row),
    );
  }
}

/** Spelt out, as the partial index of blocked tasks is. */
export const IS_BLOCKED = sql<boolean>`"blockedBy" <> '[]'`;

const nothing = () => ({
  tasks: new Map<string, TaskRow>(),
  stories: new Map<string, StoryRow>(),
  history: new Array<Tables['scrum_history']>(),
  trash: new Map<string, Tables['scrum_trash'] | null>(),
  arrivals: new Array<string>(),
  index: new Unindexed(),
});

const lacking = (ids: readonly string[], had: { has: (id: string) => boolean }) =>
  [...new Set(ids)].filter((id) => !had.has(id));

/** A comment or an attachment is in the project of its task or story, in the trash too. */
async function bringAlong(db: Db, itemIds: string[]): Promise<void> {
  const ofWork = sql<string>`(select "projectId" from scrum_tasks where scrum_tasks.id = "itemId"
    union all select "projectId" from scrum_stories where scrum_stories.id = "itemId")`;
  for (const table of ['scrum_comments', 'scrum_attachments'] as const) {
    await db.updateTable(table).set({ projectId: ofWork }).where('itemId', 'in', itemIds).execute();
    const itsOwn = sql<string>`(select "projectId" from ${sql.table(table)} as thing where thing.id = scrum_trash.id)`;
    const things = db.selectFrom(table).select('id').where('itemId', 'in', itemIds);
    await db.updateTable('scrum_trash').set({ projectId: itsOwn }).where('id', 'in', things).execute();
  }
}

interface MayCarryLot {
  db: Db;
  lot?: Lot;
}

/** Runs `work` on a lot: the transaction's own, or else a new one, which is then written. */
export async function inLot<Tx extends MayCarryLot, Result>(
  tx: Tx,
  work: (tx: Tx & { lot: Lot }) => Result | Promise<Result>,
): Promise<Result> {
  const { lot = new Lot(tx.db) } = tx;
  const result = await work({ ...tx, lot });
  if (!tx.lot) await lot.write();
  return result;
}

/** Reads once for each key, if there is a lot to remember it in. */
export async function remembered<Value>(
  memory: Map<string, Value> | undefined,
  key: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const known = memory?.get(key);
  if (known !== undefined) return known;
  const value = await read();
  memory?.set(key, value);
  return value;
}
