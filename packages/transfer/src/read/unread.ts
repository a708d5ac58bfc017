import { shortened } from '@tutti/wording';
import type { Unread } from '../model.ts';

const MOST_EXAMPLES = 3;

/** Each name that has values, once, with the first few that differ. */
export function unreadOf(columns: Iterable<readonly [name: string, values: readonly string[]]>): Unread[] {
  const examples = new Map<string, Set<string>>();
  for (const [name, values] of columns) {
    for (const value of values) {
      const own = examples.get(name) ?? new Set();
      if (own.size < MOST_EXAMPLES) examples.set(name, own.add(shortened(value, 60)));
    }
  }
  return [...examples].map(([column, own]) => ({ column, examples: [...own] }));
}

/** The same for the fields of JSON objects, but for those that are `read`. */
export function unreadIn(items: readonly unknown[], read: readonly string[]): Unread[] {
  const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  const fields = items.flatMap((item) => (typeof item === 'object' && item ? Object.entries(item) : []));
  return unreadOf(
    fields
      .filter(([name, value]) => value && !read.includes(name))
      .map(([name, value]) => [name, [textOf(value)].filter((text) => text !== '[]' && text !== '{}')]),
  );
}
