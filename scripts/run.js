import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the checkout, with the installed tools on its PATH. Says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, toStderr?: boolean }} [options]
 */
export function attempt(program, args, { env, toStderr = false } = {}) {
  return (
    spawnSync(program, args, { ...inCheckout(env), stdio: ['ignore', toStderr ? 2 : 1, 2] }).status === 0
  );
}

/** @param {NodeJS.ProcessEnv} [env] */
function inCheckout(env) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // `npm install --global` passes these on, and they would make every npm below it global too.
  const local = { npm_config_global: undefined, npm_config_prefix: undefined };
  // On Windows, npm's programs are .cmd files, which only a shell starts.
  return { cwd: root, env: { ...process.env, PATH, ...local, ...env }, shell: process.platform === 'win32' };
}

/**
 * Runs commands side by side, so that one works while another waits, and ends this script if any fails.
 * The first one's output shows as it comes, and each other's follows whole.
 * @param {[program: string, ...args: string[]][]} commands
 */
export async function runTogether(commands) {
  const started = commands.map(([program, ...args], index) => {
    const child = spawn(program, args, { ...inCheckout(), stdio: index === 0 ? 'inherit' : 'pipe' });
    /** @type {Buffer[]} */
    const output = [];
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (/** @type {Buffer} */ chunk) => output.push(chunk));
    return { name: [program, ...args].join(' '), child, output, closed: once(child, 'close') };
  });
  for (const { output, closed } of started) {
    await closed;
    await new Promise((resolve) => process.stdout.write(Buffer.concat(output), resolve));
  }
  const failed = started.filter(({ child }) => child.exitCode !== 0);
  if (failed.length > 0) fail(failed.map(({ name }) => `"${name}" failed.`).join('\n'));
}

/**
 * Like `attempt`, but a failure ends this script.
 * @param {Parameters<typeof attempt>} command
 */
export function run(...command) {
  if (!attempt(...command)) fail(`"${[command[0], ...command[1]].join(' ')}" failed.`);
}

/**
 * The first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** A loopback port for a program that cannot pick its own. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  return typeof address === 'object' && address ? address.port : fail('No port is free.');
}

/** @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}
