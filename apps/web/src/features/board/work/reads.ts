import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { usePagedTool, wholeListQuery } from '../../../api/index.ts';
import { bytewise, inWorkOrder } from './order.ts';
import type { Sprint } from './types.ts';

const PAGE = 1_000;

/** Newest first. */
export function useSprints(projectName: string | undefined) {
  return useQuery(wholeListQuery('scrum-board', 'list-sprints', { projectName }, (page) => page.sprints));
}

/** The title of each epic by its id, oldest first. */
export function useEpicNames(projectName: string | undefined): Map<string, string> {
  const { data } = useQuery(
    wholeListQuery('scrum-board', 'list-epics', { projectName, brief: true }, (page) => page.epics),
  );
  return useMemo(() => new Map(data?.map(({ id, title }) => [id, title])), [data]);
}

/** The active sprint, then the planned ones in the order that they will run. */
export function openSprints(sprints: readonly Sprint[] = []): Sprint[] {
  const planned = sprints.filter(({ status }) => status === 'planned').toReversed();
  return [
    ...sprints.filter(({ status }) => status === 'active'),
    ...planned.toSorted((a, b) => a.startDate.localeCompare(b.startDate)),
  ];
}

/** A sprint, by default the active one or else the work in none, with every one of its cards. */
export function useBoard(projectName: string | undefined, sprintId: string | undefined) {
  const query = usePagedTool('scrum-board', 'sprint-board', { projectName, sprintId, limit: PAGE });
  const loadingMore = useEveryPage(query);
  const pages = query.data?.pages;
  const data = useMemo(
    () =>
      pages?.[0] && {
        sprint: pages[0].sprint,
        wipLimits: pages[0].wipLimits,
        stories: ranked(pages.flatMap((page) => page.stories)),
        tasks: inWorkOrder(once(pages.flatMap((page) => Object.values(page.columns).flat()))),
      },
    [pages],
  );
  return { data, error: query.error, refetch: query.refetch, loadingMore };
}

/** All the work in the backlog and in the open sprints. */
export function usePlan(projectName: string | undefined, includeFinished = false) {
  const args = { projectName, includeFinished, includeSprints: true, limit: PAGE };
  const query = usePagedTool('scrum-board', 'get-backlog', args, { keepPrevious: true });
  const loadingMore = useEveryPage(query);
  const pages = query.data?.pages;
  const data = useMemo(
    () =>
      pages && {
        stories: ranked(pages.flatMap((page) => page.stories)),
        tasks: ranked(pages.flatMap((page) => page.tasks)),
      },
    [pages],
  );
  return { data, error: query.error, refetch: query.refetch, loadingMore };
}

interface Paged {
  hasNextPage: boolean;
  isFetching: boolean;
  isError: boolean;
  fetchNextPage: () => unknown;
}

/** Filters and counts must cover every card, so the pages follow one another without being asked for. */
export function useEveryPage({ hasNextPage, isFetching, isError, fetchNextPage }: Paged): boolean {
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) fetchNextPage();
  });
  return hasNextPage;
}

/** A card that moved between the reading of two pages is on both, and shows once. */
export function once<Card extends { id: string }>(cards: Card[]): Card[] {
  return [...new Map(cards.map((card) => [card.id, card])).values()];
}

function ranked<Card extends { id: string; rank: string }>(cards: Card[]): Card[] {
  return once(cards).sort((a, b) => bytewise(a.rank, b.rank));
}
