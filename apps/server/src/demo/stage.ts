import { dispatched, type Suite, startOfDay } from '@tutti/core';
import type { Actor } from '@tutti/events';
import { randomLcg } from 'd3-random';
import type { SuiteApi } from '../setup/servers.ts';

/** Built-in tools' names are unique, so the demo can name a tool without its server. */
type Tools = SuiteApi['workspace'] &
  SuiteApi['scrum-board'] &
  SuiteApi['time-tracking'] &
  SuiteApi['project-economics'] &
  SuiteApi['agile-metrics'] &
  SuiteApi['retrospective-manager'] &
  SuiteApi['standup-notes'];

export type Player = <Tool extends keyof Tools>(
  tool: Tool,
  args: Tools[Tool]['input'],
) => Promise<Tools[Tool]['output']>;

/** What the demo's cast plays on: real tool calls through the dispatcher, at any time that it chooses. */
export class Stage {
  readonly timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  readonly #suite: Suite;
  readonly #setClock: (instant: Date) => void;
  /** Seeded, so that every demo tells the same story. */
  readonly #random = randomLcg(0.42);

  constructor(suite: Suite, setClock: (instant: Date) => void) {
    this.#suite = suite;
    this.#setClock = setClock;
  }

  /** A person in the dashboard or, with `client`, their agent. */
  as(id: string, client?: string): Player {
    const actor: Actor = client ? { id, via: 'mcp', client } : { id, via: 'web' };
    return async <Tool extends keyof Tools>(tool: Tool, args: Tools[Tool]['input']) => {
      const server = this.#suite.registry.serverOf(tool).name;
      const outcome = await this.#suite.call({
        server,
        tool,
        args,
        caller: await this.#suite.callerFor(actor),
      });
      if (!outcome.ok) throw outcome.error;
      return dispatched<Tools[Tool]['output']>().parse(outcome.result);
    };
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
