import { type IndexEntry, TextIndex } from '@tutti/core';
import { z } from 'zod';
import { type Findable, termsOf } from './terms.ts';

export const searchIndex = new TextIndex('scrum_search');

type Stored = { id: string; projectId: string };
type Titled = Stored & { key: string | null; title: string; description: string };

/** A record has its lists as they are, and its row has them as JSON. */
type List = string | readonly string[];
const listIn = (list: List) =>
  typeof list === 'string' ? z.array(z.string()).parse(JSON.parse(list)) : list;

function titled(
  kind: Findable['kind'],
  { id, projectId, key, title, description }: Titled,
  more: List,
): Findable {
  return {
    id,
    kind,
    projectId,
    key,
    title,
    text: [description, ...listIn(more)].filter(Boolean).join(' · '),
  };
}

/** The words by which each kind is found. */
export const findable = {
  epic: (epic: Titled) => titled('epic', epic, []),
  story: (story: Titled & { acceptanceCriteria: List }) => titled('story', story, story.acceptanceCriteria),
  task: (task: Titled & { labels: List }) => titled('task', task, task.labels),
  sprint: ({ id, projectId, name, goals }: Stored & { name: string; goals: List }) =>
    titled('sprint', { id, projectId, key: null, title: name, description: '' }, goals),
  comment: ({ id, projectId, text }: Stored & { text: string }) =>
    titled('comment', { id, projectId, key: null, title: '', description: text }, []),
};

/** What is deleted has no terms, which takes it out of the index. */
export function entryOf(thing: Findable, deleted = false): IndexEntry {
  return { id: thing.id, terms: deleted ? [] : termsOf(thing) };
}
