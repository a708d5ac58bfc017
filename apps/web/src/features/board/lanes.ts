import type { Person, TaskStatus } from '@tutti/events';
import { group } from 'd3-array';
import type { Pile } from './drag/slots.ts';
import type { BoardSearch } from './search.ts';
import { STATUS_NAMES } from './work/marks.tsx';
import { bandOf } from './work/order.ts';
import type { StoryCard, TaskCard } from './work/types.ts';

export interface Lane {
  readonly key: string;
  /** Undefined for the one lane of a board without swimlanes. */
  readonly name?: string;
  readonly story?: StoryCard;
  /** What a task takes on when it is dropped or made here. */
  readonly fields: { storyId?: string | null; assignee?: string | null };
  readonly tasks: readonly TaskCard[];
}

export interface Cell extends Pile {
  readonly lane: Lane;
  readonly status: TaskStatus;
  readonly cards: readonly TaskCard[];
}

interface Work {
  stories: readonly StoryCard[];
  tasks: readonly TaskCard[];
}

/** Empty lanes are kept, since a card is dropped on one to give it that story or person. */
export function lanesOf(
  by: BoardSearch['lanes'],
  { stories, tasks }: Work,
  people: readonly Person[],
): Lane[] {
  if (by === undefined) return [{ key: 'all', fields: {}, tasks }];

  if (by === 'person') {
    const theirs = group(tasks, (task) => task.assignee);
    const busy = people.filter(({ id }) => theirs.has(id));
    const idle = people.filter(({ id, archived }) => !theirs.has(id) && !archived);
    return [...busy, { id: null, name: 'No one' }, ...idle].map(({ id, name }) => ({
      key: `person:${id ?? ''}`,
      name,
      fields: { assignee: id },
      tasks: theirs.get(id) ?? [],
    }));
  }

  const its = group(tasks, (task) => task.storyId);
  const inSprint = new Map(stories.map((story) => [story.id, story]));
  const elsewhere = [...its.keys()].filter((id) => id !== null && !inSprint.has(id));
  return [...inSprint.keys(), ...elsewhere, null].map((storyId) => {
    const story = storyId === null ? undefined : inSprint.get(storyId);
    const held = its.get(storyId) ?? [];
    const name = storyId === null ? 'No story' : (story?.title ?? held[0]?.storyTitle ?? storyId);
    return { key: `story:${storyId ?? ''}`, name, story, fields: { storyId }, tasks: held };
  });
}

export function cellsOf(
  lane: Lane,
  row: number,
  statuses: readonly TaskStatus[],
  all: readonly TaskCard[],
): Cell[] {
  return statuses.map((status, column) => ({
    key: `${lane.key}/${status}`,
    zone: `${lane.key}/${status}`,
    name: lane.name === undefined ? STATUS_NAMES[status] : `${lane.name}: ${STATUS_NAMES[status]}`,
    kind: 'task',
    row,
    column,
    lane,
    status,
    cards: lane.tasks.filter((task) => task.status === status),
    roomFor: (id) =>
      roomIn(
        lane,
        status,
        all.find((task) => task.id === id),
      ),
  }));
}

/** A card stays among those of its priority and story. In a story's lane it takes on that story. */
function roomIn({ tasks, fields, story }: Lane, status: TaskStatus, moving: TaskCard | undefined) {
  const others = tasks.filter((task) => task.status === status && task !== moving);
  if (!moving) return [0, others.length] as const;
  const changesStory = fields.storyId !== undefined && fields.storyId !== moving.storyId;
  const band = bandOf(
    changesStory ? { ...moving, storyRank: story?.rank ?? tasks[0]?.storyRank ?? null } : moving,
  );
  const bands = others.map(bandOf);
  return [
    bands.filter((other) => other < band).length,
    bands.filter((other) => other <= band).length,
  ] as const;
}
