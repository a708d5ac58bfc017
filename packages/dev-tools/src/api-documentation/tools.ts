import { defineTool, Label, shortened, ToolError } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { pageArguments, pageBySize, pageFields, skippedFields, skippedOf } from '../shared/syntax/reply.ts';
import { type Context, inWorker } from './context.ts';
import { Endpoint, EndpointToDocument } from './endpoint.ts';
import { compareWithLastLook } from './last-look.ts';
import { openApiFor } from './openapi.ts';

const MOST_FILES_ANNOUNCED = 50;
const NONE_FOUND =
  'No route of Express, Fastify, Hono, Koa or NestJS was found. Other frameworks are not read.';
const FileOrFolder = Path.describe('A file or a folder: absolute, or from the first root.');

export const extractEndpoints = defineTool({
  name: 'extract-endpoints',
  description:
    'The HTTP routes of an Express, Fastify, Hono, Koa or NestJS app, with full paths across mounted routers. Give the folder or the entry file: a router read alone does not know where it is mounted. skipped names each route, prefix or mount that could not be told.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePath: FileOrFolder, ...pageArguments }),
  output: z.object({
    endpoints: z.array(Endpoint),
    note: z.string().optional(),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const look = await inWorker(ctx, 'extractEndpoints', input);
    const { items, ...page } = pageBySize(look.endpoints, input);
    ctx.afterwards((tx) => compareWithLastLook(tx, look));
    return {
      endpoints: items,
      note: page.total === 0 ? NONE_FOUND : undefined,
      ...page,
      ...skippedOf(look.skipped),
    };
  },
});

export const generateOpenapi = defineTool({
  name: 'generate-openapi',
  description:
    'An OpenAPI 3.1 document for the endpoints given, those found in filePath, or both. It holds the parameters, body fields and statuses that the code shows, and no types. It is never cut short.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    title: Label,
    version: Label,
    endpoints: z.array(EndpointToDocument).max(2_000).optional(),
    filePath: FileOrFolder.optional(),
  }),
  output: z.object({ spec: z.record(z.string(), z.unknown()), endpointCount: z.int(), ...skippedFields }),
  async run({ title, version, endpoints, filePath }, ctx: Context) {
    if (!endpoints && !filePath) throw new ToolError('invalid_argument', 'Give endpoints or filePath.');
    const look = filePath ? await inWorker(ctx, 'extractEndpoints', { filePath }) : undefined;
    const read =
      look?.endpoints.map((each) => ({ ...each, parsed: EndpointToDocument.safeParse(each).data })) ?? [];
    const found = read.flatMap(({ parsed }) => parsed ?? []);
    const unfit = read
      .filter(({ parsed }) => !parsed)
      .map(({ file, method, line }) => ({
        file,
        reason: `OpenAPI has no form for the ${method} route on line ${line}.`,
      }));
    if (!endpoints && found.length === 0) throw new ToolError('not_found', `filePath: ${NONE_FOUND}`);
    const all = [...(endpoints ?? []), ...found];
    return {
      spec: openApiFor({ title, version }, all),
      endpointCount: all.length,
      ...skippedOf([...unfit, ...(look?.skipped ?? [])]),
    };
  },
});

const DocFindings = z.array(
  z.object({ file: z.string(), line: z.int(), name: z.string(), reason: z.string() }),
);

export const findUndocumented = defineTool({
  name: 'find-undocumented',
  description:
    'Exports that have no doc comment, and doc comments whose parameters or result no longer match the code.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePath: FileOrFolder, ...pageArguments }),
  output: z.object({
    stale: DocFindings,
    undocumented: DocFindings,
    exportCount: z.int(),
    staleCount: z.int(),
    undocumentedCount: z.int(),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { findings, exportCount, skipped } = await inWorker(ctx, 'findUndocumented', input);
    const ofKind = (kind: string, among = findings) => among.filter((finding) => finding.kind === kind);
    const ordered = [...ofKind('stale'), ...ofKind('missing')];
    const { items, ...page } = pageBySize(ordered, input);

    const firstOfFile = new Map(ordered.toReversed().map((finding) => [finding.file, finding]));
    const files = input.cursor
      ? []
      : [...new Set(ordered.map(({ file }) => file))].slice(0, MOST_FILES_ANNOUNCED);
    if (files.length > 0) {
      ctx.afterwards((tx) => {
        for (const filePath of files) {
          const reason = shortened(
            ordered
              .filter(({ file }) => file === filePath)
              .map((each) => each.reason)
              .join(' '),
            500,
          );
          tx.publish('docs:stale-detected', {
            filePath,
            lastUpdated: firstOfFile.get(filePath)?.modifiedAt ?? '',
            reason,
          });
        }
      });
    }
    const shown = (kind: string) =>
      ofKind(kind, items).map(({ file, line, name, reason }) => ({ file, line, name, reason }));
    return {
      stale: shown('stale'),
      undocumented: shown('missing'),
      exportCount,
      staleCount: ofKind('stale').length,
      undocumentedCount: ofKind('missing').length,
      ...page,
      ...skippedOf(skipped),
    };
  },
});
