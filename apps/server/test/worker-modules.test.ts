import { existsSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';

const source = new URL('../../../packages/dev-tools/src/', import.meta.url);
const dist = new URL('../../../dist/', import.meta.url);

it("builds each developer server's in-worker.ts where the worker looks for it", () => {
  const having = (folder, file) =>
    readdirSync(folder).filter((name) => existsSync(new URL(`${name}/${file}`, folder)));

  expect(having(source, 'in-worker.ts')).toContain('regex-builder');
  expect(having(dist, 'in-worker.js')).toEqual(having(source, 'in-worker.ts'));
});
