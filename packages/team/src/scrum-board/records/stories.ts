import { isDeepStrictEqual } from 'node:util';
import { type Given, prepared } from '@tutti/core';
import type { StoryState } from '@tutti/events';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { findable } from '../search/findables.ts';
import { recordHistory } from './history.ts';
import { actionOf, changeOf, type Item, parseList } from './item.ts';
import { inLot } from './lot.ts';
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
export async function readStory({ db, lot }: Reader, id: string): Promise<Story | undefined> {
  const row = await (lot ? lot.story(id) : storyWith.first(db, { id }));
  return row && toStory(row);
}

/** Stores a story and tells of it, with none of the consequences: tools call `changeStory`. */
export async function saveStory(tx: Tx, before: Story | null, wanted: Story): Promise<Story> {
  if (before && before.projectId !== wanted.projectId) {
    const { story, change } = await write(tx, before, wanted);
    tx.publish('scrum:story-left', { projectId: before.projectId, storyId: before.id, title: before.title });
    tx.publish('scrum:story-arrived', { ...change, fromProjectId: before.projectId });
    return story;
  }

  const edited = await saveEdit(tx, before, { ...wanted, rank: (before ?? wanted).rank });
  if (wanted.rank === edited.rank) return edited;
  const { story, change } = await write(tx, edited, { ...edited, rank: wanted.rank });
  tx.publish('scrum:backlog-prioritized', change);
  return story;
}

async function saveEdit(tx: Tx, before: Story | null, wanted: Story): Promise<Story> {
  if (isDeepStrictEqual(before, wanted)) return wanted;
  const action = actionOf(before, wanted);
  const { story, change } = await write(tx, before, wanted);
  tx.publish(`scrum:story-${action === 'changed' ? 'updated' : action}`, change);
  return story;
}

async function write(tx: Tx, before: Story | null, wanted: Story) {
  const story = { ...wanted, version: (before?.version ?? 0) + 1 };
  const row = {
    ...story,
    deleted: Number(story.deleted),
    acceptanceCriteria: JSON.stringify(story.acceptanceCriteria),
  };
  const hasChangedProject = before !== null && before.projectId !== story.projectId;
  await inLot(tx, ({ lot }) => {
    lot.putStory(row, { hasChangedProject });
    lot.index.note(findable.story, before, story);
  });
  await keepTrash(tx, before, story, { kind: 'story', title: story.title, authorId: null });
  await recordHistory(tx, before, story);
  return { story, change: { ...changeOf(before, story), storyId: story.id, title: story.title } };
}
