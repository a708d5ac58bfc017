import { defineTool, ToolError } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import {
  capped,
  pageArguments,
  pageBySize,
  pageFields,
  skippedFields,
  skippedOf,
} from '../shared/syntax/reply.ts';
import { Finding, sourceArguments } from '../shared/syntax/schemas.ts';
import { type Context, inWorker } from './context.ts';

const EVENT_BYTES = 20_000;

export const analyzeDiff = defineTool({
  name: 'analyze-diff',
  description:
    'Review the added lines of a change for request data that reaches SQL, a shell, a path, a redirect or a deserialiser, and for eval, secrets and debug leftovers, with the line numbers of the new file. Give a unified diff, or a git directory and range. With no range it reviews all that is not committed. Secrets are named, never quoted.',
  effect: 'reads',
  role: 'member',
  secrets: ['diff'],
  input: z.strictObject({
    diff: z.string().max(5_000_000).optional().describe('A unified diff, as git diff prints it.'),
    directory: Path.optional().describe('A folder in a git repository. By default the first root.'),
    range: z
      .string()
      .trim()
      .max(300)
      .regex(/^[^\s:-][^\s:]*$/, 'must be a git range, such as main...HEAD')
      .optional()
      .describe('As for git diff: main...HEAD, HEAD~3..HEAD, or abc123^! for one commit.'),
    ...pageArguments,
  }),
  output: z.object({
    stats: z.object({ filesChanged: z.int(), additions: z.int(), deletions: z.int() }),
    issues: z.array(z.object({ file: z.string(), ...Finding.shape })),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    if (input.diff !== undefined && input.range !== undefined) {
      throw new ToolError('invalid_argument', 'Give diff or range, not both.');
    }
    const { commitHash, paths, stats, issues, skipped } = await inWorker(ctx, 'reviewDiff', input);
    const { items, ...page } = pageBySize(issues, input);
    if (!input.cursor) {
      ctx.afterwards((tx) =>
        tx.publish('code:commit-analyzed', { commitHash, files: capped(paths, EVENT_BYTES), stats }),
      );
    }
    return { stats, issues: items, ...page, ...skippedOf(skipped) };
  },
});

const Measured = z.object({ name: z.string(), line: z.int(), complexity: z.int() });

export const checkComplexity = defineTool({
  name: 'check-complexity',
  description:
    "The cyclomatic complexity of each function in TypeScript or JavaScript, counted as ESLint's complexity rule does. Code without a function is measured as one.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ ...sourceArguments, ...pageArguments }),
  output: z.object({ functions: z.array(Measured), mostComplex: Measured, ...pageFields }),
  async run(input, ctx: Context) {
    const functions = await inWorker(ctx, 'complexity', input);
    const { items, ...page } = pageBySize(functions, input);
    return {
      functions: items,
      mostComplex: functions.reduce((a, b) => (b.complexity > a.complexity ? b : a)),
      ...page,
    };
  },
});

export const suggestImprovements = defineTool({
  name: 'suggest-improvements',
  description:
    'Review TypeScript or JavaScript for security hazards, likely bugs and code that is hard to change, gravest first. The findings on a file are remembered, and explain-module shows them.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ ...sourceArguments, ...pageArguments }),
  output: z.object({ file: z.string().optional(), suggestions: z.array(Finding), ...pageFields }),
  async run(input, ctx: Context) {
    const { file, real, findings } = await inWorker(ctx, 'review', input);
    const { items, ...page } = pageBySize(findings, input);
    if (!input.cursor) {
      const review = { files: file ? [file] : [], location: real, issues: findings.length };
      ctx.afterwards((tx) =>
        tx.publish('code:review-completed', { ...review, suggestions: capped(findings, EVENT_BYTES) }),
      );
    }
    return { file, suggestions: items, ...page };
  },
});
