import type { useNavigate } from '@tanstack/react-router';
import { BookOpen, CalendarRange, Layers, MessageSquare } from 'lucide-react';
import type { ToolOutput } from '../../api/index.ts';
import { StatusIcon } from '../board/work/marks.tsx';
import classes from './palette.module.css';

type Found = ToolOutput<'scrum-board', 'search'>['results'][number];

const ICONS = { epic: Layers, sprint: CalendarRange, story: BookOpen, comment: MessageSquare };

export function FoundIcon({ found: { kind, status } }: { found: Found }) {
  if (kind === 'task') return <StatusIcon status={status ?? 'todo'} />;
  const Icon = ICONS[kind];
  return <Icon size={14} role="img" aria-label={kind} />;
}

/** Its title and, if the words are elsewhere, where they are. */
export function FoundText({ found: { kind, title, excerpt, highlights } }: { found: Found }) {
  const marked = [
    ...highlights.flatMap(({ start, end }, at) => [
      excerpt.slice(highlights[at - 1]?.end ?? 0, start),
      <mark key={start}>{excerpt.slice(start, end)}</mark>,
    ]),
    excerpt.slice(highlights.at(-1)?.end ?? 0),
  ];
  if (kind !== 'comment' && excerpt === title) return <bdi>{marked}</bdi>;
  return (
    <>
      <bdi>{title}</bdi>
      <span className={classes.excerpt} dir="auto">
        {marked}
      </span>
    </>
  );
}

/** A comment opens what it is on. */
export function openFound(navigate: ReturnType<typeof useNavigate>, found: Found) {
  const { kind, projectId: project, sprintId } = found;
  const id = found.parentId ?? found.id;
  if (kind === 'epic') return navigate({ to: '/epics', search: { project, epic: id } });
  if (kind === 'sprint') return navigate({ to: '/board', search: { project, sprint: id } });
  if (id.startsWith('STORY-')) return navigate({ to: '/backlog', search: { project, story: id } });
  return navigate({ to: sprintId ? '/board' : '/backlog', search: { project, task: id } });
}
