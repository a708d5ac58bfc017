import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { codebaseKnowledge } from '../codebase-knowledge/index.ts';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { codeReview } from './index.ts';

const { tutti, root, write, git } = await openWorkbench([codeReview, codebaseKnowledge]);
const diffOf = (lines, file = 'src/a.ts') =>
  `--- a/${file}\n+++ b/${file}\n@@ -10,2 +20,3 @@\n${lines.join('\n')}\n`;
const flagged = async (diff) =>
  (await tutti.call('analyze-diff', { diff })).issues.map(({ line, rule }) => `${line} ${rule}`);

describe('check-complexity', () => {
  it.each([
    ['function f(a) { if (a) x(); else if (b) y(); }', 3],
    ['if (a) x(); else if (b) y();', 3],
    ['function f(a?: string) { return "if (a && b)"; }', 1],
    ['const f = (a = 1) => a?.b ?? <p>{c ? 1 : 2}</p>', 5],
  ])('counts %s as %i', async (code, complexity) => {
    expect((await tutti.call('check-complexity', { code })).functions).toMatchObject([{ complexity }]);
  });

  it.each(['rules/hazards.ts', 'diff.ts', '../test-generator/reasoning/reasoner.ts'])(
    "agrees with the linter's rule on %s",
    async (file) => {
      await write('lint', {
        'a.ts': readFileSync(join(import.meta.dirname, file), 'utf8'),
        '.oxlintrc.json': { categories: { correctness: 'off' }, rules: { complexity: ['error', 1] } },
      });
      const oxlint = join(import.meta.dirname, '../../../../node_modules/.bin/oxlint');
      const { stdout } = spawnSync(oxlint, ['--format', 'json', 'a.ts'], {
        cwd: join(root, 'lint'),
        encoding: 'utf8',
      });
      const expected = Array.from(stdout.matchAll(/complexity of (\d+)/g), ([, count]) => Number(count));

      const { functions } = await tutti.call('check-complexity', { filePath: 'lint/a.ts' });

      const ascending = (counts) => counts.filter((count) => count > 1).toSorted((a, b) => a - b);
      expect(expected.length).toBeGreaterThan(3);
      expect(ascending(functions.map(({ complexity }) => complexity))).toEqual(ascending(expected));
    },
  );

  it('names the cause where it cannot tell', async () => {
    await write('bad', { 'a.py': 'x = 1', 'b.js': 'a\0b', 'c.ts': '\nfunction (' });
    symlinkSync(import.meta.filename, join(root, 'bad/link.ts'));
    const refusal = (args) => tutti.refusal('check-complexity', args);

    expect(await refusal({ code: 'x = 1', language: 'python' })).toMatch(/python is not supported/);
    expect(await refusal({ filePath: 'bad/a.py' })).toMatch(/Only TypeScript and JavaScript/);
    expect(await refusal({ filePath: 'bad/b.js' })).toMatch(/binary/);
    expect(await refusal({ filePath: 'bad/c.ts' })).toMatch(/syntax error on line 2/);
    expect(await refusal({ filePath: 'bad/none.ts' })).toMatch(/does not exist/);
    expect(await refusal({ filePath: '../a.ts' })).toMatch(/is outside/);
    expect(await refusal({ filePath: 'bad/link.ts' })).toMatch(/is outside/);
  });
});

