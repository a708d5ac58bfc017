import type { Actor } from '@tutti/events';

/** What an import brings happened elsewhere, and earlier. Servers note it, and start nothing because of it. */
export function isHistory({ via }: Actor): boolean {
  return via === 'import';
}
