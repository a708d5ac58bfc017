import { batches, readCursor } from '@tutti/core';
import { z } from 'zod';
import { withWaiting } from './blockers.ts';
import type { Reader } from './context.ts';
import { pageOfBoth } from './paired-pages.ts';
import { deliveredIn } from './records/deliveries.ts';
import { type liveStories, type Story, toStory } from './records/stories.ts';
import { liveTasks, type Task, toTask } from './records/tasks.ts';
import { StoryCard, TaskCard } from './results.ts';

export async function taskCards(reader: Reader, tasks: readonly Task[]) {
  const titles = new Map<string | null, string>();
  for (const ids of batches([...new Set(tasks.flatMap(({ storyId }) => storyId ?? []))])) {
    const query = reader.db.selectFrom('scrum_stories').select(['id', 'title']).where('id', 'in', ids);
    for (const { id, title } of await query.execute()) titles.set(id, title);
  }
  const waiting = await withWaiting(reader, tasks);
  return waiting.map((task) => ({ ...task, storyTitle: titles.get(task.storyId) ?? null }));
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
  return [...cards.values()].map((card) => ({ ...card, countedIn: counted.get(card.id) ?? null }));
}

const Ranks = z.tuple([z.string().nullable(), z.string().nullable()]);

/** One page each of some stories and some tasks, in rank order, behind one cursor. */
export async function pageOfWork(
  reader: Reader,
  work: { stories: ReturnType<typeof liveStories>; tasks: ReturnType<typeof liveTasks> },
  { limit, cursor }: { limit: number; cursor?: string | undefined },
) {
  const [afterStory, afterTask] = readCursor(cursor, Ranks) ?? ['', ''];
  const stories =
    afterStory === null
      ? []
      : await work.stories
          .selectAll()
          .where('rank', '>', afterStory)
          .orderBy('rank')
          .limit(limit + 1)
          .execute();
  const tasks =
    afterTask === null
      ? []
      : await work.tasks
          .selectAll()
          .where('rank', '>', afterTask)
          .orderBy('rank')
          .limit(limit + 1)
          .execute();
  const positionOf = ({ rank }: Story | Task) => rank;
  const page = pageOfBoth(
    { rows: await storyCards(reader, stories.map(toStory)), shape: StoryCard, positionOf },
    { rows: await taskCards(reader, tasks.map(toTask)), shape: TaskCard, positionOf },
    limit,
  );
  return { stories: page.first, tasks: page.second, nextCursor: page.nextCursor };
}
