import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { codebaseKnowledge } from '../codebase-knowledge/index.ts';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { testGenerator } from './index.ts';

const { tutti, root, write } = await openWorkbench([testGenerator, codebaseKnowledge]);
const MODULES = join(import.meta.dirname, '../../../../node_modules');

const SHOP = `
interface Order { total: number; tier: 'gold' | 'basic'; coupon?: string }
const FREE_FROM = 50;
/** What delivery costs. */
export function shipping(order: Order): number {
  if (order.total < 0) throw new RangeError('A total is never negative');
  return order.tier === 'gold' || order.total >= FREE_FROM ? 0 : 4.9;
}
export const average = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;
export async function load(id: string) { if (!id) throw new Error('No id'); return (await fetch(id)).json(); }
export default function slug(title: string) { return title.trim().toLowerCase().replace(/\\s+/g, '-'); }
export class Counter { #count = 0; constructor(private step: number) {} next() { this.#count += this.step; return this.#count; } }
export const stamp = (at: Date) => at.getTime() + Math.random();
`;

const CART = `
import { type Line, Tax, cents } from './lines';
export { cents } from './lines';
export class Empty extends Error { constructor(what: string) { super(what + ' is empty'); } }
export class Cart {
  #lines = new Map<string, Line>();
  get size() { return this.#lines.size; }
  add(line: Line): void { this.#lines.set(line.sku, line); }
  first() { for (const line of this.#lines.values()) return line; throw new Empty('The cart'); }
}
export const prices = {
  gross: (line: Pick<Line, 'price' | 'tax'>) => cents(line.price * (line.tax === Tax.Full ? 1.2 : 1)),
};
export const isLate = (due: Date) => due.getTime() < Date.now();
export const above = (least: number) => (line: Line) => line.price > least;
export function parsed(json: string) { try { return JSON.parse(json); } catch { return null; } }
export function retain<Item>(items: Item[], keeps: (item: Item) => boolean): void { items.splice(0, 9, ...items.filter(keeps)); }
`;
const LINES = `
export enum Tax { None, Full }
export interface Line { sku: string; price: number; tax: Tax }
export const cents = (amount: number) => Math.round(amount * 100);
`;

