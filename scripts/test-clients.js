// Runs the real coding clients against a scripted model, in a network namespace that has only loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { root } from './run.js';
import { build } from './steps.js';

const VERSIONS = {
  '@anthropic-ai/claude-code': '2.1.358',
  '@openai/codex': '0.177.4',
  '@google/gemini-cli': '0.72.0',
};

const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
const clients = join(cache, `tutti-clients-${Object.values(VERSIONS).join('-')}`);
if (!existsSync(join(clients, 'node_modules/.package-lock.json'))) {
  mkdirSync(clients, { recursive: true });
  writeFileSync(join(clients, 'package.json'), JSON.stringify({ dependencies: VERSIONS }));
  // Their install scripts would run outside the namespace.
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: clients,
    stdio: 'inherit',
  });
}

build();
const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
const vitest = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--config', 'vitest.clients.config.ts'];
const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, ...vitest];
const { status, error } = spawnSync('unshare', ['--net', ...asRoot, ...inside, ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
  env: { ...process.env, TUTTI_CLIENTS: join(clients, 'node_modules') },
});
if (error) throw new Error('These tests need Linux, with unshare and ip.', { cause: error });
process.exitCode = status ?? 1;
