import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { createTestFolder } from '@tutti/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { dependencyManager } from './index.ts';

/** npm's bulk endpoint takes versions by name, and answers with advisories by name. */
const asked = [];
const authorizations = [];
const registry = createServer((request, response) => {
  authorizations.push(request.headers.authorization);
  if (request.url.startsWith('/zipped/')) return void response.end(gzipSync('{}'));
  if (request.url !== '/npm/-/npm/v1/security/advisories/bulk') return void response.writeHead(503).end();
  void json(request).then((versions) => {
    asked.push(versions);
    const advisory = {
      id: 1,
      url: 'https://example.com/1',
      title: 'Pollution',
      severity: 'moderate',
      vulnerable_versions: '<2.0.0',
    };
    response.end(
      JSON.stringify({ '@s/deep': [advisory, { ...advisory, id: 2, vulnerable_versions: '<0.1.0' }] }),
    );
  });
}).listen(0, '127.0.0.1');
await once(registry, 'listening');
afterAll(() => registry.close());
const address = `http://127.0.0.1:${registry.address().port}`;
// The environment would beat each project's .npmrc.
vi.stubEnv('npm_config_registry', '').stubEnv('NPM_CONFIG_REGISTRY', '');
const home = await createTestFolder();
afterAll(() => home[Symbol.asyncDispose]());
await home.write(
  '.npmrc',
  'registry=http://${MIRROR}/zipped/\n//${MIRROR}/zipped/:_authToken=npm_${TOKEN}${UNSET?}',
);
vi.stubEnv('npm_config_userconfig', `${home.path}/.npmrc`)
  .stubEnv('MIRROR', new URL(address).host)
  .stubEnv('TOKEN', 'planted');

const { tutti, write } = await openWorkbench([dependencyManager]);

const LOCKFILES = {
  npm: {
    'package-lock.json': {
      packages: {
        '': {},
        'node_modules/top': { version: '1.0.0', dependencies: { '@s/deep': '^1' } },
        'node_modules/top/node_modules/@s/deep': { version: '1.2.0' },
      },
    },
  },
  'npm 6': {
    'package-lock.json': {
      dependencies: {
        top: {
          version: '1.0.0',
          requires: { '@s/deep': '^1' },
          dependencies: { '@s/deep': { version: '1.2.0' } },
        },
      },
    },
  },
  pnpm: {
    'pnpm-lock.yaml':
      "lockfileVersion: '9.0'\npackages:\n  top@1.0.0: {}\n  '@s/deep@1.2.0': {}\nsnapshots:\n  top@1.0.0(a@1.0.0):\n    dependencies:\n      '@s/deep': 1.2.0\n",
  },
  yarn: {
    'yarn.lock':
      '# yarn lockfile v1\r\n\r\ntop@^1, top@1:\r\n  version "1.0.0"\r\n  dependencies:\r\n    "@s/deep" "^1"\r\n\r\n"@s/deep@^1":\r\n  version "1.2.0"\r\n',
  },
  berry: {
    'yarn.lock':
      '__metadata:\n  version: 8\n"top@npm:^1":\n  version: 1.0.0\n  resolution: "top@npm:1.0.0"\n  dependencies:\n    "@s/deep": "npm:^1"\n"@s/deep@npm:^1":\n  version: 1.2.0\n  resolution: "@s/deep@npm:1.2.0"\n"me@workspace:.":\n  version: 0.0.0-use.local\n',
  },
};

it.each(Object.keys(LOCKFILES))(
  'checks a lockfile of %s against the configured registry',
  async (projectPath) => {
    await write(projectPath, {
      'package.json': { dependencies: { top: '^1' } },
      '.npmrc': `registry=${address}/npm`,
      ...LOCKFILES[projectPath],
    });

    const { vulnerabilities } = await tutti.call('check-vulnerabilities', { projectPath });

    expect(asked.at(-1)).toEqual({ top: ['1.0.0'], '@s/deep': ['1.2.0'] });
    expect(vulnerabilities).toMatchObject([
      { package: '@s/deep', severity: 'medium', via: ['top', '@s/deep'] },
    ]);
    expect((await tutti.events('code:dependency-alert')).at(-1).payload).toMatchObject({
      package: '@s/deep',
      severity: 'medium',
    });
  },
);

