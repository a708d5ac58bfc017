import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Every request is 21,000 tokens in, 20,000 of them cached, and 500 out, 100 of them reasoning. */
export const TOKENS = { input: 1_000, cachedInput: 20_000, cacheWrite: 0, output: 500 };

/**
 * Speaks the APIs of Anthropic, OpenAI and Google. `script` is a generator of the model's moves:
 * `{ tutti, args }` calls one of Tutti's tools, and `{ shell }` runs a command. Each `yield` gives the
 * next request as text. Once it has ended, the model says that it is done.
 */
export async function startModel(script) {
  const moves = script();
  let requests = 0;
  let failure;
  const collected: unknown[] = [];
  async function serve(request, response) {
    const body = Object(await json(request).catch(() => ({})));
    const dialect = DIALECTS.find(({ path }) => path.test(request.url ?? ''));
    if (request.url === '/v1/metrics') collected.push(request.headers.authorization);
    if (!dialect) return void response.writeHead(404).end('{}');

    const id = ++requests;
    const next =
      body.tools?.length > 0 &&
      (await moves.next(JSON.stringify(body)).catch((error) => void (failure = error)));
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Request-Id': `req_${id}` });
    for (const event of dialect.answer(next?.value, id, body))
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  }
  const server = createServer((request, response) => void serve(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    if (failure) throw failure;
  });
  return {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    /** It also stands in for a user's own collector of metrics. These are the keys that it was sent. */
    collected,
    /** How many requests it has had. */
    requests: () => requests,
  };
}

function anthropic(move, id, { model }) {
  const usage = { input_tokens: 1_000, cache_read_input_tokens: 20_000, cache_creation_input_tokens: 0 };
  const name = move?.shell ? 'Bash' : `mcp__tutti__${move?.tutti}`;
  const input = JSON.stringify(move?.shell ? { command: move.shell } : move?.args);
  const [block, delta] = move
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name, input: {} },
        { type: 'input_json_delta', partial_json: input },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'Done.' },
      ];
  return [
    {
      type: 'message_start',
      message: {
        id: `msg_${id}`,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        usage: { ...usage, output_tokens: 1 },
      },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: move ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: 500 },
    },
    { type: 'message_stop' },
  ];
}

function openAi(move, id) {
  const call = move?.shell
    ? { name: 'exec_command', arguments: JSON.stringify({ cmd: move.shell, login: false }) }
    : {
        namespace: 'mcp__tutti',
        name: move?.tutti.replaceAll('-', '_'),
        arguments: JSON.stringify(move?.args),
      };
  const item = move
    ? { type: 'function_call', call_id: `call_${id}`, ...call }
    : {
        type: 'message',
        role: 'assistant',
        id: `msg_${id}`,
        content: [{ type: 'output_text', text: 'Done.' }],
      };
  const usage = {
    input_tokens: 21_000,
    input_tokens_details: { cached_tokens: 20_000 },
    output_tokens: 500,
    output_tokens_details: { reasoning_tokens: 100 },
    total_tokens: 21_500,
  };
  return [
    { type: 'response.created', response: { id: `resp_${id}` } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: `resp_${id}`, usage } },
  ];
}

function google(move, id) {
  const functionCall = move?.shell
    ? { name: 'run_shell_command', args: { command: move.shell } }
    : { name: `mcp_tutti_${move?.tutti}`, args: move?.args };
  const content = { role: 'model', parts: [move ? { functionCall } : { text: 'Done.' }] };
  const usageMetadata = {
    promptTokenCount: 21_000,
    cachedContentTokenCount: 20_000,
    candidatesTokenCount: 400,
    thoughtsTokenCount: 100,
    totalTokenCount: 21_500,
  };
  return [{ responseId: `resp_${id}`, candidates: [{ content, finishReason: 'STOP' }], usageMetadata }];
}

const DIALECTS: {
  path: RegExp;
  answer: (move, id, body) => { type?: string; [field: string]: unknown }[];
}[] = [
  { path: /^\/v1\/messages(\?|$)/, answer: anthropic },
  { path: /^\/v1\/responses$/, answer: openAi },
  { path: /:streamGenerateContent/, answer: google },
];
