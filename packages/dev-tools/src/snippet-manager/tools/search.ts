import { defineTool, fitting, NextCursor, pageThrough, pageToFit, paging, text } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Context, Db } from '../context.ts';
import { Language, Snippet, snippetsFor, Tag, withTags } from '../library.ts';
import { queryWords } from '../terms.ts';

const PREVIEW = 2_000;

export const searchSnippets = defineTool({
  name: 'search-snippets',
  description:
    'Find the snippets that hold all the words given, in any order or form, best match first: a title counts most, then tags, description and code. With no keyword, newest first.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    keyword: text(300).default(''),
    tag: Tag.optional(),
    language: Language.optional(),
    ...paging(20),
  }),
  output: z.object({
    snippets: z.array(
      Snippet.extend({ truncated: z.boolean().describe('If so, get-snippet has all the code.') }),
    ),
    total: z.int(),
    nextCursor: NextCursor,
  }),
  async run({ keyword, tag, language, ...page }, { db, caller }: Context) {
    const words = queryWords(keyword);
    let query = snippetsFor(db, caller).select('id').orderBy('number', 'desc');
    if (language) query = query.where('language', '=', language);
    if (tag)
      query = query.where(
        'id',
        'in',
        db.selectFrom('snippet_tags').select('snippetId').where('tag', '=', tag),
      );
    // Marks alone, such as `??=`, are in no index.
    if (keyword && words.length === 0)
      query = query.where(sql<boolean>`replace(code, ${keyword}, '') <> code`);

    const scores = await Promise.all(words.map((word) => scoresOf(db, word)));
    const ranked = (await query.execute())
      .filter(({ id }) => scores.every((score) => score.has(id)))
      .map(({ id }) => ({ id, score: scores.reduce((sum, score) => sum + (score.get(id) ?? 0), 0) }))
      .toSorted((a, b) => b.score - a.score)
      .map(({ id }) => id);

    const snippets = fitting(await previews(db, pageThrough(ranked, page).items));
    const { nextCursor } = pageThrough(ranked, { ...page, limit: Math.max(snippets.length, 1) });
    return { snippets, total: ranked.length, nextCursor };
  },
});

export const listTags = defineTool({
  name: 'list-tags',
  description: "List the snippets' tags, most used first.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject(paging(200)),
  output: z.object({
    tags: z.array(z.object({ tag: z.string(), count: z.int() })),
    total: z.int(),
    nextCursor: NextCursor,
  }),
  async run(page, { db, caller }: Context) {
    const tags = await db
      .selectFrom('snippet_tags')
      .select((eb) => ['tag', eb.fn.countAll<number>().as('count')])
      .where('snippetId', 'in', snippetsFor(db, caller).select('id'))
      .groupBy('tag')
      .orderBy('count', 'desc')
      .orderBy('tag')
      .execute();
    const { items, nextCursor } = pageToFit(tags, page);
    return { tags: items, total: tags.length, nextCursor };
  },
});

/** How well each snippet matches one word. A word that only begins so counts half. */
async function scoresOf(
  db: Db,
  { word, stem }: { word: string; stem: string },
): Promise<Map<string, number>> {
  const matches = await db
    .selectFrom('snippet_terms')
    .selectAll()
    .where((eb) => eb.between('term', word, `${word}\u{10FFFF}`).or('term', '=', stem))
    .execute();
  const scores = new Map<string, number>();
  for (const { snippetId, term, weight } of matches) {
    const score = term === word || term === stem ? weight : weight / 2;
    scores.set(snippetId, Math.max(score, scores.get(snippetId) ?? 0));
  }
  return scores;
}

async function previews(db: Db, ids: readonly string[]) {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom('snippet_snippets').selectAll().where('id', 'in', ids).execute();
  return (await withTags(db, rows))
    .map((snippet) => ({
      ...snippet,
      code: snippet.code.slice(0, PREVIEW),
      truncated: snippet.code.length > PREVIEW,
    }))
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
