import { defineTool, ProjectName, shortened, text } from '@tutti/core';
import { TaskStatus } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { excerptOf, highlightsIn } from '../search/excerpt.ts';
import { searchIndex } from '../search/findables.ts';
import { type Found, readFound } from '../search/found.ts';
import { Kind, waysToMatch } from '../search/terms.ts';
import { wordsIn } from '../search/words.ts';
import { isFinished } from '../status.ts';

const MOST_RESULTS = 50;
/** Of those that match equally well, only so many of the latest are compared, so a common word costs no more than a rare one. */
const COMPARED = MOST_RESULTS + 1;

const Highlights = z.array(z.object({ start: z.int(), end: z.int() }));

const Result = z.object({
  id: z.string(),
  kind: Kind,
  title: z.string().describe('For a comment, that of what it is on.'),
  excerpt: z.string().describe('Plain text: the stretch that matches, or else the title.'),
  highlights: Highlights.describe('Where the excerpt matches, in UTF-16 code units.'),
  key: z.string().nullable(),
  parentId: z.string().nullable().describe('The task or story that a comment is on.'),
  status: TaskStatus.nullable(),
  sprintId: z.string().nullable(),
  projectId: z.string(),
});

export const search = defineTool({
  name: 'search',
  description:
    'Search the text of stories, tasks, comments, sprints and epics, best first. It takes an id, an imported key, or words that must all occur. The start of a word, its plural and any accents do too.',
  effect: 'reads',
  input: z.strictObject({
    query: text(200),
    kinds: z.array(Kind).min(1).max(Kind.options.length).optional(),
    projectName: ProjectName.optional().describe('By default all of your projects.'),
    limit: z.int().min(1).max(MOST_RESULTS).default(20),
  }),
  output: z.object({
    results: z.array(Result),
    hasMore: z.boolean().describe('Add a word, kinds or a project to reach the others.'),
  }),
  async run({ query, kinds, projectName, limit }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    const words = wordsIn(query);
    if (projectIds.length === 0 || words.length === 0) return { results: [], hasMore: false };

    const best = new Map<string, Found>();
    for (const way of waysToMatch(words, { projectIds, kinds })) {
      const matches = await ctx.readLong(searchIndex.find(ctx.db, way, COMPARED));
      const found = await readFound(
        ctx,
        matches.map(({ id }) => id).filter((id) => !best.has(id)),
      );
      for (const thing of ranked(found, words)) best.set(thing.id, thing);
      if (best.size > limit) break;
    }
    const results = [...best.values()].slice(0, limit).map((thing) => ({ ...thing, ...shown(thing, words) }));
    return { results, hasMore: best.size > limit };
  },
});

/** Open work comes before finished, and then a title of which more was asked for. Otherwise the latest stays first. */
function ranked(things: readonly Found[], words: readonly string[]): Found[] {
  const scoreOf = ({ kind, status, title }: Found) =>
    (status && isFinished({ status }) ? 0 : 2) +
    (kind === 'comment' ? -0.5 : highlightsIn(title, words).length / (wordsIn(title).length + 1));
  return things
    .map((thing) => ({ thing, score: scoreOf(thing) }))
    .sort((a, b) => b.score - a.score)
    .map(({ thing }) => thing);
}

function shown({ kind, title, text: body }: Found, words: readonly string[]) {
  const variety = (some: string) => new Set(highlightsIn(some, words).map(({ which }) => which)).size;
  const isTitleEnough = kind !== 'comment' && variety(title) === new Set(words).size;
  const inBody = isTitleEnough ? undefined : excerptOf(body, words);
  if (inBody) return inBody;
  return kind === 'comment'
    ? { excerpt: shortened(body, 160), highlights: [] }
    : { excerpt: title, highlights: highlightsIn(title, words) };
}
