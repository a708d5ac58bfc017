import type { Pile } from '../board/drag/slots.ts';
import type { Sprint, StoryCard, TaskCard } from '../board/work/types.ts';

export interface Work {
  stories: StoryCard[];
  tasks: TaskCard[];
}

export interface SectionPile<Card extends StoryCard | TaskCard = StoryCard | TaskCard> extends Pile {
  readonly sprintId: string | null;
  readonly cards: readonly Card[];
}

export interface Section {
  readonly key: string;
  readonly name: string;
  /** Undefined for the backlog itself. */
  readonly sprint: Sprint | undefined;
  /** Of all its work, filtered out or not. */
  readonly totals: { stories: number; tasks: number; points: number; completedPoints: number };
  readonly stories: SectionPile<StoryCard>;
  /** Only the tasks that are not here as part of a story. */
  readonly tasks: SectionPile<TaskCard>;
}

/** A section for each open sprint, then the backlog. */
export function sectionsOf(sprints: readonly Sprint[], all: Work, shown: Work): Section[] {
  const sprintOfStory = new Map<string | null, string | null>(
    all.stories.map(({ id, sprintId }) => [id, sprintId]),
  );
  const loose = shown.tasks.filter((task) => sprintOfStory.get(task.storyId) !== task.sprintId);

  return [...sprints, undefined].map((sprint, index) => {
    const sprintId = sprint?.id ?? null;
    const key = sprintId ?? 'backlog';
    const name = sprint?.name ?? 'Backlog';
    const here = (card: StoryCard | TaskCard) => card.sprintId === sprintId;
    const counted = (card: StoryCard | TaskCard) => here(card) && card.status !== 'cancelled';
    const stories = all.stories.filter(counted);
    const pile = { sprintId, zone: key, column: 0 };
    return {
      key,
      name,
      sprint,
      totals: {
        stories: stories.length,
        tasks: all.tasks.filter(counted).length,
        points: pointsOf(stories),
        completedPoints: pointsOf(stories.filter(({ status }) => status === 'done')),
      },
      stories: {
        ...pile,
        key: `${key}/stories`,
        name: `Stories in ${name}`,
        kind: 'story',
        row: index * 2,
        cards: shown.stories.filter(here),
      },
      tasks: {
        ...pile,
        key: `${key}/tasks`,
        name: `Tasks in ${name}`,
        kind: 'task',
        row: index * 2 + 1,
        cards: loose.filter(here),
      },
    };
  });
}

/** A reopened story's points are its first sprint's. */
const pointsOf = (stories: StoryCard[]) =>
  stories.reduce((sum, { storyPoints, countedIn }) => sum + (countedIn ? 0 : (storyPoints ?? 0)), 0);
