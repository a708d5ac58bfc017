import type { Migration } from '@tutti/core';
import { sql } from 'kysely';
import { entryOf, findable, searchIndex } from './findables.ts';
import type { Findable } from './terms.ts';

const PAGE = 2_000;

const ON_LIVE_WORK = sql`not exists (select 1 from scrum_tasks where id = "itemId" and deleted = 1)
  and not exists (select 1 from scrum_stories where id = "itemId" and deleted = 1)`;

/** Makes the index, and fills it with what the board holds. */
export const indexTheBoard: Migration = async (db, types) => {
  async function index<Row>(table: string, wordsOf: (row: Row) => Findable, condition = sql`true`) {
    // Not every table has an index on its numbers, so the pages go by ids.
    const { rows: oldestFirst } = await sql<{ id: string }>`
      select id from ${sql.id(table)} where deleted = 0 and ${condition} order by number`.execute(db);
    for (let start = 0; start < oldestFirst.length; start += PAGE) {
      const ids = sql.join(oldestFirst.slice(start, start + PAGE).map(({ id }) => id));
      const { rows } =
        await sql<Row>`select * from ${sql.id(table)} where id in (${ids}) order by number`.execute(db);
      await searchIndex.put(
        db,
        rows.map((row) => entryOf(wordsOf(row))),
      );
    }
  }

  await searchIndex.create(db, types);
  await index('scrum_comments', findable.comment, ON_LIVE_WORK);
  await index('scrum_tasks', findable.task);
  await index('scrum_stories', findable.story);
  await index('scrum_sprints', findable.sprint);
  await index('scrum_epics', findable.epic);
};
