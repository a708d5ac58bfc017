import { callTo, defineTool, Label, ToolError } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import type * as knowledge from '../codebase-knowledge/tools.ts';
import { capped, pageArguments, pageBySize, pageFields } from '../shared/syntax/reply.ts';
import { Code, sourceArguments } from '../shared/syntax/schemas.ts';
import { type Context, inWorker } from './context.ts';

const MOST_LINES_LISTED = 200;

export const explainModule = callTo<typeof knowledge.explainModule>('codebase-knowledge', 'explain-module');

export const generateUnitTests = defineTool({
  name: 'generate-unit-tests',
  description:
    'Write a test file for TypeScript or JavaScript, without running it. Inputs come from types and branch boundaries. Where the source alone decides the result, the test asserts it; notes says what is left untested, and why. With filePath the tests import that file; with code alone they hold a copy. Nothing is saved.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    ...sourceArguments,
    framework: z.enum(['vitest', 'jest']).default('vitest'),
    functions: z.array(Label).min(1).max(200).optional().describe('Only these functions or classes.'),
  }),
  output: z.object({
    code: z.string(),
    testCount: z.int().describe('Todos included.'),
    todoCount: z.int(),
    framework: z.string(),
    saveAs: z.string().nullable().describe('Where the file belongs, for its import to work.'),
    leftOut: z.array(z.string()).describe('What did not fit. Ask for these in functions.'),
    notes: z.array(z.string()).describe('What has no test, or could not be read, and why.'),
    reviewFindings: z
      .array(z.object({ line: z.int(), severity: z.string(), message: z.string() }))
      .describe('Known faults that the tests may be pinning.'),
  }),
  async run(input, ctx: Context) {
    const { filePath, framework } = input;
    const module =
      filePath && input.code === undefined ? await ctx.ask(explainModule, { filePath }) : undefined;
    const docs = Object.fromEntries(
      module?.exports.flatMap(({ name, doc }) => (doc ? [[name, doc] as const] : [])) ?? [],
    );
    const { sourceFile, leftOut, ...tests } = await inWorker(ctx, 'generateTests', { ...input, docs });
    ctx.afterwards((tx) =>
      tx.publish('test:generated', { filePath: sourceFile, testCount: tests.testCount, framework }),
    );
    return {
      ...tests,
      framework,
      leftOut: capped(leftOut),
      notes: capped(tests.notes, 5_000),
      reviewFindings: capped(module?.reviewFindings ?? []),
    };
  },
});

export const findEdgeCases = defineTool({
  name: 'find-edge-cases',
  description:
    'The inputs worth testing in each function: the boundaries where it branches, empty and missing values, and operations that can fail.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ ...sourceArguments, ...pageArguments }),
  output: z.object({
    edgeCases: z.array(
      z.object({ function: z.string(), line: z.int(), category: z.string(), description: z.string() }),
    ),
    ...pageFields,
  }),
  async run(input, ctx: Context) {
    const { items, ...page } = pageBySize(await inWorker(ctx, 'findEdgeCases', input), input);
    return { edgeCases: items, ...page };
  },
});

export const analyzeCoverage = defineTool({
  name: 'analyze-coverage',
  description:
    'Line coverage from a report (lcov, Istanbul JSON or Cobertura XML), least covered file first. Given sourceCode and testCode instead, the share of functions that the tests call, which is a static estimate.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    reportPath: Path.optional(),
    sourceCode: Code.optional(),
    testCode: z.string().max(1_000_000).optional(),
    ...pageArguments,
  }),
  output: z.object({
    coveragePercentage: z.number(),
    method: z.string().describe('lcov, istanbul, cobertura, or static if nothing was measured.'),
    files: z.array(
      z.object({
        file: z.string(),
        coveragePercentage: z.number(),
        lines: z.int(),
        coveredLines: z.int(),
        uncoveredLines: z.array(z.int()).describe(`The first ${MOST_LINES_LISTED}.`),
      }),
    ),
    functions: z.array(z.object({ name: z.string(), line: z.int(), called: z.boolean() })).optional(),
    ...pageFields,
  }),
  async run({ reportPath, sourceCode, testCode, ...page }, ctx: Context) {
    const announce = (filePath: string | null, coverage: number, uncoveredLines: number[]) => {
      if (!page.cursor)
        ctx.afterwards((tx) => tx.publish('test:coverage-report', { filePath, coverage, uncoveredLines }));
    };

    if (reportPath !== undefined && sourceCode === undefined) {
      const report = await inWorker(ctx, 'coverageOfReport', { reportPath });
      const files = report.files.map((file) => ({
        ...file,
        uncoveredLines: file.uncoveredLines.slice(0, MOST_LINES_LISTED),
      }));
      const only = files.length === 1 ? files[0] : undefined;
      announce(only?.file ?? reportPath, report.coveragePercentage, only?.uncoveredLines ?? []);
      const { items, ...rest } = pageBySize(files, page);
      return { ...report, files: items, ...rest };
    }
    if (reportPath !== undefined || sourceCode === undefined || testCode === undefined) {
      throw new ToolError('invalid_argument', 'Give either reportPath, or both sourceCode and testCode.');
    }
    const { functions, coveragePercentage } = await inWorker(ctx, 'coverageByCalls', {
      sourceCode,
      testCode,
    });
    announce(
      null,
      coveragePercentage,
      functions.filter(({ called }) => !called).map(({ line }) => line),
    );
    const { items, ...rest } = pageBySize(functions, page);
    return { coveragePercentage, method: 'static', files: [], functions: items, ...rest };
  },
});