describe('generate-unit-tests', () => {
  it('writes tests that compile, pass, and fail once a boundary moves', async () => {
    await write('shop', { 'shop.ts': SHOP, 'moved/shop.ts': SHOP.replace('>= FREE', '> FREE') });
    const { code, testCount, todoCount, saveAs } = await tutti.call('generate-unit-tests', {
      filePath: 'shop/shop.ts',
    });
    const inline = await tutti.call('generate-unit-tests', { code: SHOP });
    await write('shop', { 'cart.ts': CART, 'lines.ts': LINES });
    const cart = await tutti.call('generate-unit-tests', { filePath: 'shop/cart.ts' });
    const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: 'preserve', types: [] };
    await write('shop', {
      'shop.test.ts': code,
      'cart.test.ts': cart.code,
      'inline.test.ts': inline.code,
      'moved/shop.test.ts': code,
      'tsconfig.json': { compilerOptions },
    });
    symlinkSync(MODULES, join(root, 'shop/node_modules'));
    const run = (tool, ...args) =>
      spawnSync(join(MODULES, '.bin', tool), args, { cwd: join(root, 'shop'), encoding: 'utf8' }).stdout;

    const { testResults } = JSON.parse(
      run('vitest', 'run', '--reporter=json', '--no-cache', '--no-isolate', '--maxWorkers=1'),
    );
    const resultOf = (file) => testResults.find(({ name }) => name === join(root, 'shop', file));

    expect(run('tsc')).toBe('');
    expect(
      ['cart.test.ts', 'shop.test.ts', 'inline.test.ts', 'moved/shop.test.ts'].map(
        (file) => resultOf(file).status,
      ),
    ).toEqual(['passed', 'passed', 'passed', 'failed']);
    expect(resultOf('shop.test.ts').assertionResults).toHaveLength(testCount);
    expect(code.match(/expect\(/g)).toHaveLength(testCount - todoCount);
    expect(code).toMatch(
      /What delivery costs.*average\(\[\]\) needs a decision: it gives NaN.*rejects.*it\.todo\("stamp/s,
    );
    expect([cart.todoCount, cart.notes]).toEqual([0, []]);
    expect(cart.code).toMatch(
      /useFakeTimers.*expect\(instance\.size\)\.toEqual\(1\).*toThrow\('The cart is empty'\).*toBe\(720\)/s,
    );
    expect(saveAs).toBe('shop/shop.test.ts');
    expect((await tutti.events('test:generated'))[0].payload).toEqual({
      filePath: 'shop/shop.ts',
      testCount,
      framework: 'vitest',
    });
  });

  it('says why an export has no test, and which file it could not read', async () => {
    await write('gaps', {
      'a.js':
        "import wrap from 'wrap'; import { b } from './b.js'; export const wrapped = wrap(() => 1); export const c = () => b();",
      'b.js': 'export const b = (;',
      'all.js': "export * from 'wrap';",
      'data.js': 'export const LIMIT = 3;',
    });
    const { notes, todoCount } = await tutti.call('generate-unit-tests', { filePath: 'gaps/a.js' });

    expect(todoCount).toBe(2);
    expect((await tutti.call('generate-unit-tests', { filePath: 'gaps/all.js' })).notes).toEqual([
      expect.stringContaining('depends on wrap'),
    ]);
    expect(notes.join('\n')).toMatch(
      /gaps\/b.js has a syntax error.*\ngaps\/a.js: wrapped has no test, as it depends on wrap/,
    );
    expect(await tutti.refusal('generate-unit-tests', { filePath: 'gaps/data.js' })).toContain(
      'only data: LIMIT',
    );
  });

  it('leaves alone whatever does more than compute', async () => {
    const bodies = [
      "(() => {}).constructor('return 1')()",
      "Object.getPrototypeOf(() => {}).constructor('return 1')()",
      "require('node:fs').existsSync('.')",
      'process.env.HOME',
      '(Object.prototype.added = 1)',
      'Object.assign([].map, { added: 1 }).added',
      '[].push.call(Array.prototype, 1)',
      'new Date(2026, 1).getTime()',
      '{ for (;;); }',
    ];
    const code = bodies.map((body, at) => `const f${at} = () => ${body};`).join('\n');

    expect(await tutti.call('generate-unit-tests', { code })).toMatchObject({ testCount: 9, todoCount: 9 });
  });

  it('requires a CommonJS module under Jest, and asserts nothing that hangs on outside state', async () => {
    await write('cjs', {
      'a.js':
        'let n = 0; function next() { return ++n; }\nfunction twice(x) { return x * 2; }\nmodule.exports = { next, twice };',
    });
    const { code } = await tutti.call('generate-unit-tests', { filePath: 'cjs/a.js', framework: 'jest' });

    expect(code).toMatch(
      /^const \{ twice \} = require\('\.\/a'\);.*it\.todo\("next\(\) needs a decision: it changes n.*expect\(twice\(6\)\)\.toBe\(12\)/s,
    );
  });

  it.each([
    ['exports.default = twice;', "const { default: twice } = require('./a');"],
    ['module.exports = twice;', "const twice = require('./a');"],
  ])('requires what %s gives', async (line, head) => {
    await write('main', { 'a.js': `function twice(x) { return x * 2; }\n${line}` });
    const { code } = await tutti.call('generate-unit-tests', { filePath: 'main/a.js', framework: 'jest' });

    expect(code.split('\n')[0]).toBe(head);
  });
});

it('finds the edge cases of the code at hand', async () => {
  const { edgeCases } = await tutti.call('find-edge-cases', { code: SHOP });

  expect(edgeCases.map(({ description }) => description).join('\n')).toMatch(
    /order.total at 49, 50 and 51.*values.length is zero.*fetch/s,
  );
});

describe('analyze-coverage', () => {
  const statement = (line) => ({ start: { line } });
  it.each([
    [
      'lcov',
      'TN:\r\nSF:a.ts\r\nDA:1,1\r\nDA:2,0\r\nDA:3,0\r\nend_of_record\r\nSF:a.ts\r\nDA:3,2\r\nDA:4,1\r\nend_of_record',
    ],
    [
      'istanbul',
      {
        'a.ts': {
          statementMap: [1, 2, 3, 4].reduce((map, line) => ({ ...map, [line]: statement(line) }), {}),
          s: { 1: 1, 2: 0, 3: 1, 4: 9 },
        },
      },
    ],
    [
      'cobertura',
      `<?xml version="1.0"?><coverage><packages><package name="p"><classes><class filename="a.ts"><methods/><lines>${[1, 0, 1, 1].map((hits, index) => `<line number="${index + 1}" hits="${hits}"/>`).join('')}</lines></class></classes></package></packages></coverage>`,
    ],
  ])('reads %s', async (method, report) => {
    await write('.', { report });

    expect(await tutti.call('analyze-coverage', { reportPath: 'report' })).toMatchObject({
      method,
      coveragePercentage: 75,
      files: [{ file: 'a.ts', uncoveredLines: [2] }],
    });
  });

  it.each([
    ["it('add', () => {})", 0],
    ["it.skip('adds', () => add(1, 2)); // add(1)", 0],
    ["import { add as plus } from './a'; it('adds', () => plus(1, 2))", 50],
    ["import * as a from './a'; it('doubles', () => a.twice(1))", 100],
  ])('counts only the calls in %s', async (testCode, coveragePercentage) => {
    const sourceCode = 'export const add = (a, b) => a + b; export function twice(a) { return add(a, a); }';

    expect(await tutti.call('analyze-coverage', { sourceCode, testCode })).toMatchObject({
      coveragePercentage,
      method: 'static',
    });
  });
});
