import type { Priority, TaskStatus } from '@tutti/events';
import { keyOf, shortened } from '@tutti/wording';
import { vocabulary } from '../read/text.ts';

// What trackers call types, statuses and priorities.

export const typeNamed = vocabulary([
  ['epic', 'epic, initiative, épica, épopée'],
  ['story', 'story, user story, historia, récit'],
  ['subtask', 'sub-task, sub-bug, technical task, unteraufgabe, sous-tâche, subtarea'],
  ['bug', 'bug, defect, fehler'],
  ['task', 'task, aufgabe, tâche, tarea'],
]);

export const priorityNamed = vocabulary<Priority>([
  ['critical', 'highest, blocker, critical, urgent, p0, höchste, sehr hoch'],
  ['high', 'high, major, p1, hoch'],
  ['medium', 'medium, normal, p2, mittel'],
  ['low', 'low, lowest, minor, trivial, p3, p4, niedrig, niedrigste'],
]);

const statusNamed = vocabulary<TaskStatus>([
  [
    'todo',
    'to do, open, new, backlog, reopened, selected for development, triage, not started, offen, zu erledigen, aufgaben, à faire, por hacer, tareas por hacer',
  ],
  [
    'in_progress',
    'in progress, doing, started, active, in development, in arbeit, wird ausgeführt, en cours, en curso',
  ],
  ['in_review', 'in review, review, code review'],
  ['blocked', 'blocked, blockiert'],
  [
    'done',
    'done, closed, resolved, complete, completed, fixed, finished, erledigt, fertig, terminé, listo, finalizada',
  ],
  [
    'cancelled',
    "cancelled, canceled, won't do, won't fix, duplicate, rejected, declined, invalid, obsolete, not planned, cannot reproduce, abgelehnt, duplikat",
  ],
]);

/** The category places a status, whatever a team has called it. Undefined if nothing does. */
export function statusOf(name: string, category: string, resolution: string): TaskStatus | undefined {
  const named = statusNamed(name);
  const placed = statusNamed(category) ?? named;
  if (placed === 'done') return [named, statusNamed(resolution)].includes('cancelled') ? 'cancelled' : 'done';
  return named === 'blocked' || named === 'in_review' ? named : placed;
}

/** Each once, and no longer than a label can be. */
export function labelsFrom(names: readonly string[]): string[] {
  const labels = names.map((name) => shortened(name, 50)).filter(Boolean);
  return labels.filter((name, index) => labels.findIndex((other) => keyOf(other) === keyOf(name)) === index);
}

/** A title that is too long is cut, and stands whole at the top of the description. */
export function titled(text: string, description: string) {
  const title = shortened(text, 200);
  const isCut = title.endsWith('…') && text.length > 200;
  return { title, description: isCut ? `${text}\n\n${description}`.trim() : description };
}

export const LONGEST_DESCRIPTION = 100_000;
