import type { BoardSearch } from '../search.ts';
import type { StoryCard, TaskCard } from './types.ts';

/** In the URL, the assignee of tasks that have none. */
export const UNASSIGNED = '(none)';

export type Filter = Pick<BoardSearch, 'q' | 'assignee' | 'label' | 'inEpic'>;

export function isFiltering({ q, assignee, label, inEpic }: Filter): boolean {
  return Boolean(q?.trim() || assignee || label || inEpic);
}

/** Letter case and accents make no difference. */
const fold = (text: string) => text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** The tasks that match, and the stories that match or hold one that does. */
export function filterWork(work: { stories: StoryCard[]; tasks: TaskCard[] }, filter: Filter) {
  if (!isFiltering(filter)) return { stories: work.stories, tasks: work.tasks };
  const { q = '', assignee, label, inEpic } = filter;
  const words = fold(q).split(/\s+/);
  const says = (...texts: (string | null)[]) => {
    const text = fold(texts.join(' '));
    return words.every((word) => text.includes(word));
  };

  const tasks = work.tasks.filter(
    (task) =>
      (!assignee ||
        (task.assignee ?? UNASSIGNED) === assignee ||
        (task.agent && `@${task.agent}` === assignee)) &&
      (!inEpic || task.epicId === inEpic) &&
      (!label || task.labels.some((own) => isSameLabel(own, label))) &&
      says(task.id, task.key, task.title, task.storyId, task.storyTitle, ...task.labels),
  );
  const holding = new Set(tasks.map(({ storyId }) => storyId));
  const stories = work.stories.filter(
    ({ id, key, title, epicId }) =>
      holding.has(id) || (!assignee && !label && (!inEpic || epicId === inEpic) && says(id, key, title)),
  );
  return { stories, tasks };
}

const isSameLabel = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Each once, in the first of its spellings. */
export function labelsOf(tasks: readonly Pick<TaskCard, 'labels'>[]): string[] {
  const labels = tasks.flatMap((task) => task.labels).toReversed();
  const unique = new Map(labels.map((label) => [label.toLowerCase(), label]));
  return [...unique.values()].sort((a, b) => a.localeCompare(b));
}
