import { expect, it } from 'vitest';
import { sectionsOf } from './sections.ts';

it.each([
  ['erDiagram\n  a ||--o{ b : has', { kind: 'diagram' }],
  ['services:\n  web:\n    image: nginx\n', { language: 'yaml' }],
  ['CREATE INDEX "a" ON "b" ("c");', { language: 'sql' }],
  ["import { it } from 'vitest';\n", { language: 'typescript' }],
  [
    [{ file: 'a.ts', line: 3, rule: 'eval', severity: 'error', message: 'No.' }],
    { columns: ['severity', 'location', 'message'] },
  ],
  [{ 'a.ts': ['b.ts', 'c.ts'] }, { kind: 'graph' }],
  [['2026-03-02 09:00:00 ERROR The order could not be placed'], { kind: 'lines' }],
])('tells from its shape how to show %j', (value, section) => {
  expect(sectionsOf({ value })).toMatchObject([section]);
});

it('reads Markdown only where a field promises prose', () => {
  const text = '# Base\n- `a`\n';

  expect(sectionsOf({ summary: text, dockerfile: text, total: 1 })).toMatchObject([
    { name: 'summary', kind: 'markdown' },
    { kind: 'code' },
    { name: 'details' },
  ]);
});

it('leaves a result of plain fields to the JSON', () => {
  expect(sectionsOf({ id: 'TASK-1', title: 'graph of sales', labels: [] })).toEqual([]);
});
