import { batches, readCursor } from '@tutti/core';
import { type Expression, sql } from 'kysely';
import { z } from 'zod';
import { withWaiting } from './blockers.ts';
import type { Context, Reader } from './context.ts';
import { pageOfBoth } from './paired-pages.ts';
import { pullRequestsOf } from './pull-requests/links.ts';
import { deliveredIn } from './records/deliveries.ts';
import { liveEpics } from './records/epics.ts';
import { type liveStories, type Story, toStory } from './records/stories.ts';
import { liveTasks, type Task, toTask } from './records/tasks.ts';
import { StoryCard, TaskCard } from './results.ts';

/** A card has the priority and the epic that hold for it: its own, or else its story's. */
export async function taskCards<T extends Task>(reader: Reader, tasks: readonly T[]) {
  const stories = new Map<string | null, Pick<Story, 'title' | 'rank' | 'priority' | 'epicId'>>();
  const facts = reader.db.selectFrom('scrum_stories').select(['id', 'title', 'rank', 'priority', 'epicId']);
  for (const ids of batches([...new Set(tasks.flatMap(({ storyId }) => storyId ?? []))]))
    for (const story of await facts.where('id', 'in', ids).execute()) stories.set(story.id, story);

  const isLive = await liveAmongEpicsOf(reader, [...tasks, ...stories.values()]);
  const pullRequests = await pullRequestsOf(
    reader,
    tasks.map(({ id }) => id),
  );
  return (await withWaiting(reader, tasks)).map((task) => {
    const story = stories.get(task.storyId);
    return {
      ...task,
      priority: task.priority ?? story?.priority ?? 'medium',
      epicId: [task.epicId, story?.epicId].find(isLive) ?? null,
      storyTitle: story?.title ?? null,
      pullRequest: pullRequests.get(task.id)?.[0],
      storyRank: story?.rank ?? null,
    };
  });
}

async function liveAmongEpicsOf(reader: Reader, work: readonly { epicId: string | null }[]) {
  const live = new Set<string | null | undefined>();
  for (const ids of batches([...new Set(work.flatMap(({ epicId }) => epicId ?? []))]))
    for (const { id } of await liveEpics(reader).select('id').where('id', 'in', ids).execute()) live.add(id);
  return (epicId: string | null | undefined) => live.has(epicId);
}

async function storyCards(reader: Reader, stories: readonly Story[]) {
  const cards = new Map(stories.map((story) => [story.id, { ...story, taskCount: 0, doneTaskCount: 0 }]));
  const counted = await deliveredIn(reader, [...cards.keys()]);
  for (const ids of batches([...cards.keys()])) {
    const query = liveTasks(reader).select(['storyId', 'status']).where('storyId', 'in', ids);
    for (const { storyId, status } of await query.execute()) {
      const card = storyId === null ? undefined : cards.get(storyId);
      if (card && status !== 'cancelled') card.taskCount += 1;
      if (card && status === 'done') card.doneTaskCount += 1;
    }
  }
  const isLive = await liveAmongEpicsOf(reader, stories);
  return [...cards.values()].map((card) => ({
    ...card,
    epicId: isLive(card.epicId) ? card.epicId : null,
    countedIn: counted.get(card.id) ?? null,
  }));
}

const Ranks = z.tuple([z.string().nullable(), z.string().nullable()]);

interface Work {
  stories: ReturnType<typeof liveStories>;
  tasks: ReturnType<typeof liveTasks>;
  /** By default their rank. */
  taskOrder?: Expression<string>;
  /** For work that grows with the project, in an order that no index has. */
  isLong?: boolean;
}

/** One page each of some stories, in rank order, and of some tasks, behind one cursor. */
export async function pageOfWork(
  ctx: Context,
  { taskOrder = sql.ref('rank'), isLong, ...work }: Work,
  { limit, cursor }: { limit: number; cursor?: string | undefined },
) {
  const [afterStory, afterTask] = readCursor(cursor, Ranks) ?? ['', ''];
  const storyPage = work.stories
    .selectAll()
    .where('rank', '>', afterStory)
    .orderBy('rank')
    .limit(limit + 1);
  const taskPage = work.tasks
    .selectAll()
    .select(sql<string>`${taskOrder}`.as('position'))
    .where(taskOrder, '>', afterTask ?? '')
    .orderBy('position')
    .limit(limit + 1);
  const stories = afterStory === null ? [] : await storyPage.execute();
  const rows = afterTask === null ? [] : await (isLong ? ctx.readLong(taskPage) : taskPage.execute());
  const tasks = rows.map(({ position, ...row }) => ({ ...toTask(row), position }));

  const page = pageOfBoth(
    { rows: await storyCards(ctx, stories.map(toStory)), shape: StoryCard, positionOf: ({ rank }) => rank },
    { rows: await taskCards(ctx, tasks), shape: TaskCard, positionOf: ({ position }) => position },
    limit,
  );
  return { stories: page.first, tasks: page.second, nextCursor: page.nextCursor };
}
