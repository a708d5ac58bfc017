import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createTestHarness } from '@tutti/testing';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { performanceProfiler } from './index.ts';

const { tutti, root, write } = await openWorkbench([performanceProfiler], { allowExec: true });

it.each([
  ['for (const x of a) f(x); for (const y of b) f(y);', []],
  ['for (const row of rows) for (const cell of row.cells) f(cell);', []],
  ["for (const x of a) for (const side of ['l', 'r']) f(x, side);", []],
  ['for (let i = 0; i < a.length; i++) for (let j = i + 1; j < a.length; j++) f(i, j);', ['nested-loop']],
  ['for (let i = 0; i < n; i++) for (let j = 0; j < i; j++) f(i, j);', ['nested-loop']],
  ['a.forEach((x) => b.forEach((y) => f(x, y)))', ['nested-loop']],
  ['a.filter((x) => b.includes(x))', ['search-in-loop']],
  ['async function f() { for (const id of ids) await load(id); }', ['await-in-loop']],
  ['a.reduce((all, x) => ({ ...all, [x]: 1 }), {})', ['copy-in-loop']],
  ['const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));', ['exponential-recursion']],
])('finds in %s: %j', async (code, rules) => {
  expect((await tutti.call('find-bottlenecks', { code })).bottlenecks.map(({ rule }) => rule)).toEqual(rules);
});

it('names the hot function of a real profile', async () => {
  await write('.', {
    'spin.js':
      '\nfunction spin() { let x = 0; for (let i = 0; i < 3e8; i++) x += i % 7; return x; }\nspin();',
  });
  execFileSync(process.execPath, ['--cpu-prof', '--cpu-prof-name=a.cpuprofile', 'spin.js'], { cwd: root });

  const { bottlenecks } = await tutti.call('find-bottlenecks', { profilePath: 'a.cpuprofile' });

  expect(bottlenecks[0]).toMatchObject({ function: 'spin', file: 'spin.js', line: 2 });
  expect((await tutti.events('perf:bottleneck-found')).map(({ payload }) => payload.location)).toContain(
    'spin (spin.js:2)',
  );
});

it('weighs packages by bundling or from a source map, and reads nothing outside the roots', async () => {
  await write('web', {
    'main.ts': "import { used } from 'big'; import small from '@a/small'; console.log(used, small);",
    'leaky.ts': `import ${JSON.stringify(import.meta.filename)}; import 'absent'; console.log(1);`,
    'node_modules/big/index.js': `export const used = '${'a'.repeat(5_000)}', unused = '${'b'.repeat(9_000)}';`,
    'node_modules/@a/small/index.js': 'export default Date.now();',
  });
  await build({
    entryPoints: [join(root, 'web/main.ts')],
    outfile: join(root, 'web/out.js'),
    bundle: true,
    minify: true,
    sourcemap: true,
  });

  for (const [filePath, method] of [
    ['web/main.ts', 'bundled'],
    ['web/out.js', 'source map'],
  ]) {
    const result = await tutti.call('analyze-bundle', { filePath });
    const [big] = result.packages;
    expect([result.method, big.name, Math.round(big.minifiedBytes / 100), big.gzippedBytes < 100]).toEqual([
      method,
      'big',
      50,
      true,
    ]);
    expect(result.packages.map(({ name }) => name)).toContain('@a/small');
  }
  const { skipped } = await tutti.call('analyze-bundle', { filePath: 'web/leaky.ts' });
  expect(skipped.map(({ reason }) => reason).toSorted()).toEqual([
    expect.stringContaining('not installed'),
    expect.stringContaining('outside'),
  ]);
});

it('benchmarks two snippets, only where that is allowed', async () => {
  const snippets = {
    codeA: 'let x: number = 0; for (let i = 0; i < 1e5; i++) x += Math.sin(i); return x;',
    codeB: 'Math.random()',
    iterations: 6,
  };
  await using locked = await createTestHarness({ servers: [performanceProfiler] });

  const { results } = await tutti.call('benchmark-compare', snippets);

  expect(results[0].meanMs).toBeGreaterThan(results[1].meanMs);
  expect(await tutti.events('perf:profile-completed')).toHaveLength(1);
  expect(await tutti.refusal('benchmark-compare', { ...snippets, codeB: 'nope()' })).toMatch(
    /codeB failed: ReferenceError/,
  );
  expect(await locked.refusal('benchmark-compare', snippets)).toMatch(/--allow-exec/);
});
