import { type ChildProcess, fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { type Progress } from '@tutti/core';
import { ToolError } from '@tutti/wording';
import { MEMORY_LIMIT_MB, type Order, OUT_OF_MEMORY_SIGNAL, type Report } from './protocol.ts';

const LOADING_LIMIT_MS = 60_000;

export interface Supervision {
  signal: AbortSignal;
  progress: (progress: Progress) => void;
  limitMs: number;
  /** What to add to the message when the time runs out. */
  whenLate: string;
}

/**
 * A process and not a thread: a native parser that overflows its stack takes its whole process
 * with it, a thread's limit does not count native memory, and a process gives its memory back.
 */
export class WorkerProcess {
  readonly #child: ChildProcess;

  constructor(entry: URL) {
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !name.startsWith('TUTTI_')),
    );
    // Standard output may be an MCP client's, so nothing that a library prints may reach it.
    this.#child = fork(entry, {
      env,
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.#child.on('error', () => this.stop());
    // The board must stay quick while a function has a core busy. At the lowest priority, a busy machine would starve it.
    if (this.#child.pid) setPriority(this.#child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    this.#child.unref();
    this.#child.channel?.unref();
  }

  get isAlive(): boolean {
    return this.#child.connected && !this.#child.killed;
  }

  run(order: Order, { signal, progress, limitMs, whenLate }: Supervision): Promise<unknown> {
    const child = this.#child;
    const listening = new AbortController();
    let timer: NodeJS.Timeout | undefined;

    return new Promise((resolve, reject) => {
      const abandon = (error: ToolError) => {
        this.stop();
        reject(error);
      };
      const allow = (ms: number, code: ToolError['code']) => {
        clearTimeout(timer);
        timer = setTimeout(
          () => abandon(new ToolError(code, `Stopped after ${ms / 1_000} s. ${whenLate}`)),
          ms,
        );
      };
      const onReport = (report: Report) => {
        // Work that is past its limit would be so again, and a `timeout` asks for a retry.
        if (report.type === 'started') allow(limitMs, 'too_large');
        else if (report.type === 'progress') progress(report.progress);
        else if (report.type === 'done') resolve(report.result);
        else reject(report.type === 'refused' ? new ToolError(report.code, report.message) : report.error);
      };
      const onExit = (_code: number | null, cause: NodeJS.Signals | null) => reject(whyItDied(cause));

      allow(LOADING_LIMIT_MS, 'timeout');
      signal.addEventListener('abort', () => abandon(new ToolError('cancelled', 'Cancelled.')), {
        signal: listening.signal,
      });
      listening.signal.addEventListener('abort', () => child.off('message', onReport).off('exit', onExit));
      child.on('message', onReport).on('exit', onExit).send(order);
    }).finally(() => {
      clearTimeout(timer);
      listening.abort();
    });
  }

  stop(): void {
    this.#child.kill('SIGKILL');
  }
}

function whyItDied(signal: NodeJS.Signals | null): ToolError {
  // V8 aborts when its heap is full.
  if (signal === OUT_OF_MEMORY_SIGNAL || signal === 'SIGABRT') {
    return new ToolError(
      'too_large',
      `Stopped at the memory limit of ${MEMORY_LIMIT_MB} MB. Give it less at once.`,
    );
  }
  return new ToolError(
    'invalid_argument',
    'The analysis crashed on this input. It may be nested too deeply, or malformed.',
  );
}
