import {
  type CallToolRequestParams,
  type CallToolResult,
  type Tool as ListedTool,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import {
  type Channel,
  describeTool,
  type Outcome,
  type OutsideServer,
  OutsideToolError,
  parseArguments,
  type RunClues,
  traceIdIn,
} from '@tutti/core';
import { mayCall } from '@tutti/identity';
import { didYouMean, ToolError } from '@tutti/wording';
import type { Connection } from './connection.ts';
import { contentOf } from './content.ts';
import { CallTool, discoveryTools, FindTools, findTools } from './discovery.ts';
import type { McpDoor } from './door.ts';
import { inBrief } from './in-brief.ts';
import { gather, outsideBehind, renamed, soleOutside, thoseUp, unqualified } from './passthrough.ts';

export function serveTools(connection: Connection): void {
  const { server, door } = connection;

  server.setRequestHandler('tools/list', async (_request, context) => {
    const outside = await gather(connection, context, 'tools/list', ({ tools }) => tools);
    return { tools: [...builtInTools(door), ...outside.map((found) => renamed(door, found))] };
  });

  server.setRequestHandler('tools/call', ({ params }, context) =>
    connection.converse(context, async (channel) => {
      const caller = connection.caller(context);
      try {
        return toResult(await callTool({ ...door, caller }, params, channel, connection.clues(context)));
      } catch (error) {
        if (error instanceof ToolError) return toResult({ ok: false, traceId: undefined, error });
        throw error;
      }
    }),
  );
}

function builtInTools({ endpoint, caller }: McpDoor): ListedTool[] {
  const tools = endpoint.servers
    .flatMap(({ name, tools }) => tools.filter((tool) => mayCall(caller, name, tool)))
    .filter(({ audience }) => caller.role === 'client' || endpoint.audiences.includes(audience))
    .map(describeTool)
    .map(({ name, description, annotations, inputSchema, outputSchema }) => ({
      name,
      description,
      annotations,
      inputSchema,
      ...(!endpoint.isLean && { outputSchema }),
    }));
  return endpoint.reachesAll ? [...tools, ...discoveryTools()] : tools;
}

async function callTool(
  door: McpDoor,
  params: CallToolRequestParams,
  channel: Channel,
  clues: RunClues,
): Promise<Outcome> {
  const { name, _meta } = params;
  // Gemini CLI adds this to every tool's schema for its own use, and then sends it along.
  const { wait_for_previous: _order, ...args } = params.arguments ?? {};
  const traceId = traceIdIn(_meta?.traceparent);
  const { suite, endpoint, caller } = door;
  const registry = suite.registry.seenBy(caller);
  const { signal, onProgress } = channel;
  const call = (server: string, tool: string, toolArgs: unknown) =>
    suite.call({ server, tool, args: toolArgs, caller, signal, onProgress, channel, traceId, clues });

  if (endpoint.reachesAll && name === 'find-tools') {
    const search = parseArguments(FindTools, args);
    if (search.server !== undefined && !registry.outsideServer(search.server)) registry.server(search.server);
    await thoseUp(registry.outsideFor(caller));
    const found = findTools(registry.describe(caller), search);
    return { ok: true, traceId: '', result: endpoint.isLean ? inBrief(found) : found };
  }
  if (endpoint.reachesAll && name === 'call-tool') {
    const inner = parseArguments(CallTool, args);
    if (inner.server !== undefined) return call(inner.server, inner.tool, inner.arguments);
    const outside = await unqualified(registry.outsideFor(caller), inner.tool, toolsOf);
    return call(
      (outside?.server ?? registry.serverOf(inner.tool)).name,
      outside?.name ?? inner.tool,
      inner.arguments,
    );
  }

  const reached = endpoint.reachesAll ? registry.running : endpoint.servers;
  const server = soleOutside(door) ?? reached.find(({ tools }) => tools.some((tool) => tool.name === name));
  if (server) return call(server.name, name, args);
  const outside = await unqualified(outsideBehind(door), name, toolsOf);
  if (outside) return call(outside.server.name, outside.name, args);

  if (caller.role === 'client') return call('', name, args);
  const names = builtInTools(door).map((tool) => tool.name);
  const hint = didYouMean(name, names) || (endpoint.reachesAll ? ' Look for it with find-tools.' : '');
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${endpoint.name} has no tool "${name}".${hint}`);
}

async function toolsOf(server: OutsideServer) {
  await server.start();
  return server.about.tools;
}

function toResult(outcome: Outcome): CallToolResult {
  const traced = (result: CallToolResult) =>
    outcome.traceId ? { ...result, _meta: { ...result._meta, 'tutti/traceId': outcome.traceId } } : result;
  if (outcome.ok) {
    const { result, raw } = outcome;
    return traced(raw ?? contentOf(result));
  }

  const { error } = outcome;
  if (error.cause instanceof ProtocolError) throw error.cause;
  return traced(
    error instanceof OutsideToolError
      ? error.raw
      : { isError: true, content: [{ type: 'text', text: error.message }] },
  );
}
