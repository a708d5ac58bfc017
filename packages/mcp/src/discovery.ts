import type { Tool as ListedTool } from '@modelcontextprotocol/server';
import { jsonSchemaOf, Label, type ServerDescription } from '@tutti/core';
import MiniSearch from 'minisearch';
import { z } from 'zod';

// No client takes every tool of the suite at once. These two reach the ones that are not listed.

export const FindTools = z.strictObject({
  query: Label.optional().describe('A few words on what you want to do, such as "add a person".'),
  server: Label.optional().describe("Only this server's tools."),
  limit: z.int().min(1).max(50).default(5),
});

export const CallTool = z.strictObject({
  server: Label.optional().describe('As find-tools gives it. A built-in tool needs none.'),
  tool: Label.describe("The tool's name, as find-tools gives it."),
  arguments: z.record(z.string(), z.unknown()).default({}),
});

export function discoveryTools(): ListedTool[] {
  return [
    {
      name: 'find-tools',
      description:
        "Search all of Tutti's tools, including those not listed here, such as projects and people. Gives each match with its server and input schema, ready for call-tool.",
      inputSchema: jsonSchemaOf(FindTools, 'input'),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    {
      name: 'call-tool',
      description: 'Call any tool that find-tools gave, and get its own result.',
      inputSchema: jsonSchemaOf(CallTool, 'input'),
    },
  ];
}

export function findTools(servers: readonly ServerDescription[], search: z.output<typeof FindTools>) {
  const tools = servers
    .filter(({ name, status }) => status === 'running' && name === (search.server ?? name))
    .flatMap(({ name: server, tools }) =>
      tools.map(({ name, description, inputSchema }) => ({ server, name, description, inputSchema })),
    );
  const matches = search.query === undefined ? tools : rank(tools, search.query);
  return { tools: matches.slice(0, search.limit), total: matches.length };
}

/** Nearly every description has these, so they would match every tool. */
const FILLERS = new Set('a an and for how i in is it my of on or the to with'.split(' '));
/** Of the best match's score. Below it, a match is by some stray word. */
const LEAST_SHARE = 0.2;

function rank<Found extends object>(tools: readonly Found[], query: string): Found[] {
  const index = new MiniSearch({
    fields: ['name', 'server', 'description'],
    processTerm: (word) => (FILLERS.has(word.toLowerCase()) ? null : word.toLowerCase()),
  });
  index.addAll(tools.map((tool, id) => ({ ...tool, id })));
  const hits = index.search(query, { boost: { name: 4 }, prefix: (word) => word.length > 2, fuzzy: 0.2 });
  const least = (hits[0]?.score ?? 0) * LEAST_SHARE;
  return hits.filter(({ score }) => score >= least).flatMap((hit) => tools[Number(hit.id)] ?? []);
}
