import { defineTool, keyOf, ProjectName, shortened } from '@tutti/core';
import { z } from 'zod';
import { actionsBefore, isOpen } from '../actions.ts';
import { cardsOf } from '../cards.ts';
import type { Context } from '../context.ts';
import { describeFailures, waitingFailures } from '../failures.ts';
import { FORMATS, toneOf } from '../formats.ts';
import { findRetro, RetroId, retrosOf } from '../retros.ts';
import { suggest } from '../suggestions.ts';

const RECENT_RETROS = 12;

export const suggestItems = defineTool({
  name: 'suggest-items',
  description:
    "Cards worth adding to a retro, from what happened: the sprint's points and scope, failed builds, blocked and reopened tasks, earlier actions and recurring themes. By default for the open retro, or else the sprint under way.",
  effect: 'reads',
  input: z.strictObject({
    retroId: RetroId.optional(),
    limit: z.int().min(1).max(50).default(10),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    retroId: z.string().nullable(),
    items: z.array(z.object({ category: z.string(), content: z.string(), source: z.string() })),
  }),
  async run({ retroId, limit, projectName }, ctx: Context) {
    const given = retroId === undefined ? undefined : await findRetro(ctx, retroId);
    const project = await ctx.projects.find(projectName, given?.projectId);
    if (!project) return { retroId: null, items: [] };
    const latest = await retrosOf(ctx, project.id).limit(1).executeTakeFirst();
    const retro = given ?? (latest?.status === 'open' ? latest : undefined);

    const sprints = ctx.db.selectFrom('retro_sprints').selectAll().where('projectId', '=', project.id);
    const meant = retro?.sprintId
      ? sprints.where('id', '=', retro.sprintId)
      : sprints.where('status', '=', 'active');
    const sprint = await meant.executeTakeFirst();
    const setbacks = ctx.db.selectFrom('retro_setbacks').selectAll().orderBy('seq');
    const waiting = await waitingFailures(ctx, project.id, sprint?.id ?? null);

    const suggestions = suggest({
      sprint,
      setbacks: sprint ? await setbacks.where('sprintId', '=', sprint.id).execute() : [],
      failedBuilds: waiting.map(({ branch, failures }) => describeFailures(branch, failures)),
      earlierActions: await actionsBefore(ctx, project.id, retro?.number),
      themes: (await recentThemes(ctx, project.id)).themes.slice(0, 3),
    });

    const onBoard = new Set((retro ? await cardsOf(ctx, retro.id) : []).map(({ content }) => keyOf(content)));
    const { home } = FORMATS[(retro ?? latest)?.format ?? 'mad-sad-glad'];
    const items = suggestions
      .map(({ tone, source, content }) => ({
        category: home[tone],
        source,
        content: shortened(content, 1_000),
      }))
      .filter(({ content }) => !onBoard.has(keyOf(content)));
    return { retroId: retro?.id ?? null, items: items.slice(0, limit) };
  },
});

export const detectPatterns = defineTool({
  name: 'detect-patterns',
  description:
    "The problems that recur across the project's last 12 retros, and how many of their actions were done.",
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: z.object({
    retroCount: z.int(),
    patterns: z.array(
      z.object({
        theme: z.string(),
        retroIds: z.array(z.string()),
        mentions: z.int(),
        examples: z.array(z.string()),
      }),
    ),
    actions: z.object({ total: z.int(), done: z.int(), open: z.int() }),
    note: z.string().optional(),
  }),
  async run({ projectName }, ctx: Context) {
    const project = await ctx.projects.find(projectName);
    const { retroIds, themes } = project ? await recentThemes(ctx, project.id) : { retroIds: [], themes: [] };
    const actions =
      retroIds.length > 0
        ? await ctx.db
            .selectFrom('retro_actions')
            .selectAll()
            .where('retroId', 'in', retroIds)
            .where('deleted', '=', 0)
            .execute()
        : [];
    return {
      retroCount: retroIds.length,
      patterns: themes.slice(0, 10).map(({ complaints, ...theme }) => ({
        ...theme,
        mentions: complaints.length,
        examples: complaints.slice(-3).map(({ content }) => shortened(content, 300)),
      })),
      actions: {
        total: actions.length,
        done: actions.filter(({ status }) => status === 'done').length,
        open: actions.filter(isOpen).length,
      },
      note: retroIds.length < 2 ? 'There is too little history: a pattern needs two retros.' : undefined,
    };
  },
});

async function recentThemes(ctx: Context, projectId: string) {
  const retroIds = (await retrosOf(ctx, projectId).limit(RECENT_RETROS).execute())
    .map(({ id }) => id)
    .toReversed();
  const cards = (await Promise.all(retroIds.map((id) => cardsOf(ctx, id)))).flat();
  const complaints = cards
    .filter(({ category }) => toneOf(category) === 'problem')
    // A build's card is Tutti's own wording around a log line; all that recurs in it is that builds fail.
    .map(({ retroId, content, source }) => ({
      retroId,
      content: source === 'build' ? 'Failed builds' : content,
    }));
  const { findThemes } = await import('../themes.ts');
  return { retroIds, themes: findThemes(complaints) };
}
