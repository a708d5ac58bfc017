export const escaped = (text: string) =>
  text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll('\n', '\\n');
const choice = (options: string[]) => (options.length === 1 ? options.join('') : `(?:${options.join('|')})`);
const distinct = <Item>(items: Item[]) => [...new Set(items)];

const CLASSES: [RegExp, string][] = [
  [/^\d+$/, '\\d'],
  [/^[A-Z]+$/, '[A-Z]'],
  [/^[a-z]+$/, '[a-z]'],
  [/^[A-Za-z]+$/, '[A-Za-z]'],
  [/^[A-Z\d]+$/, '[A-Z\\d]'],
  [/^[a-z\d]+$/, '[a-z\\d]'],
  [/^[A-Za-z\d]+$/, '[A-Za-z\\d]'],
  [/^[\p{L}\p{M}]+$/u, '[\\p{L}\\p{M}]'],
  [/^[\p{L}\p{M}\d]+$/u, '[\\p{L}\\p{M}\\d]'],
];

/** Ways to cut an example into runs: letters apart from digits, or together. */
const CUTS = [/\d+|[\p{L}\p{M}]+|[^]/gu, /[\p{L}\p{M}\d]+|[^]/gu];

type Strictness = 'shape' | 'lengths' | 'values';

/** Patterns that match all the examples, the likeliest first. The last one lists them. */
export function candidatesFor(examples: string[]): string[] {
  const shapeOf = (runs: string[]) => runs.map((run) => (/^[\p{L}\d]/u.test(run) ? 'w' : run)).join('');
  const layouts = CUTS.map((cut, index) => {
    const groups = new Map<string, string[][]>();
    for (const example of examples) {
      const runs = example.match(cut) ?? [];
      const shape =
        index === 0 ? shapeOf(runs) + runs.map((run) => Number(/^\d/.test(run))).join('') : shapeOf(runs);
      groups.set(shape, [...(groups.get(shape) ?? []), runs]);
    }
    return [...groups.values()];
  }).toSorted((a, b) => a.length - b.length);

  const generalised = (['shape', 'lengths', 'values'] as const).flatMap((strictness) =>
    layouts.map((groups) =>
      choice(
        groups.map((rows) =>
          (rows[0] ?? [])
            .map((_, column) =>
              columnOf(
                rows.map((row) => row[column] ?? ''),
                strictness,
              ),
            )
            .join(''),
        ),
      ),
    ),
  );
  return [...generalised, choice(distinct(examples).map(escaped))];
}

function columnOf(runs: string[], strictness: Strictness): string {
  const values = distinct(runs);
  const [, symbol] = CLASSES.find(([test]) => test.test(runs.join(''))) ?? [];
  const isWord = symbol !== '\\d';
  const isFixedWord = isWord && values.length === 1 && runs.length > 1;
  if (!symbol || isFixedWord || (strictness === 'values' && (isWord || values.length === 1)))
    return choice(values.map(escaped));

  const lengths = runs.map((run) => Array.from(run).length);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  if (shortest === longest) return shortest === 1 ? symbol : `${symbol}{${shortest}}`;
  return strictness === 'shape' ? `${symbol}+` : `${symbol}{${shortest},${longest}}`;
}
