import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ToolError } from '@tutti/wording';
import { type TransformFailure, transform } from 'esbuild';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { z } from 'zod';

const ROUNDS = 6;
/** Student's t for 95% at five degrees of freedom. */
const T_95 = 2.571;

/**
 * The snippets run in a thread of the worker process: they cannot spoil it for the next call, and
 * they end with it. They take turns, so that a busy moment hits both. One too quick for the clock
 * runs in batches.
 */
const RUNNER = `
  const { parentPort, workerData: { tinybench, snippets, rounds, iterations } } = require('node:worker_threads');
  let running;
  import(tinybench).then(async ({ Bench }) => {
    const results = snippets.map(() => ({ means: [], runs: 0, batch: 1 }));
    const tasks = snippets.map(({ code, isAsync }) => new Function('require', 'return ' + code)(require));
    for (let round = -1; round < rounds; round++) {
      for (running of round % 2 ? [0, 1] : [1, 0]) {
        const [result, task, { isAsync }] = [results[running], tasks[running], snippets[running]];
        const repeat = isAsync ? 'async () => { for (let i = 0; i < batch; i++) globalThis.kept = await task(); }'
          : '() => { for (let i = 0; i < batch; i++) globalThis.kept = task(); }';
        const bench = new Bench({ time: 60, iterations: round < 0 ? 2 : iterations, warmup: false, throws: true });
        await bench.add('', new Function('task', 'batch', '/*' + running + '*/ return ' + repeat)(task, result.batch), { async: isAsync }).run();
        const { p50, samplesCount } = bench.tasks[0].result.latency;
        if (round < 0) result.batch = Math.min(Math.ceil(0.01 / Math.max(p50, 0.00001)), 1000);
        else { result.means.push(p50 / result.batch); result.runs += samplesCount * result.batch; }
      }
    }
    parentPort.postMessage({ results });
  }).catch((error) => parentPort.postMessage({ running, error: String(error) }));`;

const Timing = z.object({ means: z.array(z.number()), runs: z.number() });
const Report = z.union([
  z.object({ results: z.tuple([Timing, Timing]) }),
  z.object({ running: z.int().optional(), error: z.string() }),
]);

async function compile(field: string, snippet: string) {
  const isAsync = /\bawait\b/.test(snippet);
  const wrap = (body: string) =>
    transform(`${isAsync ? 'async ' : ''}function snippet() {${body}\n}`, { loader: 'ts' });
  // An expression is returned, so that the engine cannot drop it as unused.
  const { code } = await wrap(`return (${snippet.trim().replace(/;$/, '')}\n)`)
    .catch(() => wrap(snippet))
    .catch(({ errors: [error] }: TransformFailure) => {
      throw new ToolError(
        'invalid_argument',
        `${field}: has a syntax error on line ${error?.location?.line}: ${error?.text}.`,
      );
    });
  return { code, isAsync };
}

export async function compareSnippets(input: { codeA: string; codeB: string; iterations: number }) {
  const snippets = [await compile('codeA', input.codeA), await compile('codeB', input.codeB)];
  const workerData = {
    tinybench: import.meta.resolve('tinybench'),
    snippets,
    rounds: ROUNDS,
    iterations: Math.ceil(input.iterations / ROUNDS),
  };
  const started = performance.now();
  const thread = new Worker(RUNNER, { eval: true, execArgv: [], env: {}, workerData });
  const ended = once(thread, 'exit').then(() => [{ error: 'it ended the process, or waits for ever' }]);
  const [message]: unknown[] = await Promise.race([once(thread, 'message'), ended]).catch(
    (error: unknown) => [{ error: String(error) }],
  );
  await thread.terminate();

  const report = Report.parse(message);
  if ('error' in report)
    throw new ToolError(
      'invalid_argument',
      `${['codeA', 'codeB'][report.running ?? 2] ?? 'A snippet'} failed: ${report.error}`,
    );
  const [a, b] = [summarise(report.results[0]), summarise(report.results[1])];
  const isClear = Math.abs(a.meanMs - b.meanMs) > Math.max(a.marginMs + b.marginMs, 0.03 * a.meanMs);
  const faster = a.meanMs < b.meanMs ? 'A' : 'B';
  const ratio = Number((Math.max(a.meanMs, b.meanMs) / Math.min(a.meanMs, b.meanMs)).toPrecision(3));
  return {
    verdict: isClear
      ? `${faster} is ${ratio} times as fast.`
      : 'The difference is within the margin of error.',
    faster: isClear ? faster : null,
    ratio,
    results: [
      { snippet: 'A', ...a },
      { snippet: 'B', ...b },
    ],
    durationMs: Math.round(performance.now() - started),
  };
}

function summarise({ means, runs }: z.infer<typeof Timing>) {
  const rounded = (value: number) => Number(value.toPrecision(4));
  const [middle, margin] = [mean(means), (T_95 * sampleStandardDeviation(means)) / Math.sqrt(ROUNDS)];
  return {
    meanMs: rounded(middle),
    marginMs: rounded(margin),
    marginPercent: rounded((margin / middle) * 100),
    opsPerSecond: rounded(1_000 / middle),
    runs,
  };
}
