import { MARKER } from './marker.ts';

// Log records as the three clients send them, with something private in each place that can hold it.

const valueOf = (value) => {
  if (typeof value === 'string') return { stringValue: value };
  return Number.isInteger(value) ? { intValue: value } : { doubleValue: value };
};
const attributesOf = (attributes) =>
  Object.entries(attributes).map(([key, value]) => ({ key, value: valueOf(value) }));

export const record = (attributes) => ({
  timeUnixNano: '0',
  body: { stringValue: `A body with ${MARKER}` },
  attributes: attributesOf({ 'event.timestamp': new Date().toISOString(), prompt: MARKER, ...attributes }),
});

export const batchOf = (...logRecords) => ({
  resourceLogs: [
    {
      resource: { attributes: attributesOf({ 'process.command_args': MARKER }) },
      scopeLogs: [{ logRecords }],
    },
  ],
});

export const ofClaudeCode = (session: string, requestId: string, more = {}) =>
  record({
    'event.name': 'api_request',
    'session.id': session,
    request_id: requestId,
    model: 'claude-sonnet-4-5',
    input_tokens: 1_000,
    cache_read_tokens: 20_000,
    cache_creation_tokens: 30,
    output_tokens: 500,
    cost_usd: 0.004,
    ...more,
  });

export const ofCodex = (conversation: string, more = {}) =>
  record({
    'event.name': 'codex.sse_event',
    'event.kind': 'response.completed',
    'conversation.id': conversation,
    model: 'gpt-5',
    input_token_count: '21000',
    cached_token_count: '20000',
    output_token_count: '500',
    reasoning_token_count: '100',
    ...more,
  });

export const ofGemini = (session: string, more = {}) =>
  record({
    'event.name': 'gemini_cli.api_response',
    'session.id': session,
    model: 'gemini-2.5-pro',
    input_token_count: 21_000,
    cached_content_token_count: 20_000,
    output_token_count: 400,
    thoughts_token_count: 100,
    response_text: MARKER,
    ...more,
  });
