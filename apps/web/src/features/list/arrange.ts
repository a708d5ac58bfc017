import { group } from 'd3-array';
import type { ListSearch } from '../board/search.ts';
import { PRIORITIES, PRIORITY_NAMES, STATUS_NAMES, STATUSES } from '../board/work/marks.tsx';
import { bytewise, inWorkOrder } from '../board/work/order.ts';
import type { TaskCard } from '../board/work/types.ts';

export type Sort = NonNullable<ListSearch['sort']>;
export type Grouping = NonNullable<ListSearch['group']>;

/** By id, each in the order in which its groups are shown. */
export type Names = Record<'people' | 'sprints' | 'epics', ReadonlyMap<string, string>>;

export interface Group {
  key: string;
  name: string;
  tasks: TaskCard[];
}

export const numberOf = (id: string) => Number(id.slice('TASK-'.length));

const words = new Intl.Collator(undefined, { numeric: true });

const SORT_VALUES: Record<Sort, (task: TaskCard, names: Names) => string | number | null> = {
  priority: ({ priority }) => PRIORITIES.indexOf(priority),
  id: ({ id }) => numberOf(id),
  status: ({ status }) => STATUSES.indexOf(status),
  title: ({ title }) => title,
  due: ({ dueDate }) => dueDate,
  estimate: ({ estimateMinutes }) => estimateMinutes,
  assignee: ({ assignee }, { people }) => assignee && (people.get(assignee) ?? assignee),
};

/** Equals stand as they do on the board, and tasks with no value come last either way. */
export function sorted(tasks: readonly TaskCard[], sort: Sort, reverse: boolean, names: Names): TaskCard[] {
  const valued = inWorkOrder(tasks).map((task) => ({ task, value: SORT_VALUES[sort](task, names) }));
  valued.sort(({ value: a }, { value: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order =
      typeof a === 'number' && typeof b === 'number' ? a - b : words.compare(String(a), String(b));
    return reverse ? -order : order;
  });
  return valued.map(({ task }) => task);
}

/** Groups that hold no task are left out. */
export function grouped(tasks: readonly TaskCard[], by: Grouping, names: Names): Group[] {
  const into = (
    keyOf: (task: TaskCard) => string | null,
    known: Iterable<readonly [string, string]>,
    none = '',
  ) => {
    const [groups, named] = [group(tasks, keyOf), new Map<string | null, string>(known)];
    const unnamed = [...groups.keys()].filter((key) => key !== null && !named.has(key));
    return [...named.keys(), ...unnamed, null].flatMap((key) => {
      const own = groups.get(key);
      return own ? { key: `${by} ${key}`, name: named.get(key) ?? key ?? none, tasks: own } : [];
    });
  };

  switch (by) {
    case 'status':
      return into(
        ({ status }) => status,
        STATUSES.map((status) => [status, STATUS_NAMES[status]]),
      );
    case 'priority':
      return into(({ priority }) => priority, Object.entries(PRIORITY_NAMES));
    case 'assignee':
      return into(({ assignee }) => assignee, names.people, 'No one');
    case 'sprint':
      return into(({ sprintId }) => sprintId, names.sprints, 'Backlog');
    case 'epic':
      return into(({ epicId }) => epicId, names.epics, 'No epic');
    case 'story': {
      const ranked = tasks.toSorted((a, b) => bytewise(a.storyRank ?? '', b.storyRank ?? ''));
      const stories = ranked.flatMap(({ storyId, storyTitle }) =>
        storyId ? [[storyId, storyTitle ?? storyId] as const] : [],
      );
      return into(({ storyId }) => storyId, stories, 'No story');
    }
    case 'none':
      return into(() => null, [], 'All tasks');
  }
}
