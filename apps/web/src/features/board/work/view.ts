import { useNavigate, useSearch } from '@tanstack/react-router';
import { useCallback } from 'react';
import type { BoardSearch, ListSearch } from '../search.ts';

export function useView(): BoardSearch {
  return useSearch({
    strict: false,
    select: ({ q, assignee, label, inEpic, task, story, epic, finished, sprint, lanes }) => ({
      q,
      assignee,
      label,
      inEpic,
      task,
      story,
      epic,
      finished,
      sprint,
      lanes,
    }),
    structuralSharing: true,
  });
}

/** Changes the filters or the layout, without a step for the Back button. */
export function useChangeView(): (changes: BoardSearch & ListSearch) => void {
  const navigate = useNavigate();
  return (changes) =>
    void navigate({ to: '.', search: (search) => ({ ...search, ...changes }), replace: true });
}

/** Opens a task's, a story's or an epic's panel, or with none closes it. */
export function useOpenPanel(): (selection: Pick<BoardSearch, 'task' | 'story' | 'epic'>) => void {
  const navigate = useNavigate();
  return useCallback(
    ({ task, story, epic }) =>
      void navigate({ to: '.', search: (search) => ({ ...search, task, story, epic }) }),
    [navigate],
  );
}
