import { StoryState, TaskState } from '@tutti/events';
import { z } from 'zod';
import { callTool, useToolMutation } from '../../../api/index.ts';
import { toast } from '../../../ui/index.ts';
import type { StoryCard, TaskCard } from './types.ts';

type Options = NonNullable<Parameters<typeof useToolMutation>[2]>;
type Cache = Parameters<NonNullable<Options['optimistic']>>[1];

const TaskChanges = TaskState.partial();
const StoryChanges = StoryState.partial();

/** The fields of a thing that some arguments give. A schema's defaults would blank the rest. */
function given<Changes extends object>(schema: z.ZodType<Changes>, args: object): Partial<Changes> {
  const changes: Partial<Changes> = schema.parse(args);
  for (const field in changes) if (Reflect.get(args, field) === undefined) delete changes[field];
  return changes;
}
const ListEdits = z.record(z.string(), z.array(z.string()).optional().catch(undefined));

const amended = (list: string[], add: string[] = [], remove: string[] = []) =>
  [...new Set([...list, ...add])].filter((item) => !remove.includes(item));

/** Changes a list of cards wherever one is cached. The pages group and sort cards by their own fields. */
export function changeTasks(cache: Cache, change: <Card extends TaskCard>(tasks: Card[]) => Card[]): void {
  cache.update('scrum-board', 'search-tasks', (page) => ({ ...page, tasks: change(page.tasks) }));
  cache.update('scrum-board', 'get-backlog', (page) => ({ ...page, tasks: change(page.tasks) }));
  cache.update('scrum-board', 'get-story', (page) => ({ ...page, tasks: change(page.tasks) }));
  cache.update('scrum-board', 'sprint-board', (page) => {
    const changed = Object.entries(page.columns).map(([status, tasks]) => [status, change(tasks)] as const);
    return { ...page, columns: { ...page.columns, ...Object.fromEntries(changed) } };
  });
}

function changeStories(cache: Cache, change: (stories: StoryCard[]) => StoryCard[]): void {
  cache.update('scrum-board', 'get-backlog', (page) => ({ ...page, stories: change(page.stories) }));
  cache.update('scrum-board', 'sprint-board', (page) => ({ ...page, stories: change(page.stories) }));
}

export function previewTasks(cache: Cache, taskIds: readonly (string | number)[], args: object): void {
  const ids = new Set(taskIds);
  const changes = given(TaskChanges, args);
  const edits = ListEdits.parse(args);
  const labelled = <Task extends { labels: string[] }>(task: Task) => ({
    ...task,
    labels: amended(task.labels, edits.addLabels, edits.removeLabels),
    ...changes,
  });
  changeTasks(cache, (tasks) =>
    tasks.map((task) =>
      ids.has(task.id) ? { ...labelled(task), priority: changes.priority ?? task.priority } : task,
    ),
  );
  cache.update('scrum-board', 'get-task', (task) => {
    const links = amended(task.links, edits.addLinks, edits.removeLinks);
    const blockedBy = amended(task.blockedBy, edits.addBlockedBy, edits.removeBlockedBy);
    return ids.has(task.id) ? labelled({ ...task, links, blockedBy }) : task;
  });
}

function previewStory(cache: Cache, id: string | number, args: object): void {
  const changes = given(StoryChanges, args);
  changeStories(cache, (stories) =>
    stories.map((story) => (story.id === id ? { ...story, ...changes } : story)),
  );
  cache.update('scrum-board', 'get-story', (story) => (story.id === id ? { ...story, ...changes } : story));
}

type Ranked = readonly { id: string; rank: string }[];

/** Stands in until the server gives the real rank. `!` sorts before every character that a rank has. */
function previewRank(cards: Ranked, place: { afterId?: unknown; beforeId?: unknown; position?: string }) {
  const above = cards.find(({ id }) => id === place.afterId);
  if (above) return { rank: `${above.rank}!` };
  if (place.position === 'bottom') return { rank: '~' };
  return (place.beforeId ?? place.position) ? { rank: '' } : {};
}

export function useEditTask({ inlineError = false } = {}) {
  return useToolMutation('scrum-board', 'update-task', {
    inlineError,
    optimistic: (args, cache) => previewTasks(cache, [args.taskId], args),
  });
}

/** A column that is over its limit says so itself. */
function warnIfDoneTooSoon({ status, warning }: { status: string; warning?: string | undefined }): void {
  if (warning && status === 'done') toast({ message: warning, isWarning: true });
}

export function useSetTaskStatus() {
  return useToolMutation('scrum-board', 'update-task-status', {
    optimistic: (args, cache) => previewTasks(cache, [args.taskId], args),
    onSuccess: warnIfDoneTooSoon,
  });
}

export function useMoveTask(tasks: Ranked) {
  return useToolMutation('scrum-board', 'move-task', {
    optimistic: (args, cache) => previewTasks(cache, [args.taskId], { ...args, ...previewRank(tasks, args) }),
    onSuccess: warnIfDoneTooSoon,
  });
}

export function useEditStory({ inlineError = false } = {}) {
  return useToolMutation('scrum-board', 'update-story', {
    inlineError,
    optimistic: (args, cache) => previewStory(cache, args.storyId, args),
  });
}

export function useMoveStory(stories: readonly StoryCard[]) {
  return useToolMutation('scrum-board', 'move-story', {
    optimistic(args, cache) {
      previewStory(cache, args.storyId, { ...args, ...previewRank(stories, args) });
      const story = stories.find(({ id }) => id === args.storyId);
      const { sprintId } = StoryChanges.parse(args);
      if (!story || sprintId === undefined) return;
      const follows = (task: TaskCard) => task.storyId === story.id && task.sprintId === story.sprintId;
      changeTasks(cache, (tasks) => tasks.map((task) => (follows(task) ? { ...task, sprintId } : task)));
    },
  });
}

export const deletedWithUndo = ({ id }: { id: string }, name = id) => ({
  message: `Deleted ${name}`,
  undo: () => callTool('scrum-board', 'restore-board-item', { id }),
});

export function useDeleteTask() {
  return useToolMutation('scrum-board', 'delete-task', {
    optimistic: ({ taskId }, cache) => changeTasks(cache, (tasks) => tasks.filter(({ id }) => id !== taskId)),
    toast: (task) => deletedWithUndo(task),
  });
}

export function useDeleteStory() {
  return useToolMutation('scrum-board', 'delete-story', {
    optimistic({ storyId }, cache) {
      changeStories(cache, (stories) => stories.filter(({ id }) => id !== storyId));
      changeTasks(cache, (tasks) => tasks.filter((task) => task.storyId !== storyId));
    },
    toast: (story) => deletedWithUndo(story),
  });
}
