// Installs Tutti outside the checkout in both ways that a user can, and runs what was installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { pluginExample } from './plugin-example.js';
import { root, run, say } from './run.js';

const scratch = mkdtempSync(join(tmpdir(), 'tutti-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// With a version as its argument, such as 12, it installs with that npm.
const [version] = process.argv.slice(2);
const npm = (/** @type {string[]} */ ...args) =>
  version ? run('npx', ['--yes', `npm@${version}`, ...args]) : run('npm', args);

npm('pack', '--silent', '--pack-destination', scratch);
const [tarball = ''] = readdirSync(scratch);

await check('tarball', '--ignore-scripts', join(scratch, tarball));
checkPlugin(join(scratch, 'tarball'));
checkMissingModule(join(scratch, 'tarball'));
// Only what is committed gets installed this way.
await check('git', '--allow-git=all', `git+${pathToFileURL(root).href}`);

/** @param {string} prefix */
function checkMissingModule(prefix) {
  rmSync(join(prefix, 'lib/node_modules/tutti/node_modules/@photostructure/sqlite/prebuilds'), {
    recursive: true,
  });
  const args = ['call', 'workspace', 'list-people', '--data', join(prefix, 'data')];
  const { stderr } = spawnSync(join(prefix, 'bin', 'tutti'), args, { encoding: 'utf8' });
  assert.match(stderr, /^tutti: Tutti's install is incomplete. Run "npm install/);
}

/**
 * @param {string} name
 * @param {string[]} source
 */
async function check(name, ...source) {
  const prefix = join(scratch, name);
  npm('install', '--global', '--prefix', prefix, ...source);
  const tutti = join(prefix, 'bin', 'tutti');
  const options = { cwd: prefix, env: { PATH: process.env.PATH } };
  const data = ['--data', join(prefix, 'data')];

  const created = execFileSync(
    tutti,
    ['call', 'scrum-board', 'create-task', '{"title": "Installed"}', ...data],
    { ...options, encoding: 'utf8' },
  );
  assert.match(created, /"id": "TASK-1"/);
  // These two need the other native modules.
  writeFileSync(join(prefix, 'a.ts'), 'export const a = (b: number) => (b ? 1 : 2);');
  const analyse = (/** @type {string[]} */ ...call) =>
    execFileSync(tutti, ['call', ...call, '{"filePath": "a.ts"}', ...data], { ...options, encoding: 'utf8' });
  assert.match(analyse('codebase-knowledge', 'explain-module'), /"a"/);
  assert.match(analyse('performance-profiler', 'analyze-bundle'), /bytes/i);

  const server = spawn(tutti, ['serve', '--port', '0', ...data], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const link = await signInLink(server.stdout);
    const headers = { Authorization: `Bearer ${link.hash.replace('#token=', '')}` };
    const read = async (/** @type {string} */ path) => (await fetch(new URL(path, link), { headers })).text();

    assert.match(await read('/api/events'), /scrum:task-created/);
    const [script = 'no script'] = /\/assets\/[\w-]+\.js/.exec(await read('/board')) ?? [];
    assert.equal((await fetch(new URL(script, link))).status, 200);
  } finally {
    server.kill();
    await exited;
  }
  say(`Installed from ${name}, and it runs.`);
}

/**
 * Type-checks, tests and runs the example in docs/plugins.md.
 * @param {string} prefix
 */
function checkPlugin(prefix) {
  // From here, 'tutti' is the installed package, in lib/node_modules.
  const project = join(prefix, 'lib', 'plugin');
  mkdirSync(project);
  const files = {
    ...pluginExample(),
    'package.json': '{ "type": "module" }',
    'mistakes.ts': `import { LocalEventBus } from 'tutti';
      const bus = new LocalEventBus();
      await bus.publish('rework:task-returned', { projectId: 'P', taskId: 'T', times: 1 });
      // @ts-expect-error: a payload of the wrong type
      await bus.publish('rework:task-returned', { projectId: 'P', taskId: 'T', times: 'one' });
      // @ts-expect-error: an event that no one declared
      bus.subscribe('rework:unknown', () => {});`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  run('tsc', ['-p', project, '--typeRoots', join(root, 'node_modules', '@types')]);
  run('tsx', ['--test', join(project, 'rework.test.ts')]);

  // And from here nothing is installed.
  const alone = join(scratch, 'plugin');
  cpSync(project, alone, { recursive: true });
  const call = (/** @type {string[]} */ ...args) =>
    execFileSync(
      join(prefix, 'bin', 'tutti'),
      ['call', ...args, '--config', 'config.jsonc', '--data', 'data'],
      {
        cwd: alone,
        encoding: 'utf8',
      },
    );
  call('scrum-board', 'create-task', '{"title": "Pay by card", "status": "in_review"}');
  call('scrum-board', 'update-task-status', '{"taskId": 1, "status": "in_progress"}');
  assert.deepEqual(JSON.parse(call('rework', 'list-rework')), { tasks: [{ taskId: 'TASK-1', times: 1 }] });
  say('The documented plugin compiles, passes its test and runs.');
}

/** @param {NodeJS.ReadableStream} output */
async function signInLink(output) {
  for await (const line of createInterface(output)) if (line.includes('#token=')) return new URL(line.trim());
  throw new Error('The installed Tutti ended before it printed its link.');
}
