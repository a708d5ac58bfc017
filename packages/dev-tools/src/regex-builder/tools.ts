import { defineTool } from '@tutti/core';
import { z } from 'zod';
import { capped, pageArguments, pageBySize, pageFields } from '../shared/syntax/reply.ts';
import { Severity } from '../shared/syntax/schemas.ts';
import { type Context, inWorker } from './context.ts';
import { DIALECTS } from './convert/dialects.ts';

const pattern = z
  .string()
  .min(1)
  .max(5_000)
  .describe('A JavaScript regular expression. \\p{…} turns the u flag on.');
const flags = z
  .string()
  .trim()
  .regex(
    /^(?!.*(.).*\1)(?!.*u.*v|.*v.*u)[dgimsuvy]*$/,
    'must be some of d, g, i, m, s, u or v, and y, each once',
  )
  .max(8)
  .default('');
const meant = { pattern: z.string(), flags: z.string() };
const Capture = z.string().nullable();

export const testRegex = defineTool({
  name: 'test-regex',
  description:
    'Match a pattern against texts, with positions and groups. A pattern that backtracks catastrophically is stopped within a second.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    pattern,
    testStrings: z.array(z.string().max(100_000)).min(1).max(1_000),
    flags,
    ...pageArguments,
  }),
  output: z.object({
    ...meant,
    results: z.array(
      z.object({
        input: z.string(),
        matched: z.boolean(),
        matchCount: z.int(),
        matches: z.array(
          z.object({
            text: z.string(),
            index: z.int(),
            captures: z.array(Capture),
            groups: z.record(z.string(), Capture).optional(),
          }),
        ),
      }),
    ),
    matchedCount: z.int(),
    ...pageFields,
  }),
  async run(input, ctx: Context) {
    const { results, ...tested } = await inWorker(ctx, 'testRegex', input);
    const { items, ...page } = pageBySize(results, input);
    return {
      ...tested,
      results: items,
      matchedCount: results.filter(({ matched }) => matched).length,
      ...page,
    };
  },
});

export const explainRegex = defineTool({
  name: 'explain-regex',
  description: 'Say in words what each part of a pattern matches, a line each, indented by group.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ pattern, flags, ...pageArguments }),
  output: z.object({
    ...meant,
    explanation: z.string(),
    groups: z.array(z.object({ number: z.int(), name: Capture })),
    ...pageFields,
  }),
  async run(input, ctx: Context) {
    const { lines, groups, ...explained } = await inWorker(ctx, 'explainRegex', {
      pattern: input.pattern,
      flags: input.flags,
    });
    const { items, ...page } = pageBySize(lines, input);
    return { ...explained, explanation: items.join('\n'), groups: capped(groups), ...page };
  },
});

export const optimizeRegex = defineTool({
  name: 'optimize-regex',
  description:
    'Check a pattern for catastrophic backtracking (ReDoS), with an input that shows it, and simplify it. Catastrophic means exponential, cubic or worse; quadratic time is a warning.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ pattern, flags }),
  output: z.object({
    catastrophic: z.boolean(),
    complexity: z.string(),
    issues: z.array(z.object({ severity: Severity, message: z.string() })),
    optimized: z.string().describe('Matches the same texts.'),
    attack: z.string().optional().describe('A JavaScript expression for an input that makes it slow.'),
  }),
  async run(input, ctx: Context) {
    const { issues, ...verdict } = await inWorker(ctx, 'optimizeRegex', input, {
      limitMs: 40_000,
      whenLate: 'The pattern is too intricate to judge.',
    });
    return { ...verdict, issues: capped(issues, 10_000) };
  },
});

const Dialect = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(DIALECTS))
  .describe(`One of ${DIALECTS.join(', ')}.`);

export const convertRegex = defineTool({
  name: 'convert-regex',
  description:
    "Rewrite a pattern for another language's engine. What the target lacks is an error that names it. For Go and Rust the flags go into the pattern.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    pattern: pattern.describe('As the engine sees it, without the escapes of a string literal.'),
    from: Dialect,
    to: Dialect,
    flags: z
      .string()
      .trim()
      .max(10)
      .regex(/^[adgimsuvxy]*$/, 'must be letters such as i, m, s and x')
      .default(''),
  }),
  output: z.object({ converted: z.object(meant), notes: z.array(z.string()) }),
  run: (input, ctx: Context) => inWorker(ctx, 'convertRegex', input),
});

const Examples = z.array(z.string().max(200)).max(100).default([]);

export const buildRegex = defineTool({
  name: 'build-regex',
  description:
    'Build a pattern for a common format that the description names (email, URL, UUID, IP address, date, version and so on) and qualifies (with a CIDR suffix, optional port, lowercase), or from the shape of examples. The result matches every example and no counter-example.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    description: z.string().max(500).optional(),
    examples: Examples,
    counterExamples: Examples,
    anchorStart: z.boolean().default(true),
    anchorEnd: z.boolean().default(true),
    flags,
  }),
  output: z.object({
    ...meant,
    basis: z.string().describe('The format that it is for, or that it comes from the examples.'),
    unusedWords: z.array(z.string()).describe('Words of the description that the pattern does not heed.'),
    notes: z.array(z.string()),
    examplesMatched: z.int(),
    counterExamplesRejected: z.int(),
  }),
  run: (input, ctx: Context) => inWorker(ctx, 'buildRegex', input),
});
