import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 8;

/** "a, b and c", cut short with a count when there are many. */
export function listed(items: readonly string[], type: 'and' | 'or' = 'and'): string {
  const shown =
    items.length > MOST_LISTED
      ? [...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`]
      : items;
  const list = new Intl.ListFormat('en-GB', { type: type === 'and' ? 'conjunction' : 'disjunction' });
  return list.format(shown);
}

/** " Did you mean x?" if a candidate is close to `typed`, and otherwise nothing. */
export function didYouMean(typed: string, candidates: readonly string[]): string {
  const wanted = typed.toLowerCase();
  const [nearest] = candidates
    .map((name) => ({ name, key: name.toLowerCase() }))
    .map(({ name, key }) => ({ name, key, edits: distance(wanted, key) }))
    .filter(({ key, edits }) => edits <= Math.max(2, key.length / 3) || overlaps(key, wanted))
    .toSorted((a, b) => a.edits - b.edits);
  return nearest ? ` Did you mean ${nearest.name}?` : '';
}

function overlaps(a: string, b: string): boolean {
  return Math.min(a.length, b.length) >= 3 && (a.includes(b) || b.includes(a));
}

/** "1 day", "3 days". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** One line of at most `max` characters, never cut inside one. */
export function shortened(text: string, max: number): string {
  const line = text.replaceAll(/[\s\0]+/g, ' ').trim();
  return line.length <= max ? line : `${line.slice(0, max - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** What a name is matched by: the same whatever its letter case, spacing or Unicode spelling. */
export function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
