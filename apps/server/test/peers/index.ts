import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createTestFolder } from '../../../../packages/testing/src/test-folder.ts';
import { startTutti } from '../tutti-process.ts';

const installed = (name) =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/${name}/dist/index.js`);
const node = (...args) => ({ command: process.execPath, args });

export const TOY = join(import.meta.dirname, 'toy.mjs');
export const BY_HAND = join(import.meta.dirname, 'by-hand.mjs');
export const FLOOD = join(import.meta.dirname, 'flood.mjs');

/** Config entries for real outside servers. */
export const peers = {
  toy: node(TOY),
  byHand: node(BY_HAND),
  flood: node(FLOOD),
  modern: node(join(import.meta.dirname, 'modern.mjs')),
  mirror: node(join(import.meta.dirname, 'mirror.mjs')),
  everything: node(installed('server-everything'), 'stdio'),
  notion: node(createRequire(import.meta.url).resolve('@notionhq/notion-mcp-server/bin/cli.mjs')),
  filesystem: (folder) => node(installed('server-filesystem'), folder),
};

/** `tutti serve` with a config, and other files beside it. */
export async function startGateway(config, { files = {}, env = {}, path = 'tutti.jsonc' } = {}) {
  const folder = await createTestFolder({ [path]: JSON.stringify(config), ...files });
  const tutti = await startTutti({ args: ['--config', join(folder.path, path)], env });
  async function stop() {
    await tutti.stop();
    await folder[Symbol.asyncDispose]();
  }
  const stateOf = async (name) =>
    (await tutti.call('gateway', 'list-outside-servers')).servers.find((server) => server.name === name);
  const outputOf = async (name) =>
    (await tutti.call('gateway', 'get-outside-server-log', { name })).output.map(({ text }) => text);
  return { ...tutti, folder, stateOf, outputOf, stop, [Symbol.asyncDispose]: stop };
}

/** The toy server, or another like it, on a loopback port. */
export async function startToyOverHttp(port = '0', file = TOY) {
  const child = spawn(process.execPath, [file], {
    env: { PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [listening] = await once(createInterface(child.stdout), 'line');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { port: listening, url: `http://127.0.0.1:${listening}`, stop, [Symbol.asyncDispose]: stop };
}
