import type { CallToolResult } from '@modelcontextprotocol/server';
import { didYouMean, shortened, ToolError } from '@tutti/wording';
import { Result } from '../declare/arguments/schemas.ts';
import { OUTSIDE_TOOL, type OutsideServer } from '../declare/outside-server.ts';
import type { Answer } from '../declare/request.ts';
import { outsideArgumentsToRecord } from '../trace/secrets.ts';
import { traceparentOf } from '../trace/traceparent.ts';
import type { Call, Target } from './call.ts';

/** Each name that is recorded has a count for good, so the names that a caller makes up share this one. */
const UNLISTED = '(unlisted tool)';

/** A result that an outside tool marked as an error. Over MCP it is passed on whole. */
export class OutsideToolError extends ToolError {
  readonly raw: CallToolResult;

  constructor(raw: CallToolResult) {
    const text = raw.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
    super('tool_failed', text || 'The tool failed, and did not say why.');
    this.raw = raw;
  }
}

export function outsideTool(server: OutsideServer, name: string): Target {
  const listed = server.about.tools.find((tool) => tool.name === name);
  return {
    ...OUTSIDE_TOOL,
    name,
    recordedName: listed ? name : UNLISTED,
    effect: listed?.annotations?.readOnlyHint ? 'reads' : 'changes',
    actsOutside: true,
    signing: () => 'signed',
    toRecord: outsideArgumentsToRecord,
    answers: {
      name: `${server.name}/${name}`,
      toStore: ({ raw }) => ({ ...raw }),
      fromStore: (traceId, stored) => answerOf(traceId, { content: [], ...stored }),
    },
    // The server does its own validating.
    bind: (args, { idempotencyKey }) => ({
      args,
      input: args,
      idempotencyKey,
      run: async (call) => ({ answer: answerOf(call.span.traceId, await send(server, call)) }),
    }),
  };
}

async function send(server: OutsideServer, { request, args, span }: Call): Promise<CallToolResult> {
  const { tool, caller, signal, onProgress } = request;
  const party = { id: JSON.stringify([caller.actor, caller.keyId]), lasting: false, capabilities: {} };
  const channel = request.channel ?? { party, signal, onProgress };
  const params = { name: tool, arguments: args, _meta: { traceparent: traceparentOf(span) } };
  try {
    const raw = await server.request('tools/call', params, channel);
    if (raw.isError) throw new OutsideToolError(raw);
    span.name = shortened(tool, 200);
    return raw;
  } catch (error) {
    // The server may have started only for this call.
    const names = server.about.tools.map(({ name }) => name);
    if (names.includes(tool)) span.name = shortened(tool, 200);
    // Servers report an unknown tool each in their own way. An MCP client gets that way; others get Tutti's.
    const isUnknown = error instanceof ToolError && error.code === 'tool_failed' && !names.includes(tool);
    if (request.channel || !isUnknown) throw error;
    throw new ToolError('not_found', `${server.name} has no tool "${tool}".${didYouMean(tool, names)}`);
  }
}

/** Callers other than MCP clients get the structured result, or the content if there is none. */
function answerOf(traceId: string, raw: CallToolResult): Answer {
  return { traceId, raw, result: Result.safeParse(raw.structuredContent).data ?? { content: raw.content } };
}
