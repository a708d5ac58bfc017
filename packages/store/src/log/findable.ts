const LONGEST = 300;

/**
 * A caller's text for a column that the log is searched by. All the callers in a commit write their
 * events and spans in one statement, so nothing of one's may make it fail: PostgreSQL takes no NUL, and
 * no long key in an index.
 */
export function findable(text: string): string {
  return text.slice(0, LONGEST).replaceAll('\0', '');
}
