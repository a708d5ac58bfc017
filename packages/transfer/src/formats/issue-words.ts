import type { TaskStatus } from '@tutti/events';
import { keyOf, shortened } from '@tutti/wording';
import { statusNamed } from '../words/meanings.ts';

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
