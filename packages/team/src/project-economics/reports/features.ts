import { pageOf, readCursor } from '@tutti/core';
import type { Project } from '@tutti/events';
import { sum } from 'd3-array';
import { expressionBuilder } from 'kysely';
import { z } from 'zod';
import { exactly, toMajor } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import { hasLabour, sumsBy, totalsBy } from '../costs/totals.ts';
import type { Tables } from '../tables.ts';
import { type JoinedSums, labourFigures, perPoint } from './figures.ts';

/** A story, a task or an outside ticket. */
interface Feature {
  id: string;
  title: string;
  storyPoints: number | null;
}

/** By its id, or by the key that it was imported under into one of `projectIds`. */
export async function findFeature(
  db: Db,
  featureId: string,
  projectIds: readonly string[],
): Promise<(Feature & { projectId: string }) | undefined> {
  const name = featureId.toUpperCase();
  const eb = expressionBuilder<Tables, 'economics_stories' | 'economics_tasks'>();
  const inScope = eb.or(projectIds.map((id) => eb('projectId', '=', id)));
  const named = eb('id', '=', name).or(eb('importedAs', '=', name).and(inScope));
  const story = await db.selectFrom('economics_stories').selectAll().where(named).executeTakeFirst();
  if (story) return story;
  const task = await db.selectFrom('economics_tasks').selectAll().where(named).executeTakeFirst();
  return task && { ...task, storyPoints: null };
}

export async function costOfFeature(db: Db, project: Project, feature: Feature) {
  const ofStory = await totalsBy(db, project.id, 'story')
    .selectAll()
    .where('key', '=', feature.id)
    .executeTakeFirst();
  return present(feature, ofStory ?? (await sumsOfTask(db, project.id, feature.id)), project.currency);
}

/** Dearest first. */
export async function pageOfStoryCosts(
  db: Db,
  project: Project,
  page: { limit: number; cursor?: string | undefined },
) {
  const all = totalsBy(db, project.id, 'story').where(hasLabour);
  const after = readCursor(page.cursor, z.tuple([z.int(), z.string()]));
  const rest = after ? all.where((eb) => eb(eb.refTuple('amount', 'key'), '<', eb.tuple(...after))) : all;
  const dearest = rest
    .selectAll()
    .orderBy('amount', 'desc')
    .orderBy('key', 'desc')
    .limit(page.limit + 1);
  const rows = await db
    .selectFrom(dearest.as('sums'))
    .leftJoin('economics_stories as story', 'story.id', 'key')
    .selectAll('sums')
    .select(['title', 'storyPoints'])
    .orderBy('amount', 'desc')
    .orderBy('key', 'desc')
    .execute();
  const { items, nextCursor } = pageOf(rows, page.limit, ({ amount, key }) => [amount, key]);
  const total = sum(await all.select(['amount', 'usageParts']).execute(), exactly);

  const features = items.map(({ key: id, title, storyPoints, ...sums }) =>
    present({ id, title: title ?? id, storyPoints }, sums, project.currency),
  );
  return { features, totalCost: toMajor(Math.round(total), project.currency), nextCursor };
}

async function sumsOfTask(db: Db, projectId: string, taskId: string): Promise<JoinedSums> {
  return (await sumsBy(db, 'taskId', (eb) => eb.and({ projectId, taskId })).executeTakeFirst()) ?? {};
}

function present({ id, title, storyPoints }: Feature, sums: JoinedSums, currency: string) {
  return {
    featureId: id,
    title,
    storyPoints,
    ...labourFigures(sums, currency),
    ...perPoint([sums], storyPoints, currency),
  };
}
