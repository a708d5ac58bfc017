import { defineTool, fitting, NextCursor, pageToFit, paging } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { workers } from '../shared/workers.ts';
import { Analysis, Pattern } from './results.ts';
import { summarise } from './summary.ts';
import { FORMATS } from './vocabulary.ts';

const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('log-analyzer');
const limits = { limitMs: 600_000, whenLate: 'Split the log, or use tail-log.' };

const filePath = Path.describe('A log, plain or gzipped. Absolute, or from the first root.');

export const analyzeLogFile = defineTool({
  name: 'analyze-log-file',
  description:
    'Count a log by level, and find its time range and commonest errors. Reads JSON lines, logfmt, syslog, web access logs and plain text with stack traces, also from Compose, kubectl and journald.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    filePath,
    format: z
      .enum(['auto', ...FORMATS])
      .default('auto')
      .describe('By default it is told from the first lines.'),
  }),
  output: Analysis,
  run: async (input, ctx) => inWorker(ctx, 'analyze', input, limits),
});

export const generateSummary = defineTool({
  name: 'generate-summary',
  description: 'Tell in a few lines of Markdown what a log covers, how healthy it is, and what fails most.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePath }),
  output: Analysis.pick({ totalLines: true, levels: true, timeRange: true }).extend({ summary: z.string() }),
  async run({ filePath }, ctx) {
    const analysis = await inWorker(ctx, 'analyze', { filePath, format: 'auto' }, limits);
    return { ...analysis, summary: summarise(filePath, analysis) };
  },
});

export const findErrorPatterns = defineTool({
  name: 'find-error-patterns',
  description:
    "Group a log's errors by the statement that wrote them, commonest first, with ids, numbers and names as <*>.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    filePath,
    minCount: z.int().min(1).default(1).describe('Leave out patterns that are rarer.'),
    allLevels: z.boolean().default(false).describe('Group every entry, not only errors.'),
    withLines: z.boolean().default(false).describe("Add each pattern's line numbers, from 1."),
    ...paging(50),
  }),
  output: z.object({
    patterns: z.array(Pattern),
    totalPatterns: z.int(),
    matchedEntries: z.int().describe('In all these patterns, on any page.'),
    totalLines: z.int(),
    notes: Analysis.shape.notes,
    nextCursor: NextCursor,
  }),
  async run({ limit, cursor, ...input }, ctx) {
    const { patterns, ...rest } = await inWorker(ctx, 'findPatterns', input, limits);
    const { items, nextCursor } = pageToFit(patterns, { limit, cursor });
    const matchedEntries = patterns.reduce((sum, { count }) => sum + count, 0);
    return { ...rest, patterns: items, totalPatterns: patterns.length, matchedEntries, nextCursor };
  },
});

export const tailLog = defineTool({
  name: 'tail-log',
  description: 'Give the last lines of a log, oldest first. It reads from the end, so size does not matter.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    filePath,
    lines: z.int().min(1).max(5_000).optional().describe('By default 50, or as many as fit in 25 kB.'),
    filter: z.string().max(500).optional().describe('Only lines that hold this text, in any letter case.'),
  }),
  output: z.object({ lines: z.array(z.string()), notes: Analysis.shape.notes.optional() }),
  async run({ filePath, lines, filter = '' }, ctx) {
    const { newestFirst, notes } = await inWorker(
      ctx,
      'tail',
      { filePath, count: lines ?? 50, filter },
      limits,
    );
    const shown = lines === undefined ? fitting(newestFirst) : newestFirst;
    if (shown.length < newestFirst.length)
      notes.push(`Only ${shown.length} lines fit. Set lines to get more.`);
    return { lines: shown.toReversed(), ...(notes.length > 0 && { notes }) };
  },
});
