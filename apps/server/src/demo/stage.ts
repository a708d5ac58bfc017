import { setTimeout as sleep } from 'node:timers/promises';
import { type Caller, dispatched, type RunClues, type Suite, startOfDay, systemContext } from '@tutti/core';
import { randomLcg } from 'd3-random';
import type { SuiteApi } from '../setup/servers.ts';

/** Built-in tools' names are unique, so the demo can name a tool without its server. */
type Tools = { [Server in keyof SuiteApi]: (tools: SuiteApi[Server]) => void }[keyof SuiteApi] extends (
  tools: infer All extends Record<string, { input: unknown; output: unknown }>,
) => void
  ? All
  : never;

export type Player = <Tool extends keyof Tools>(
  tool: Tool,
  args: Tools[Tool]['input'],
) => Promise<Tools[Tool]['output']>;

/** What the demo's cast plays on: real tool calls through the dispatcher, at any time that it chooses. */
export class Stage {
  readonly timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  readonly #suite: Suite;
  readonly #setClock: (instant: Date) => void;
  readonly #curtain: AbortSignal;
  /** Seeded, so that every demo tells the same story. */
  readonly #random = randomLcg(0.42);

  constructor(suite: Suite, setClock: (instant: Date) => void, curtain: AbortSignal) {
    this.#suite = suite;
    this.#setClock = setClock;
    this.#curtain = curtain;
  }

  /** A person in the dashboard. */
  as(id: string): Player {
    return this.#player({ actor: { id, via: 'web' } });
  }

  /** An agent, in the conversation of that name. */
  asAgent({ keyId, client }: { keyId: string; client: string }, name: string): Player {
    return this.#player({ actor: { id: '', via: 'mcp', client }, keyId }, { name });
  }

  /** GitHub, through the tools that its webhook calls. */
  get github() {
    return systemContext(this.#suite, this.#suite.registry.server('cicd-monitor'), this.#curtain).call;
  }

  #player(who: Pick<Caller, 'actor' | 'keyId'>, clues?: RunClues): Player {
    return async <Tool extends keyof Tools>(tool: Tool, args: Tools[Tool]['input']) => {
      const server = this.#suite.registry.serverOf(tool).name;
      const caller = await this.#suite.access.current(who);
      const outcome = await this.#suite.call({ server, tool, args, caller, clues, signal: this.#curtain });
      if (!outcome.ok) throw outcome.error;
      return dispatched<Tools[Tool]['output']>().parse(outcome.result);
    };
  }

  /** Throws once the demo is over. */
  pause(seconds: number): Promise<void> {
    return sleep(seconds * 1_000, undefined, { signal: this.#curtain });
  }

  /** Lets the reactions finish, then moves the clock to an hour of a day. */
  async at(day: string, hour: number): Promise<void> {
    await this.#suite.settle();
    this.#setClock(new Date(startOfDay(day, this.timeZone).getTime() + hour * 3_600_000));
  }

  chance(probability: number): boolean {
    return this.#random() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.#random() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }
}
