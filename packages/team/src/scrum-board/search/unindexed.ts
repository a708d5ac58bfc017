import { isDeepStrictEqual } from 'node:util';
import { batches } from '@tutti/core';
import type { Kysely } from 'kysely';
import type { Tables } from '../migrations.ts';
import { entryOf, findable, searchIndex } from './findables.ts';
import type { Findable } from './terms.ts';

/** The changes to the index that a lot has yet to write. */
export class Unindexed {
  readonly #things = new Map<string, { thing: Findable; deleted: boolean }>();
  /** Comments go where their task or story goes: to another project, to the trash and back. */
  readonly #moved = new Set<string>();

  /** Most changes, such as a new status, leave the index alone. */
  note<Thing extends { projectId: string; deleted: boolean }>(
    wordsOf: (thing: NoInfer<Thing>) => Findable,
    before: Thing | null,
    after: Thing,
  ): void {
    const thing = wordsOf(after);
    const hasMoved = before && (before.deleted !== after.deleted || before.projectId !== after.projectId);
    if (hasMoved) this.#moved.add(thing.id);
    if (!before || hasMoved || !isDeepStrictEqual(wordsOf(before), thing))
      this.#things.set(thing.id, { thing, deleted: after.deleted });
  }

  /** After the rows themselves. */
  async write(db: Kysely<Tables>): Promise<void> {
    const entries = [];
    for (const ids of batches([...this.#moved])) {
      const comments = db.selectFrom('scrum_comments').selectAll().where('itemId', 'in', ids);
      for (const row of await comments.where('deleted', '=', 0).orderBy('number').execute())
        if (!this.#things.has(row.id))
          entries.push(entryOf(findable.comment(row), this.#things.get(row.itemId)?.deleted));
    }
    for (const { thing, deleted } of this.#things.values()) entries.push(entryOf(thing, deleted));
    await searchIndex.put(db, entries);
  }
}
