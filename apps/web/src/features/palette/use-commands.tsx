import { useNavigate } from '@tanstack/react-router';
import { ListFilter, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsRunning, useProject, useProjects, useServers, useTool } from '../../api/index.ts';
import { usePages } from '../../shell/sidebar.tsx';
import { openFilter } from '../filters/open-filter.ts';
import { FoundIcon, FoundText, openFound } from './found-work.tsx';

const MOST_FOUND = 12;

export interface Command {
  key: string;
  icon: ReactNode;
  label: string;
  /** In place of the label. */
  shown?: ReactNode;
  hint?: string | undefined;
  run: () => unknown;
}

/** What matches every word of `text`, by kind, and why work is missing if it is. */
export function useCommands(text: string) {
  const navigate = useNavigate();
  const query = text.trim();
  const words = query.toLowerCase().split(/\s+/);
  const matches = ({ label, hint = '' }: Command) =>
    words.every((word) => `${label} ${hint}`.toLowerCase().includes(word));

  const hasBoard = useIsRunning('scrum-board');
  const enabled = hasBoard && query !== '';
  const found = useTool(
    'scrum-board',
    'search',
    { query, limit: MOST_FOUND },
    { enabled, keepPrevious: true },
  );
  const saved = useTool('scrum-board', 'list-filters', { limit: 200 }, { enabled }).data?.filters ?? [];
  const [projects, current] = [useProjects(), useProject()];
  const elsewhere = (projectId: string) =>
    projectId === current?.id ? undefined : projects.find(({ id }) => id === projectId)?.name;

  const pages = usePages().map(
    ({ to, title, icon: Icon }): Command => ({
      key: to,
      icon: <Icon size={14} />,
      label: title,
      run: () => navigate({ to }),
    }),
  );
  const filters = saved.map(
    (filter): Command => ({
      key: filter.id,
      icon: <ListFilter size={14} />,
      label: filter.name,
      hint: elsewhere(filter.projectId),
      run: () => openFilter(navigate, filter),
    }),
  );
  const work = (found.data?.results ?? []).map(
    (result): Command => ({
      key: result.id,
      icon: <FoundIcon found={result} />,
      label: `${result.title} ${result.excerpt}`,
      shown: <FoundText found={result} />,
      hint: [elsewhere(result.projectId), result.parentId ?? result.key ?? result.id]
        .filter(Boolean)
        .join(' · '),
      run: () => openFound(navigate, result),
    }),
  );
  const tools = useServers().flatMap(({ name: server, tools: offered }) =>
    offered.map(
      ({ name: tool }): Command => ({
        key: `${server}/${tool}`,
        icon: <SquareTerminal size={14} />,
        label: tool,
        hint: server,
        run: () => navigate({ to: '/inspector', search: { server, tool } }),
      }),
    ),
  );

  const groups: Record<string, Command[]> = query
    ? {
        Pages: pages.filter(matches),
        'Saved filters': filters.filter(matches),
        // While an answer is on its way, Enter must not open what only the last one matched.
        Work: found.isPlaceholderData ? work.filter(matches) : work,
        Tools: tools.filter(matches),
      }
    : { Pages: pages };
  return {
    groups: Object.entries(groups).filter(([, commands]) => commands.length > 0),
    isSearching: found.isFetching,
    problem: hasBoard ? found.error?.message : 'scrum-board is off, so its work is left out.',
  };
}
