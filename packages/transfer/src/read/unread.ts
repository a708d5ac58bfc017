import { shortened } from '@tutti/wording';
import type { Unread } from '../model.ts';

const MOST_EXAMPLES = 3;
const EXAMPLE_LENGTH = 60;

/** Leaves out the parts that no example has room for, since a value may be nested deeper than the stack goes. */
function textOf(value: unknown): string {
  let room = EXAMPLE_LENGTH;
  return typeof value === 'string'
    ? value
    : JSON.stringify(value, (_, part: unknown) => (room-- > 0 ? part : undefined));
}

/** Each name that has values, once, with the first few that differ. */
export function unreadOf(columns: Iterable<readonly [name: string, values: readonly string[]]>): Unread[] {
  const examples = new Map<string, Set<string>>();
  for (const [name, values] of columns) {
    for (const value of values) {
      const own = examples.get(name) ?? new Set();
      if (own.size < MOST_EXAMPLES) examples.set(name, own.add(shortened(value, EXAMPLE_LENGTH)));
    }
  }
  return [...examples].map(([column, own]) => ({ column, examples: [...own] }));
}

/** The same for the fields of JSON objects, but for those that are `read`. */
export function unreadIn(items: readonly unknown[], read: readonly string[]): Unread[] {
  const fields = items.flatMap((item) => (typeof item === 'object' && item ? Object.entries(item) : []));
  return unreadOf(
    fields
      .filter(([name, value]) => value && !read.includes(name))
      .map(([name, value]) => [name, [textOf(value)].filter((text) => text !== '[]' && text !== '{}')]),
  );
}
