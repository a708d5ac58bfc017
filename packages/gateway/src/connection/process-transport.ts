import { type ChildProcess, spawn as spawnPlain } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import { type Line, LineSplitter, markNumbers, unmarkNumbers } from '@tutti/core';
import { codeOf } from '@tutti/store';
import spawn from 'cross-spawn';
import type { Command } from '../config/launch.ts';
import { MOST_REPLY_BYTES, withinLimits } from './limit-replies.ts';

const GRACE_MS = 1_000;
/** Well over what the journal keeps, so that no secret is cut in two before it is hidden. */
const MOST_PRINTED_BYTES = 64 * 2 ** 10;

/** Waits for its input to end, which it does even if Tutti is killed, then ends the process group `$0`. */
const UNDERTAKER = 'read -r _; kill -TERM "-$0" && sleep 1 && kill -KILL "-$0"';

/**
 * MCP over a child's standard streams. Unlike the SDK's, it owns the child's whole process group, so
 * that a server started through `npx` or a shell leaves nothing behind, and it tolerates a banner.
 */
export class ProcessTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** How the process ended, once it has. */
  ending: string | undefined;
  readonly #command: Command;
  readonly #print: (line: string) => void;
  #child: ChildProcess | undefined;
  #gone: Promise<void> = Promise.resolve();

  constructor(command: Command, print: (line: string) => void) {
    this.#command = command;
    this.#print = print;
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#command;
    if (!existsSync(cwd)) throw new Error(`Its folder ${cwd} does not exist`);
    const child = spawn(command, args, {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const advice = 'was not found. Install it, or give its full path';
    await once(child, 'spawn').catch((error: unknown) => {
      throw codeOf(error) === 'ENOENT' ? new Error(`The command "${command}" ${advice}`) : error;
    });
    this.#child = child;

    const undertaker =
      process.platform === 'win32'
        ? undefined
        : spawnPlain('/bin/sh', ['-c', UNDERTAKER, String(child.pid)], {
            detached: true,
            stdio: ['pipe', 'ignore', 'ignore'],
          }).on('error', () => {});
    child.stdin?.on('error', () => {});
    onLines(child.stdout, MOST_REPLY_BYTES, (line) => this.#read(withinLimits(line)));
    onLines(child.stderr, MOST_PRINTED_BYTES, ({ bytes }) => this.#print(bytes.toString().trimEnd()));

    const drained = new Promise((resolve) => child.on('close', resolve));
    this.#gone = new Promise<void>((resolve) => {
      const end = (ending: string) => {
        this.ending = ending;
        // What it started must not outlive it.
        this.#signal('SIGKILL');
        undertaker?.kill('SIGKILL');
        resolve();
      };
      child.on('exit', (code, signal) => end(signal ? `was ended by ${signal}` : `exited with code ${code}`));
      // On Windows a shell starts, and looks for the command. If there is none, this comes in place of `exit`.
      child.on('error', (error) =>
        end(
          codeOf(error) === 'ENOENT' ? `could not start: "${command}" ${advice}` : `failed: ${error.message}`,
        ),
      );
    })
      // Its last words on stderr often say why it ended.
      .then(() => Promise.race([drained, sleep(GRACE_MS, undefined, { ref: false })]))
      .then(() => this.onclose?.());
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.#child?.stdin) return reject(new Error('The server has not started'));
      this.#child.stdin.write(unmarkNumbers(serializeMessage(message)), (error) =>
        error ? reject(error) : resolve(),
      );
    });
  }

  /** Asks nicely, then firmly. */
  async close(): Promise<void> {
    this.#child?.stdin?.end();
    for (const [waitMs, signal] of [
      [GRACE_MS / 4, 'SIGTERM'],
      [GRACE_MS, 'SIGKILL'],
    ] as const) {
      await Promise.race([this.#gone, sleep(waitMs, undefined, { ref: false })]);
      if (this.ending === undefined) this.#signal(signal);
    }
    await this.#gone;
  }

  #read(line: string): void {
    let message: JSONRPCMessage;
    try {
      message = deserializeMessage(markNumbers(line, 'message'));
    } catch {
      if (line.trim()) this.#print(`(on stdout) ${line.trimEnd()}`);
      return;
    }
    this.onmessage?.(message);
  }

  #signal(signal: NodeJS.Signals): void {
    const pid = this.#child?.pid;
    if (pid === undefined) return;
    if (process.platform === 'win32')
      return void spawnPlain('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on(
        'error',
        () => {},
      );
    try {
      process.kill(-pid, signal);
    } catch {
      // The group is empty already.
    }
  }
}

function onLines(stream: Readable | null, mostBytes: number, hear: (line: Line) => void): void {
  const lines = new LineSplitter(mostBytes);
  stream
    ?.on('data', (chunk: Buffer) => lines.push(chunk).forEach(hear))
    .on('end', () => lines.flush().forEach(hear));
}
