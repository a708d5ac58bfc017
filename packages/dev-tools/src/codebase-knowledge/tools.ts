import { defineTool, listOf, text } from '@tutti/core';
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
import { type Context, inWorker } from './context.ts';

export const searchCode = defineTool({
  name: 'search-code',
  description:
    'Find the lines that hold a text or match a regular expression, in files of any language. Honours .gitignore.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    directory: Path,
    pattern: z
      .string()
      .min(1)
      .max(2_000)
      .describe('Plain text or a JavaScript regular expression. Both readings match.'),
    fileExtensions: listOf(text(30), (joined) => joined.split(','))
      .optional()
      .describe('Such as [".ts", ".tsx"].'),
    ignoreCase: z.boolean().default(false),
    maxResults: pageArguments.limit,
    cursor: pageArguments.cursor,
  }),
  output: z.object({
    matches: z.array(z.object({ file: z.string(), line: z.int(), text: z.string() })),
    filesSearched: z.int(),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { matches, skipped, ...totals } = await inWorker(ctx, 'searchCode', input, {
      limitMs: 20_000,
      whenLate: 'The pattern may backtrack without end, or the folder is too large.',
    });
    const { items, nextCursor } = pageBySize(matches, { limit: input.maxResults, cursor: input.cursor });
    return { matches: items, ...totals, nextCursor, ...skippedOf(skipped) };
  },
});

const ReviewFindings = z.array(z.object({ line: z.int(), severity: z.string(), message: z.string() }));

export const explainModule = defineTool({
  name: 'explain-module',
  description:
    'What a TypeScript or JavaScript file imports, what it exports with signatures and docs, and the findings of its latest review. Pages through the exports.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePath: Path, ...pageArguments }),
  output: z.object({
    file: z.string(),
    lineCount: z.int(),
    exports: z.array(
      z.object({
        name: z.string(),
        kind: z.string(),
        line: z.int(),
        signature: z.string(),
        doc: z.string().optional(),
      }),
    ),
    ...pageFields,
    imports: z.array(
      z.object({
        source: z.string(),
        names: z.array(z.string()),
        kind: z.string(),
        line: z.int(),
        resolved: z.string().nullable().describe("The project's own file, if it is one."),
      }),
    ),
    importCount: z.int(),
    reviewedAt: z.string().nullable(),
    reviewFindings: ReviewFindings,
    reviewFindingCount: z.int(),
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { real, exports, imports, skipped, ...module } = await inWorker(ctx, 'explainModule', input);
    const review = await ctx.db
      .selectFrom('knowledge_reviews')
      .selectAll()
      .where('file', 'in', [real, module.file])
      .orderBy('seq', 'desc')
      .executeTakeFirst();
    const { items, ...page } = pageBySize(exports, input, 12_000);
    return {
      ...module,
      exports: items,
      ...page,
      imports: capped(imports, 8_000),
      importCount: imports.length,
      reviewedAt: review?.at ?? null,
      reviewFindings: capped(ReviewFindings.parse(JSON.parse(review?.findings ?? '[]')), 4_000),
      reviewFindingCount: review?.issues ?? 0,
      ...skippedOf(skipped),
    };
  },
});

export const architectureMap = defineTool({
  name: 'architecture-map',
  description:
    "A project's layout as a tree, with file counts, file types and package manifests. Honours .gitignore. Pages through the tree's lines.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ directory: Path, maxDepth: z.int().min(1).max(20).default(3), ...pageArguments }),
  output: z.object({
    tree: z.string(),
    fileCount: z.int(),
    fileTypes: z.array(z.object({ extension: z.string(), count: z.int() })),
    manifests: z.array(z.string()),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { lines, manifests, skipped, ...counts } = await inWorker(ctx, 'architectureMap', input);
    const { items, ...page } = pageBySize(lines, input);
    return {
      tree: items.join('\n'),
      ...counts,
      manifests: capped(manifests),
      ...page,
      ...skippedOf(skipped),
    };
  },
});

export const dependencyGraph = defineTool({
  name: 'dependency-graph',
  description:
    'Which TypeScript, JavaScript, Vue, Svelte and Astro files import which, with import cycles and a Mermaid diagram. Follows tsconfig paths, bundler aliases, re-exports, require and import(). Paths are relative to directory. Pages through adjacencyList; all else covers the whole folder.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    directory: Path,
    includeTypes: z.boolean().default(true).describe('Whether an import of types alone is an edge.'),
    ...pageArguments,
  }),
  output: z.object({
    mermaidDiagram: z.string(),
    cycles: z
      .array(z.array(z.string()))
      .describe('Shortest first. Each file imports the next, and the last the first.'),
    cycleCount: z.int(),
    adjacencyList: z.record(z.string(), z.array(z.string())),
    edgeCount: z.int(),
    ...pageFields,
    mostImported: z.array(z.object({ file: z.string(), importers: z.int() })),
    packages: z.array(z.string()),
    unresolved: z.array(z.object({ file: z.string(), line: z.int(), source: z.string() })),
    unresolvedCount: z.int(),
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { adjacency, cycles, packages, unresolved, skipped, ...graph } = await inWorker(
      ctx,
      'dependencyGraph',
      input,
      { limitMs: 180_000 },
    );
    const { items, ...page } = pageBySize(adjacency, input, 12_000);
    return {
      ...graph,
      cycles: cycles.slice(0, Math.max(capped(cycles, 4_000).length, input.limit ?? 1)),
      cycleCount: cycles.length,
      adjacencyList: Object.fromEntries(items),
      ...page,
      packages: capped(packages, 1_500),
      unresolved: capped(unresolved, 1_500),
      unresolvedCount: unresolved.length,
      ...skippedOf(skipped),
    };
  },
});

const Tally = z.array(z.object({ name: z.string(), commits: z.int() }));
const lines = { additions: z.int(), deletions: z.int() };

export const trackChanges = defineTool({
  name: 'track-changes',
  description:
    'The git history of a file or folder, newest first, with its churn, its main authors and its most changed files over all time.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    modulePath: Path,
    historyLimit: z.int().min(1).max(1_000).default(20),
    cursor: pageArguments.cursor,
  }),
  output: z.object({
    history: z.array(
      z.object({ hash: z.string(), author: z.string(), date: z.string(), message: z.string(), ...lines }),
    ),
    churn: z.object({ commits: z.int(), ...lines }),
    authors: Tally,
    hotspots: Tally,
    ...pageFields,
  }),
  async run(input, ctx: Context) {
    const { commits, ...totals } = await inWorker(ctx, 'trackChanges', input);
    const { items, ...page } = pageBySize(commits, { limit: input.historyLimit, cursor: input.cursor });
    return { history: items, ...totals, ...page };
  },
});
