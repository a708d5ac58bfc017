import { Crew, hire } from './crew.ts';
import type { Dice } from './dice.ts';
import { type Evidence, readContents, settled } from './evidence.ts';
import type { Node, TuttiProcess } from './processes.ts';
import { until } from './until.ts';
import { Watcher } from './watcher.ts';
import { prepare, Workload } from './workload.ts';

export interface TrialOptions {
  dice: Dice;
  /** How many random faults to inject. */
  faults: number;
}

export interface Outcome {
  evidence: Evidence;
  /** How often each thing happened, for the report. */
  tally: Map<string, number>;
}

/** The processes of one workspace, under load and watched, while a scenario mistreats them. */
export class Trial implements Disposable {
  readonly workload: Workload;
  readonly #crew: Crew;
  readonly watchers: readonly [Watcher, ...Watcher[]];
  readonly #tally = new Map<string, number>();
  readonly #nodes: readonly [Node, ...Node[]];

  static async begin(
    nodes: readonly [Node, ...Node[]],
    others: readonly TuttiProcess[],
    dice: Dice,
  ): Promise<Trial> {
    // They start together on empty data, so they race for the migrations.
    const all = [...nodes, ...others];
    for (const process of all) process.start();
    await Promise.all(all.map((process) => process.up()));
    await prepare(nodes[0]);
    return new Trial(nodes, all, await hire(nodes[0]), dice);
  }

  private constructor(
    nodes: readonly [Node, ...Node[]],
    all: readonly TuttiProcess[],
    agentKey: string,
    dice: Dice,
  ) {
    const watch = () => new Watcher(nodes, dice.fork());
    this.#nodes = nodes;
    this.workload = new Workload(all, dice.fork());
    this.watchers = [watch(), watch(), watch()];
    this.#crew = new Crew(nodes, agentKey, dice.fork());
  }

  count(what: string, times = 1): void {
    this.#tally.set(what, (this.#tally.get(what) ?? 0) + times);
  }

  /** Lets the work come to rest, and gathers what the checker needs. */
  async end(
    crashes: readonly string[],
    findCorruption: () => Promise<string[]> | string[],
  ): Promise<Outcome> {
    const [node] = this.#nodes;
    await this.workload.progress(20);
    await Promise.all([this.workload.finish(), this.#crew.finish()]);
    await node.up();
    await settled(node);
    const contents = await readContents(node);

    const head = contents.events.at(-1)?.seq ?? 0;
    // A watcher that never arrives is the checker's to report.
    await until('the watchers are at the end', () =>
      this.watchers.every(({ position }) => position >= head),
    ).catch(() => {});

    const { answered, complaints, interruptions } = this.workload;
    this.count('calls cut off and repeated', interruptions);
    for (const { connections } of this.watchers) this.count('streams resumed', connections - 1);
    const evidence = {
      ...contents,
      answered,
      jobs: this.#crew.jobs,
      sightings: this.watchers.map(({ seen }) => seen),
      corruption: await findCorruption(),
      complaints: [...complaints, ...this.#crew.complaints, ...crashes],
    };
    return { evidence, tally: this.#tally };
  }

  [Symbol.dispose](): void {
    for (const client of [this.workload, this.#crew, ...this.watchers]) client[Symbol.dispose]();
  }
}