it("fills in the variables of the user's .npmrc and never a project's, and takes a gzipped answer", async () => {
  await write('own', { 'package.json': {}, ...LOCKFILES.pnpm });
  await write('prying', { 'package.json': {}, '.npmrc': `registry=${address}/\${TOKEN}`, ...LOCKFILES.pnpm });
  authorizations.length = 0;

  expect(await tutti.call('check-vulnerabilities', { projectPath: 'own' })).toMatchObject({
    vulnerabilities: [],
  });
  expect(await tutti.refusal('check-vulnerabilities', { projectPath: 'prying' })).toContain('has a variable');
  expect(authorizations).toEqual(['Bearer npm_planted']);
});

it('gives no clean bill without an answer, a lockfile or licences', async () => {
  await write('down', { 'package.json': {}, '.npmrc': `registry=${address}/down`, ...LOCKFILES.pnpm });
  await write('bare', { 'package.json': {} });

  expect(await tutti.refusal('check-vulnerabilities', { projectPath: 'down' })).toMatch(
    /answered 503.*nothing was checked/,
  );
  expect(await tutti.refusal('check-vulnerabilities', { projectPath: 'bare' })).toMatch(/no lockfile/);
  expect(await tutti.refusal('license-audit', { projectPath: 'down' })).toMatch(/not installed/);
});

it('counts imports, commands, configs and types as use, and comments not', async () => {
  const all = (...names) => Object.fromEntries(names.map((name) => [name, '1']));
  await write('use', {
    'package.json': {
      workspaces: ['packages/*'],
      scripts: { build: 'tsc && run-it --fast' },
      dependencies: all('a', 'b', '@s/c', 'd'),
      devDependencies: all(
        'typescript',
        'runner',
        'eslint',
        'eslint-plugin-react',
        '@types/a',
        '@types/b',
        'idle',
      ),
    },
    'node_modules/runner/package.json': { bin: { 'run-it': 'cli.js' } },
    '.eslintrc.json': { plugins: ['react'] },
    'index.js': "import 'a';\n// import b from 'b'\nconst idle = 'idle'; require('@s/c/deep');",
    'App.vue': "<script>import d from 'd'</script>",
    'packages/p/package.json': { dependencies: all('a') },
  });

  expect((await tutti.call('find-unused', { projectPath: 'use' })).workspaces).toEqual([
    { path: '.', unusedDependencies: ['b'], unusedDevDependencies: ['@types/b', 'idle'] },
    { path: 'packages/p', unusedDependencies: ['a'], unusedDevDependencies: [] },
  ]);
});

it('warns of transitive copyleft, but not of a choice', async () => {
  const licensed = (license, dependencies = {}) => ({ version: '1.0.0', license, dependencies });
  await write('law', {
    'package.json': { dependencies: { top: '1' } },
    'node_modules/top/package.json': licensed('(MIT OR GPL-3.0)', { deep: '1' }),
    'node_modules/top/node_modules/deep/package.json': licensed('AGPL-3.0-only'),
    'node_modules/both/package.json': licensed('MIT AND LGPL-2.1-or-later'),
    'node_modules/old/package.json': licensed({ type: 'GPLv2' }),
    'node_modules/vague/package.json': licensed('SEE LICENSE IN EULA'),
    'node_modules/torn/package.json': '{',
  });

  expect(await tutti.call('license-audit', { projectPath: 'law' })).toMatchObject({
    copyleftWarnings: [
      { name: 'deep', version: '1.0.0', license: 'AGPL-3.0-only', via: ['top', 'deep'] },
      { name: 'old' },
      { name: 'both', copyleft: 'weak' },
    ],
    unknown: [{ name: 'vague' }],
    skipped: [{ file: 'law/node_modules/torn/package.json' }],
  });
});
