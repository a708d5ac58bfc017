import { hash } from 'node:crypto';
import { ClientRequest } from '@tutti/team';
import type { z } from 'zod';
import { Attribute, type Attributes, type LogRecord } from './log-record.ts';

type Request = z.input<typeof ClientRequest>;
type Figures = Pick<Request, 'conversationId' | 'tokens' | 'costUsd'>;

const count = (given: string | undefined) => Number(given ?? 0);

function ofClaudeCode(given: Attributes): Figures {
  const { cost_usd: usd, cost_usd_micros: micros } = given;
  return {
    conversationId: given['session.id'],
    tokens: {
      input: count(given.input_tokens),
      cachedInput: count(given.cache_read_tokens),
      cacheWrite: count(given.cache_creation_tokens),
      output: count(given.output_tokens),
    },
    costUsd: micros === undefined ? count(usd) : count(micros) / 1_000_000,
  };
}

/** Its input includes what the cache gave and took, and its output the reasoning. It also tells of a response's end without any counts. */
function ofCodex(given: Attributes): Figures | undefined {
  if (given['event.kind'] !== 'response.completed' || given.input_token_count === undefined) return undefined;
  const cachedInput = count(given.cached_token_count);
  const cacheWrite = count(given.cache_write_token_count);
  const input = Math.max(0, count(given.input_token_count) - cachedInput - cacheWrite);
  return {
    conversationId: given['conversation.id'],
    tokens: { input, cachedInput, cacheWrite, output: count(given.output_token_count) },
  };
}

/** Its input includes what was cached. Its thoughts, and what the model's own tools have read, are apart. */
function ofGemini(given: Attributes): Figures {
  const cachedInput = count(given.cached_content_token_count);
  const input = Math.max(0, count(given.input_token_count) - cachedInput) + count(given.tool_token_count);
  const output = count(given.output_token_count) + count(given.thoughts_token_count);
  return { conversationId: given['session.id'], tokens: { input, cachedInput, cacheWrite: 0, output } };
}

const READERS = new Map([
  ['api_request', ofClaudeCode],
  ['claude_code.api_request', ofClaudeCode],
  ['codex.sse_event', ofCodex],
  ['gemini_cli.api_response', ofGemini],
]);

/** The requests to models that a batch tells of, and for each that cannot be read, the field at fault. */
export function requestsIn(records: readonly LogRecord[]): { requests: Request[]; faults: string[] } {
  const requests: Request[] = [];
  const faults: string[] = [];
  for (const record of records) {
    const { attributes } = record;
    const figures = READERS.get(attributes['event.name'] ?? record.name)?.(attributes);
    if (!figures) continue;
    const request = {
      ...figures,
      id: attributes.request_id || fingerprintOf(record),
      conversationId: figures.conversationId || undefined,
      model: attributes.model || 'unknown',
      at: timeOf(record),
    };
    const [issue] = ClientRequest.safeParse(request).error?.issues ?? [];
    if (issue) faults.push(issue.path.join('.'));
    else requests.push(request);
  }
  return { requests, faults };
}

/** A retry repeats a record exactly. Two requests differ in their conversation, their times or their counts. */
function fingerprintOf({ attributes, time, observedTime }: LogRecord): string {
  const all = [time, observedTime, ...Attribute.options.map((name) => attributes[name])];
  return hash('sha256', JSON.stringify(all), 'base64url');
}

/** Codex leaves the record's own time at 0. */
function timeOf({ attributes, time, observedTime }: LogRecord): string | undefined {
  const candidates = [
    Date.parse(attributes['event.timestamp'] ?? ''),
    Number(time) / 1e6,
    Number(observedTime) / 1e6,
  ];
  const ms = candidates.find((candidate) => candidate > Date.UTC(2020) && candidate < Date.UTC(2200));
  return ms === undefined ? undefined : new Date(ms).toISOString();
}
