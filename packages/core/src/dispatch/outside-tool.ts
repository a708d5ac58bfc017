import { type CallToolResult, isSpecType } from '@modelcontextprotocol/server';
import { identityOf } from '@tutti/identity';
import type { Store } from '@tutti/store';
import { didYouMean, ToolError } from '@tutti/wording';
import { KeyedCall, readKey } from './steps/idempotency.ts';
import type { OpenSpan } from '../trace/open-span.ts';
import { type Answer, type CallRequest, Result } from '../declare/request.ts';
import { traceparentOf } from '../trace/traceparent.ts';
import type { OutsideServer } from '../declare/outside-server.ts';

/** A result that an outside tool marked as an error. Over MCP it is passed on whole. */
export class OutsideToolError extends ToolError {
  readonly raw: CallToolResult;

  constructor(raw: CallToolResult) {
    const text = raw.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
    super('tool_failed', text || 'The tool failed, and did not say why.');
    this.raw = raw;
  }
}

/**
 * The dispatcher's way to outside tools. Their effects lie outside the database, so an idempotency
 * key holds only once the answer is stored: a crash before that leaves the outcome unknown.
 */
export class Relay {
  readonly #store: Store;
  readonly #keyedInFlight = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    this.#store = store;
  }

  async call(server: OutsideServer, args: Result, request: CallRequest, span: OpenSpan): Promise<Answer> {
    const key = readKey(request.idempotencyKey);
    if (key === undefined) return answerOf(span.traceId, await send(server, args, request, span));

    const keyed = new KeyedCall(
      span.caller,
      { name: `${server.name}/${request.tool}`, secrets: [] },
      key,
      args,
    );
    const slot = JSON.stringify([identityOf(span.caller), server.name, request.tool, key]);
    const once = async () => {
      const earlier = await keyed.recall(this.#store.db);
      if (earlier && isSpecType.CallToolResult(earlier.result)) {
        return answerOf(earlier.traceId, { content: [], ...earlier.result });
      }
      const raw = await send(server, args, request, span);
      await this.#store.write(({ db }) => keyed.remember(db, { traceId: span.traceId, result: raw }));
      return answerOf(span.traceId, raw);
    };

    // A repeat that arrives while the first call is still running waits for it.
    const turn = (this.#keyedInFlight.get(slot) ?? Promise.resolve()).then(once, once);
    this.#keyedInFlight.set(slot, turn);
    return turn.finally(() => this.#keyedInFlight.get(slot) === turn && this.#keyedInFlight.delete(slot));
  }
}

async function send(
  server: OutsideServer,
  args: Result,
  request: CallRequest,
  span: OpenSpan,
): Promise<CallToolResult> {
  const { tool, caller, signal, onProgress } = request;
  const party = { id: JSON.stringify([caller.actor, caller.keyId]), lasting: false, capabilities: {} };
  try {
    const channel = request.channel ?? { party, signal, onProgress };
    const params = { name: tool, arguments: args, _meta: { traceparent: traceparentOf(span) } };
    const raw = await server.request('tools/call', params, channel);
    if (raw.isError) throw new OutsideToolError(raw);
    return raw;
  } catch (error) {
    // Servers report an unknown tool each in their own way. An MCP client gets that way; others get Tutti's.
    const names = server.about.tools.map(({ name }) => name);
    if (
      request.channel ||
      !(error instanceof ToolError) ||
      error.code !== 'tool_failed' ||
      names.includes(tool)
    )
      throw error;
    throw new ToolError('not_found', `${server.name} has no tool "${tool}".${didYouMean(tool, names)}`);
  }
}

/** Callers other than MCP clients get the structured result, or the content if there is none. */
function answerOf(traceId: string, raw: CallToolResult): Answer {
  return { traceId, raw, result: Result.safeParse(raw.structuredContent).data ?? { content: raw.content } };
}
