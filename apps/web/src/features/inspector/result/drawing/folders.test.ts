import { expect, it } from 'vitest';
import { filesIn, layOut, openAtFirst } from './folders.ts';

const pages = Array.from({ length: 30 }, (_, at) => [
  `src/ui/pages/p${at}.ts`,
  ['src/db/query.ts', 'src/db/pool.ts'],
]);
const links = { 'src/main.ts': ['src/ui/pages/p0.ts'], ...Object.fromEntries(pages) };

it('folds what is too large, and counts the links of what is folded', () => {
  const layout = layOut(links, openAtFirst(filesIn(links)));

  expect(layout.boxes.map(({ name }) => name)).toEqual([
    'src/',
    'db/',
    'pool.ts',
    'query.ts',
    'main.ts',
    'ui/pages/',
  ]);
  expect(layout.links).toContainEqual(
    expect.objectContaining({ from: 'src/ui/pages/', to: 'src/db/pool.ts', count: 30 }),
  );
});

it('lets a box overlap only the folders that it is in', () => {
  const { boxes } = layOut(links, new Set(['src/', 'src/db/', 'src/ui/pages/']));
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

  expect(boxes).toHaveLength(36);
  for (const [at, a] of boxes.entries())
    for (const b of boxes.slice(at + 1)) expect(overlap(a, b)).toBe(b.id.startsWith(a.id));
});
