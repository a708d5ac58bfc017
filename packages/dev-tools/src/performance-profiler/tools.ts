import { defineTool, ToolError } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { pageArguments, pageBySize, pageFields, skippedFields, skippedOf } from '../shared/syntax/reply.ts';
import { Code, sourceArguments } from '../shared/syntax/schemas.ts';
import { Bottleneck } from './bottleneck.ts';
import { type Context, inWorker } from './context.ts';

const MOST_ANNOUNCED = 20;
const sizes = { minifiedBytes: z.int(), gzippedBytes: z.int() };

export const analyzeBundle = defineTool({
  name: 'analyze-bundle',
  description:
    "Minified and gzipped bytes per package. An entry file is bundled with esbuild, without the project's own build config; a built bundle is read through its source map. Each package is gzipped alone, so those sizes add up to more than the whole.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    filePath: Path.describe('An entry file, a built bundle, or its .map.'),
    platform: z.enum(['browser', 'node']).default('browser'),
    ...pageArguments,
  }),
  output: z.object({
    method: z.string(),
    ...sizes,
    packages: z.array(z.object({ name: z.string(), ...sizes, percent: z.number() })),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { packages, skipped, ...whole } = await inWorker(ctx, 'analyzeBundle', input, { limitMs: 120_000 });
    const { items, ...page } = pageBySize(packages, input);
    return { ...whole, packages: items, ...page, ...skippedOf(skipped) };
  },
});

export const findBottlenecks = defineTool({
  name: 'find-bottlenecks',
  description:
    'From code: what scales badly, such as nested scans, awaits in loops and blocking calls. From a V8 .cpuprofile: the functions where the time really went.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    ...sourceArguments,
    profilePath: Path.optional().describe('A .cpuprofile, as node --cpu-prof writes it.'),
    ...pageArguments,
  }),
  output: z.object({ bottlenecks: z.array(Bottleneck), ...pageFields }),
  async run(input, ctx: Context) {
    if ((input.code ?? input.filePath ?? input.profilePath) === undefined) {
      throw new ToolError('invalid_argument', 'Give code, filePath or profilePath.');
    }
    const bottlenecks = await inWorker(ctx, 'findBottlenecks', input);
    const { items, ...page } = pageBySize(bottlenecks, input);
    const grave = input.cursor
      ? []
      : bottlenecks.filter(({ severity }) => severity !== 'info').slice(0, MOST_ANNOUNCED);
    for (const { file, line, function: name, metric, value, threshold } of grave) {
      const location = `${name} (${file ? `${file}:` : 'line '}${line})`;
      ctx.afterwards((tx) => tx.publish('perf:bottleneck-found', { location, metric, value, threshold }));
    }
    return { bottlenecks: items, ...page };
  },
});

export const benchmarkCompare = defineTool({
  name: 'benchmark-compare',
  description:
    'Run two snippets of JavaScript or TypeScript in a child process, in turns, and say which is faster, with 95% margins. A snippet is a function body: return its result, or the engine may drop the work. This executes code with no sandbox, so Tutti must have been started with --allow-exec.',
  effect: 'changes',
  role: 'admin',
  annotations: { openWorldHint: true },
  input: z.strictObject({
    codeA: Code,
    codeB: Code,
    iterations: z.int().min(1).max(1_000_000).default(60).describe('The fewest timed runs of each.'),
  }),
  output: z.object({
    verdict: z.string(),
    faster: z.string().nullable().describe('A, B, or null if the margins overlap.'),
    ratio: z.number(),
    results: z.array(
      z.object({
        snippet: z.string(),
        meanMs: z.number(),
        marginMs: z.number(),
        marginPercent: z.number(),
        opsPerSecond: z.number(),
        runs: z.number(),
      }),
    ),
    durationMs: z.number(),
  }),
  async run(input, ctx: Context) {
    if (!ctx.host.allowExec) {
      throw new ToolError(
        'forbidden',
        'benchmark-compare executes code. Start Tutti with --allow-exec to allow that.',
      );
    }
    const comparison = await inWorker(ctx, 'compareSnippets', input, {
      limitMs: 30_000,
      whenLate: 'A snippet never ends, or is too slow for so many iterations.',
    });
    return ctx.write((tx) => {
      const { durationMs, ...results } = comparison;
      tx.publish('perf:profile-completed', { target: 'codeA against codeB', durationMs, results });
      return comparison;
    });
  },
});
