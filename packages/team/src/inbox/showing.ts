import { idOf, ToolError } from '@tutti/core';
import { Actor } from '@tutti/events';
import { type Compilable, sql } from 'kysely';
import { z } from 'zod';
import { workView } from '../scrum-board/view.ts';
import type { Board, Context, Db } from './context.ts';
import { KINDS } from './kinds/index.ts';
import type { Tables } from './migrations.ts';
import { readerOf } from './readers.ts';
import { seenBy } from './sight.ts';

export const ItemId = idOf('INBOX');

/** So few entries are read in less time than it takes to hand a query over. */
const FEW = 2_000;

const Entry = z.object({
  number: z.int(),
  about: z.string().describe('The id of a task, story, question, run or project, or the name of a branch.'),
  aboutType: z.string(),
  title: z.string(),
  projectId: z.string().nullable(),
  path: z.string().describe("Its page in the dashboard, or a build's own address."),
  summary: z.string(),
  text: z.string().nullable().describe('The start of a comment, a description or a summary.'),
  commentId: z.string().nullable(),
  by: Actor.nullable(),
  at: z.string(),
  settled: z.boolean().describe('Whether it has been answered or put right since.'),
});

export const Item = z.object({
  id: z.string(),
  kind: z.string().describe(`One of ${KINDS.map(({ name }) => name).join(', ')}.`),
  ...Entry.pick({ about: true, aboutType: true, title: true, projectId: true, summary: true }).shape,
  read: z.boolean(),
  at: z.string(),
  snoozedUntil: z.string().nullable(),
  latest: z.int().describe('Its place in the inbox, which rises when it gets news.'),
  count: z.int().describe('How many entries it has.'),
  others: z.int().describe('How many more things than `about` its burst is about.'),
  entries: z.array(Entry).describe('The latest: open ones before settled ones, and newest first.'),
});
export type Item = z.infer<typeof Item>;

function startOf(text: string): string {
  const start = /^.{0,1000}/su.exec(text)?.[0] ?? '';
  return start === text ? text : `${start}…`;
}

type Row = Tables['inbox_items'];

/** A caller's inbox, as far as they may see it now. */
export class Inbox {
  readonly #ctx: Context;
  readonly #board: Board;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.#board = ctx.read(workView);
  }

  items(db: Db = this.#ctx.db) {
    const entries = this.#entries(db)
      .select('number')
      .where('itemId', '=', sql.ref<string>('inbox_items.id'));
    return db
      .selectFrom('inbox_items')
      .where((eb) => eb.and(readerOf(this.#ctx.caller.actor)))
      .where((eb) => eb.exists(entries));
  }

  /** Those that are not put off. A snooze ends on time, even if its job is late. */
  awake(db?: Db) {
    const now = this.#ctx.now.toISOString();
    return this.items(db).where((eb) => eb('snoozedUntil', 'is', null).or('snoozedUntil', '<=', now));
  }

  async find(id: string, db?: Db): Promise<Row> {
    const row = await this.items(db).selectAll().where('id', '=', id).executeTakeFirst();
    if (row) return row;
    throw new ToolError('not_found', `itemId: your inbox has no ${id}.`, { advice: 'list-inbox lists it.' });
  }

  async show(rows: readonly Row[], mostEntries: number): Promise<Item[]> {
    if (rows.length === 0) return [];
    const { db, readLong, now } = this.#ctx;
    const isLong = rows.reduce((sum, { size }) => sum + size, 0) > FEW;
    const read = <Found>(query: Compilable<Found> & { execute(): Promise<Found[]> }) =>
      isLong ? readLong(query) : query.execute();

    const ids = rows.map(({ id }) => id);
    const theirs = this.#entries(db).where('itemId', 'in', ids);
    const counts = await read(
      theirs
        .select(({ fn }) => [
          'itemId',
          fn.countAll<number>().as('count'),
          fn.count<number>('about').distinct().as('things'),
        ])
        .groupBy('itemId'),
    );
    const place = sql<number>`row_number() over (partition by "itemId" order by settled, number desc)`;
    const ranked = theirs.selectAll().select(place.as('place')).as('ranked');
    const entries = await this.#worded(
      await read(db.selectFrom(ranked).selectAll().where('place', '<=', mostEntries).orderBy('place')),
    );

    return rows.flatMap((row) => {
      const own = entries.filter(({ itemId }) => itemId === row.id);
      const { count = 0, things = 1 } = counts.find(({ itemId }) => itemId === row.id) ?? {};
      const snoozedUntil = row.snoozedUntil && new Date(row.snoozedUntil) > now ? row.snoozedUntil : null;
      const state = { read: row.read === 1, snoozedUntil, count, others: things - 1, entries: own };
      return own[0] ? { ...own[0], ...row, about: own[0].about, ...state } : [];
    });
  }

  #entries(db: Db) {
    return db.selectFrom('inbox_entries').where(seenBy(this.#ctx.caller, this.#board));
  }

  async #worded(rows: readonly Tables['inbox_entries'][]) {
    const ids = rows.flatMap(({ title, about, commentId }) =>
      title === null ? [about, commentId ?? about] : [],
    );
    const words = await this.#board?.wordsOf(ids);
    const actors = rows.map(({ by }) => (by === null ? null : Actor.parse(JSON.parse(by))));
    const personName = await this.#ctx.people.namesOf(actors.flatMap((actor) => actor?.id ?? []));
    const isClient = this.#ctx.caller.role === 'client';
    const nameOf = ({ id, via, key, agent }: Actor) => {
      if (agent) return key ?? agent;
      if (via === 'workflow') return 'A workflow';
      return via === 'system' ? 'Tutti' : personName(id);
    };

    return rows.map((row, index) => {
      const work = words?.work.get(row.about);
      const by = actors[index] ?? null;
      const text = row.commentId ? words?.comments.get(row.commentId) : (row.text ?? work?.description);
      return {
        ...row,
        title: row.title ?? work?.title ?? row.about,
        projectId: work?.projectId ?? row.projectId,
        path: row.path ?? `/board?project=${work?.projectId}&${row.aboutType}=${row.about}`,
        summary: by ? `${nameOf(by)} ${row.says}` : row.says,
        text: text ? startOf(text) : null,
        // A client learns a name, and nothing of keys or programs.
        by: isClient ? null : by,
        settled: row.settled === 1,
      };
    });
  }
}
