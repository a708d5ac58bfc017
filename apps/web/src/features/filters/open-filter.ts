import type { useNavigate } from '@tanstack/react-router';
import type { ToolOutput } from '../../api/index.ts';

export type SavedFilter = ToolOutput<'scrum-board', 'list-filters'>['filters'][number];

export function openFilter(
  navigate: ReturnType<typeof useNavigate>,
  { page, projectId, settings }: SavedFilter,
) {
  return navigate({ to: `/${page}`, search: { project: projectId, ...settings } });
}
