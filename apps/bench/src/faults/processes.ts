import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { COMMAND, cleanEnv, TOKEN } from '../tutti.ts';
import { until } from './until.ts';

/** A client that has heard nothing for so long tries again, as people do. */
const CALL_PATIENCE_MS = 10_000;

/** Tutti said no, and not for a reason that passes. */
export class Refusal extends Error {}

export interface Launch {
  dataDir: string;
  env?: NodeJS.ProcessEnv;
  /** Hears of a process that has ended without being told to. */
  onCrash: (report: string) => void;
}

/** A process of Tutti that can be mistreated, and called while it is up. */
export abstract class TuttiProcess implements AsyncDisposable {
  readonly #launch: Launch;
  #child: ChildProcess | undefined;
  #exited: Promise<unknown> = Promise.resolve();

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** Starts it, and does not wait: it may be killed while it is still starting. */
  abstract start(): void;
  abstract get isUp(): boolean;
  /** Throws a `Refusal`, or anything else if the outcome is unknown. */
  abstract call(server: string, tool: string, args?: object): Promise<unknown>;

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  up(): Promise<void> {
    return until('a process is up', () => this.isUp);
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#child?.kill(signal);
  }

  async kill(signal: 'SIGKILL' | 'SIGTERM' = 'SIGKILL'): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    child?.kill(signal);
    await this.#exited;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.kill();
  }

  protected spawn(...args: string[]) {
    const { dataDir, env, onCrash } = this.#launch;
    const child = spawn(process.execPath, [COMMAND, ...args, '--data', dataDir], {
      env: { ...cleanEnv, TUTTI_TOKEN: TOKEN, ...env },
    });
    let log = '';
    child.stderr.on('data', (chunk) => {
      log = (log + String(chunk)).slice(-2_000);
    });
    child.stdin.on('error', () => {});
    this.#child = child;
    this.#exited = once(child, 'close').then(() => {
      if (this.#child !== child) return;
      onCrash(`tutti ${args[0]} ended by itself: ${log}`);
      this.start();
    });
    return child;
  }
}

const Failure = z.object({ error: z.object({ message: z.string() }) });

/** `tutti serve`, on a new port each time. */
export class Node extends TuttiProcess {
  url: string | undefined;

  start(): void {
    this.url = undefined;
    const child = this.spawn('serve', '--port', '0');
    createInterface(child.stdout).on('line', (line) => {
      if (line.includes('#token=')) this.url = new URL(line.trim()).origin;
    });
    child.stdout.on('close', () => {
      this.url = undefined;
    });
  }

  get isUp(): boolean {
    return this.url !== undefined;
  }

  call(server: string, tool: string, args = {}): Promise<unknown> {
    return this.request(`/api/tools/${server}/${tool}`, { method: 'POST', body: JSON.stringify(args) });
  }

  async request(
    path: string,
    init: { method?: string; body?: string; headers?: Record<string, string> } = {},
  ): Promise<unknown> {
    if (!this.url) throw new Error('The node is down.');
    const response = await fetch(this.url + path, {
      ...init,
      headers: { Authorization: `Bearer ${TOKEN}`, ...init.headers },
      signal: AbortSignal.timeout(CALL_PATIENCE_MS),
    });
    const body: unknown = await response.json();
    if (response.ok) return body;
    const { message } = Failure.parse(body).error;
    throw response.status === 503 ? new Error(message) : new Refusal(message);
  }
}

/** `tutti stdio`, behind an MCP client. */
export class Agent extends TuttiProcess {
  #client: Client | undefined;

  start(): void {
    const child = this.spawn('stdio');
    const client = new Client({ name: 'fault-run', version: '1' });
    child.stdout.on('close', () => {
      if (this.#client === client) this.#client = undefined;
      client.close().catch(() => {});
    });
    // The client's own transport would own the process. This one only frames messages on two streams.
    client.connect(new StdioServerTransport(child.stdout, child.stdin), { timeout: 600_000 }).then(
      () => {
        if (!child.stdout.closed) this.#client = client;
      },
      () => {},
    );
  }

  get isUp(): boolean {
    return this.#client !== undefined;
  }

  async call(_server: string, name: string, args = {}): Promise<unknown> {
    if (!this.#client) throw new Error('The agent is down.');
    const answer = await this.#client.callTool({ name, arguments: args }, { timeout: CALL_PATIENCE_MS });
    if (!answer.isError) return answer.structuredContent;
    const message = answer.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    throw message.startsWith('The database is unavailable') ? new Error(message) : new Refusal(message);
  }
}
