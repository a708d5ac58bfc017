import { isDeepStrictEqual } from 'node:util';
import { type Given, insertRows, prepared, updateRow } from '@tutti/core';
import type { StoryState } from '@tutti/events';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { recordHistory } from './history.ts';
import { actionOf, changeOf, type Item, parseList } from './item.ts';
import { keepTrash } from './trash.ts';

export interface Story extends Item, StoryState {}

export function toStory(row: Tables['scrum_stories']): Story {
  return { ...row, deleted: row.deleted === 1, acceptanceCriteria: parseList(row.acceptanceCriteria) };
}

export function liveStories({ db }: Reader) {
  return db.selectFrom('scrum_stories').where('deleted', '=', 0);
}

/** A sprint's stories, or with null the backlog's. */
export function storiesIn(reader: Reader, projectId: string, sprintId: string | null) {
  return liveStories(reader)
    .where('projectId', '=', projectId)
    .where('sprintId', sprintId === null ? 'is' : '=', sprintId);
}

const storyWith = prepared((db: Reader['db'], given: Given<{ id: string }>) =>
  db.selectFrom('scrum_stories').selectAll().where('id', '=', given('id')).compile(),
);

/** Deleted ones too. */
export async function readStory({ db }: Reader, id: string): Promise<Story | undefined> {
  const row = await storyWith.first(db, { id });
  return row && toStory(row);
}

/** Stores a story and tells of it, with none of the consequences: tools call `changeStory`. */
export async function saveStory(tx: Tx, before: Story | null, wanted: Story): Promise<Story> {
  if (!before) return write(tx, null, wanted, 'scrum:story-created');

  const action = actionOf(before, wanted);
  let story = before;
  const edited = { ...wanted, rank: before.rank };
  if (!isDeepStrictEqual(edited, before)) {
    story = await write(tx, story, edited, `scrum:story-${action === 'changed' ? 'updated' : action}`);
  }
  if (wanted.rank === before.rank) return story;
  return write(tx, story, { ...story, rank: wanted.rank }, 'scrum:backlog-prioritized');
}

type StoryEvent =
  `scrum:story-${'created' | 'updated' | 'deleted' | 'restored'}` | 'scrum:backlog-prioritized';

async function write(tx: Tx, before: Story | null, wanted: Story, event: StoryEvent): Promise<Story> {
  const story = { ...wanted, version: (before?.version ?? 0) + 1 };
  const row = {
    ...story,
    deleted: Number(story.deleted),
    acceptanceCriteria: JSON.stringify(story.acceptanceCriteria),
  };
  if (before) await updateRow(tx.db, 'scrum_stories', row);
  else await insertRows(tx.db, 'scrum_stories', [row]);
  await keepTrash(tx, before, story, { kind: 'story', title: story.title, authorId: null });
  await recordHistory(tx, before, story);
  tx.publish(event, { ...changeOf(before, story), storyId: story.id, title: story.title });
  return story;
}
