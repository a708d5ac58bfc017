import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { createTestFolder } from '../../../packages/testing/src/test-folder.ts';

// These tests run the built command, as a user does. `npm run build` makes it.
export const COMMAND = fileURLToPath(new URL('../../../dist/tutti.js', import.meta.url));
export const TOKEN = 'a-token-for-tests';

/** Nothing of the developer's own Tutti reaches a test's. */
export const cleanEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('TUTTI_'))),
  TUTTI_SECRET_KEY: 'a-secret-key-for-tests',
  TZ: 'UTC',
};

/** For a process that must not hold what it is sent. */
export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };

/** Runs a command to its end. */
export function runTutti(args: string[], { env = {}, input = '', cwd = '.' } = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [COMMAND, ...args],
      { cwd, env: { ...cleanEnv, ...env } },
      (_, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

export type RunningTutti = Awaited<ReturnType<typeof startTutti>>;

interface StartOptions {
  /** Another build than the one in dist/. */
  command?: string;
  args?: string[];
  env?: NodeJS.ProcessEnv;
  /** Fills the data folder first. */
  prepare?: (dataDir: string) => Promise<unknown>;
}

/** Starts `tutti serve` on a free loopback port, with a data folder of its own. */
export async function startTutti({ command = COMMAND, args = [], env = {}, prepare }: StartOptions = {}) {
  const folder = await createTestFolder();
  await prepare?.(folder.path);
  const agents: Client[] = [];
  let log = '';
  let server = await serve('0');
  const link = server.link;
  const url = new URL(link).origin;
  const token = decodeURIComponent(new URL(link).hash.replace('#token=', ''));

  async function serve(port: string) {
    const child = spawn(
      process.execPath,
      [command, 'serve', '--port', port, '--data', folder.path, ...args],
      {
        env: { ...cleanEnv, TUTTI_TOKEN: TOKEN, ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    );
    child.stderr.on('data', (chunk) => (log += chunk)).pipe(process.stderr, { end: false });
    const exited = once(child, 'exit');
    for await (const line of createInterface(child.stdout)) {
      if (line.includes('#token=')) return { child, exited, link: line.trim() };
    }
    throw new Error('tutti serve ended before it printed its link.');
  }

  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    server.child.kill(signal);
    const [code] = await server.exited;
    return code;
  }

  function request(
    path: string,
    { headers = {}, ...init }: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ) {
    return fetch(url + path, { ...init, headers: { Authorization: `Bearer ${token}`, ...headers } });
  }

  async function answerOf(response: Response) {
    const body = JSON.parse(await response.text());
    if (!response.ok) throw new Error(body.error.message);
    return body;
  }

  async function stop() {
    await Promise.all(agents.map((agent) => agent.close()));
    await kill('SIGTERM');
    await folder[Symbol.asyncDispose]();
  }

  return {
    url,
    link,
    token,
    dataDir: folder.path,
    /** All that it has logged so far. */
    log: () => log,
    /** What another command needs to open the same workspace. */
    flags: ['--data', folder.path, ...args.filter((arg) => arg !== '--demo')],
    /** `fetch` with the token. */
    request,
    get: async (path: string) => answerOf(await request(path)),
    /** A tool's result over the HTTP API, or its error thrown. */
    call: async (serverName: string, tool: string, input = {}) =>
      answerOf(
        await request(`/api/tools/${serverName}/${tool}`, { method: 'POST', body: JSON.stringify(input) }),
      ),

    /** An MCP client on a `tutti stdio` process of its own, on the same data. */
    async agent(name = 'test-agent') {
      const client = new Client({ name, version: '1.0.0' });
      const stdio = {
        command: process.execPath,
        args: [COMMAND, 'stdio', '--data', folder.path],
        env: { ...cleanEnv, TUTTI_DATABASE_URL: env.TUTTI_DATABASE_URL ?? '' },
      };
      await client.connect(new StdioClientTransport(stdio));
      agents.push(client);
      return async (tool: string, input = {}) => {
        const { isError, content } = await client.callTool({ name: tool, arguments: input });
        const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
        if (isError) throw new Error(text);
        return JSON.parse(text);
      };
    },

    kill,
    /** Starts it again after `kill`, on the same port and data. */
    async restart() {
      server = await serve(new URL(url).port);
    },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
