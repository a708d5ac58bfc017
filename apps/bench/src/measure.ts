import { median } from 'simple-statistics';

const ROUNDS = 5;

/** The default export of a file in benchmarks/, whose name is the benchmark's. It gets the options that follow the names. */
export type Benchmark = (options: string[]) => Promise<void>;

/** One round of one contender. It gives a figure in the comparison's unit. */
type Round = () => Promise<number>;

/**
 * Runs the contenders in turn, five times over, so that a busy moment hits them all alike. Prints
 * each one's median, its range, and its ratio to the first, which is the baseline.
 */
export async function compare(title: string, unit: string, contenders: Record<string, Round>): Promise<void> {
  const entries = Object.entries(contenders).map(([name, run]) => ({
    name,
    run,
    figures: new Array<number>(),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, figures } of entries) figures.push(await run());
  }

  const width = Math.max(...entries.map(({ name }) => name.length));
  const baseline = median(entries[0]?.figures ?? []);
  print(`\n${title}`);
  for (const { name, figures } of entries) {
    const middle = median(figures);
    const range = `${figure(Math.min(...figures))} to ${figure(Math.max(...figures))}`;
    const ratio = (middle / baseline).toFixed(2);
    print(`  ${name.padEnd(width)}  ${figure(middle).padStart(9)} ${unit}  × ${ratio}  (${range})`);
  }
}

/** How many milliseconds some work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
