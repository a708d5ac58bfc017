const OWN_ID = /^(TASK|STORY|EPIC|SPRINT)-\d+$/i;
const PREFIX = 'EXT-';

/** A key that reads like one of the board's ids gets a prefix: Jira's TASK-2 is EXT-TASK-2. Another Tutti's ids are dropped. */
export function storedKeyOf(key: string | null, source: string): string | null {
  if (key === null || !OWN_ID.test(key)) return key?.toUpperCase() ?? null;
  return source === 'tutti-backlog' ? null : PREFIX + key.toUpperCase();
}

/** As the other tool's files have it. */
export function writtenKeyOf(stored: string): string {
  return stored.startsWith(PREFIX) && OWN_ID.test(stored.slice(PREFIX.length))
    ? stored.slice(PREFIX.length)
    : stored;
}