describe('analyze-diff', () => {
  const CHANGE = [
    '     old();',
    '   } else {',
    '-    eval(gone);',
    '+    eval(req.body.x);',
    '+    db.query("SELECT * FROM users WHERE id = " + id);',
    '+    const hint = "console.log(1)"; // eval(x)',
    '     eval(context);',
  ];

  it("flags added code, not strings, comments or context, at the new file's lines", async () => {
    expect(await flagged(diffOf(CHANGE))).toEqual(['22 eval', '23 sql-injection']);
    expect(await flagged(`\uFEFF${diffOf(CHANGE).replaceAll('\n', '\r\n')}`)).toEqual([
      '22 eval',
      '23 sql-injection',
    ]);
  });

  it.each([
    [['+ * eval(x)', '+ */', '+debugger;'], ['22 debug-leftover']],
    [['   run() {', '+    exec(`rm ${name}`);', '+    /a/.exec(`a${b}`);'], ['21 command-injection']],
    [['   a: 1,', "+  password: 'hunter2hunter2',", ' });'], ['21 secret']],
    [['+  <div dangerouslySetInnerHTML={{ __html: text }}>', '     <b>'], ['20 html-injection']],
    [['+db.query(sql`SELECT a FROM b WHERE c = ${c}`, "SELECT a FROM b WHERE c = ?");'], []],
    [['+say(`Select a file from ${folder} to go on`); const token = process.env.TOKEN;'], []],
  ])('reads the fragment %j', async (lines, expected) => {
    expect(await flagged(diffOf(lines, 'a.tsx'))).toEqual(expected);
  });

  it('repeats a secret nowhere', async () => {
    const secret = `ghp_${'a1B2'.repeat(9)}`;
    const result = await tutti.call('analyze-diff', { diff: diffOf([`+token: ${secret}`], 'ci.yml') });
    await tutti.settle();
    const spans = await tutti.suite.store.db.selectFrom('spans').selectAll().execute();

    expect(result.issues).toMatchObject([{ file: 'ci.yml', rule: 'secret' }]);
    expect(JSON.stringify(spans)).toContain('analyze-diff');
    expect(JSON.stringify([result, spans, await tutti.events()])).not.toContain(secret);
  });

  it('says what it did not read', async () => {
    const { skipped } = await tutti.call('analyze-diff', {
      diff:
        diffOf(['+eval(x)'], 'a.py') +
        diffOf(['+const = = 1']) +
        'diff --git a/b.ts b/b.ts\nBinary files a/b.ts and b/b.ts differ\n',
    });

    expect(skipped.map(({ file }) => file)).toEqual(['b.ts', 'a.py', 'src/a.ts']);
    expect(await tutti.refusal('analyze-diff', { diff: 'hello' })).toMatch(/not a unified diff/);
  });

  it("reads a repository's changes and history, and runs none of the programs in its config", async () => {
    await write('repo', { 'a.js': 'let a;\n', '.gitattributes': '*.js diff=own filter=own\n' });
    git('repo', 'init');
    git('repo', 'add', '.');
    git('repo', 'commit', '-m', 'Start');
    await write('repo', { 'a.js': 'let a;\ndebugger;\n' });
    git('repo', 'commit', '-am', 'Stop there');
    await write('repo', { 'a.js': 'let a;\ndebugger;\neval(a);\n', 'new.js': 'console.log(1);\n' });
    const mark = join(root, 'ran');
    for (const key of ['core.fsmonitor', 'diff.external', 'diff.own.textconv', 'filter.own.clean']) {
      git('repo', 'config', key, `touch ${mark}; cat`);
    }

    const uncommitted = await tutti.call('analyze-diff', { directory: 'repo' });
    const last = await tutti.call('analyze-diff', { directory: 'repo', range: 'HEAD~1..HEAD' });
    const history = await tutti.call('track-changes', { modulePath: 'repo/a.js', historyLimit: 1 });

    expect(uncommitted.issues).toMatchObject([
      { file: 'a.js', line: 3 },
      { file: 'new.js', line: 1 },
    ]);
    expect(last).toMatchObject({
      stats: { filesChanged: 1, additions: 1, deletions: 0 },
      issues: [{ line: 2 }],
    });
    expect(history).toMatchObject({
      history: [{ message: 'Stop there', author: 'Ada' }],
      churn: { commits: 2, additions: 2 },
    });
    expect((await tutti.events('code:commit-analyzed')).at(-1).payload.commitHash).toBe(
      history.history[0].hash,
    );
    expect(existsSync(mark)).toBe(false);
  });
});

describe('codebase-knowledge', () => {
  it("shows a module's exports and its latest review", async () => {
    await write('mod', {
      'a.ts':
        "import b from './b.js';\n/** Compares. */\nexport const same = (x: number): boolean => x == b;",
      'b.ts': 'export default 1',
    });
    await tutti.call('suggest-improvements', { filePath: 'mod/a.ts' });
    await tutti.settle();

    expect(await tutti.call('explain-module', { filePath: 'mod/a.ts' })).toMatchObject({
      imports: [{ source: './b.js', resolved: 'mod/b.ts' }],
      exports: [{ name: 'same', signature: 'same(x: number): boolean', doc: 'Compares.' }],
      reviewFindings: [{ line: 3, message: expect.stringContaining('===') }],
    });

    await write('mod', { 'a.ts': 'export const a = 1;' });
    await tutti.call('suggest-improvements', { filePath: 'mod/a.ts' });
    await tutti.settle();
    expect((await tutti.call('explain-module', { filePath: 'mod/a.ts' })).reviewFindings).toEqual([]);
  });

  it('graphs, searches and maps a folder, and lists the file that it cannot read', async () => {
    await write('graph', {
      'tsconfig.json':
        '{ "extends": "absent", /* aliases */ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
      '.gitignore': 'built.js',
      'built.js': 'save(user)',
      'a.ts': "export * from './b';\n// import './c'",
      'b.ts': "import './a.js'; import 'zod'; import { x } from '@/x';",
      'c.cjs': "require('./lib/x'); import('./gone');\nsave(user)",
      'lib/x.ts': '',
      'broken.ts': 'import {',
    });
    const directory = 'graph';

    expect(await tutti.call('dependency-graph', { directory })).toMatchObject({
      adjacencyList: { 'a.ts': ['b.ts'], 'b.ts': ['a.ts', 'lib/x.ts'], 'c.cjs': ['lib/x.ts'] },
      cycles: [['a.ts', 'b.ts']],
      mermaidDiagram: expect.stringContaining('n0 --> n1'),
      packages: ['zod'],
      unresolved: [{ source: './gone' }],
      skipped: [{ file: 'broken.ts' }],
      total: 4,
    });
    const { nextCursor: cursor } = await tutti.call('dependency-graph', { directory, limit: 3 });
    expect((await tutti.call('dependency-graph', { directory, cursor })).adjacencyList).toEqual({
      'lib/x.ts': [],
    });
    expect((await tutti.call('search-code', { directory, pattern: 'save(user)' })).matches).toEqual([
      { file: 'c.cjs', line: 2, text: 'save(user)' },
    ]);
    expect((await tutti.call('architecture-map', { directory, maxDepth: 1 })).tree).toContain(
      'lib/ (1 file)',
    );
  });
});
