import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * Stands in for Ollama, and under /v1 for an OpenAI-compatible server, in their documented wire formats.
 * It gives the replies in `script` in turn. A reply is a list of parts, or a function from the request
 * to one. A part is text, `{ call, with }`, `{ thinks }`, `{ delta }` as it is to be sent, `{ error }`, `{ ends }` with the reason why the reply
 * ends there or null for none, or a promise to wait for.
 */
export async function startScriptedModel({ models = { 'qwen3:latest': ['completion', 'tools'] } } = {}) {
  const script = [];
  const requests = [];

  async function play(body, write) {
    requests.push(body);
    const reply = script.shift() ?? [{ error: 'the script has ended' }];
    for (const part of typeof reply === 'function' ? reply(body) : reply) {
      if (part instanceof Promise) await part;
      else write(part);
    }
  }

  const routes = {
    '/api/tags': () => ({ models: Object.keys(models).map((name) => ({ name, model: name })) }),
    '/api/show'({ model }, response) {
      if (models[model])
        return { capabilities: models[model], model_info: { 'qwen3.context_length': 40_960 } };
      response.writeHead(500, { 'Content-Type': 'application/json' });
      return { error: 'invalid file magic' };
    },
    '/v1/models': () => ({
      object: 'list',
      data: Object.keys(models).map((id) => ({ id, object: 'model' })),
    }),

    async '/api/chat'(body, response) {
      response.setHeader('Content-Type', 'application/x-ndjson');
      const line = (chunk) => response.write(`${JSON.stringify(chunk)}\n`);
      const message = (fields, done = false) =>
        line({ model: body.model, message: { role: 'assistant', content: '', ...fields }, done });
      await play(body, (part) => {
        if (part.error) line(part);
        else if (part.thinks) message({ thinking: part.thinks });
        else if (part.ends === null) response.end();
        else if (part.ends)
          line({ message: { role: 'assistant', content: '' }, done: true, done_reason: part.ends });
        else
          message(
            part.call
              ? { tool_calls: [{ function: { name: part.call, arguments: part.with } }] }
              : { content: part },
          );
      });
      message({}, true);
    },

    async '/v1/chat/completions'(body, response, request) {
      response.setHeader('Content-Type', 'text/event-stream');
      const delta = (fields) =>
        response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta: fields }] })}\n\n`);
      let [index, ends] = [0, undefined];
      await play({ ...body, authorization: request.headers.authorization }, (part) => {
        if (part.ends === null) return response.end();
        if (part.ends) return (ends = part.ends);
        if (part.delta ?? part.thinks) return delta(part.delta ?? { reasoning_content: part.thinks });
        if (!part.call) return delta({ content: part });
        const text = typeof part.with === 'string' ? part.with : JSON.stringify(part.with);
        delta({
          tool_calls: [
            { index, id: `call_${index}`, type: 'function', function: { name: part.call, arguments: '' } },
          ],
        });
        for (const piece of [text.slice(0, 5), text.slice(5)])
          delta({ tool_calls: [{ index, function: { arguments: piece } }] });
        return index++;
      });
      const last = { index: 0, delta: {}, finish_reason: ends ?? (index > 0 ? 'tool_calls' : 'stop') };
      response.write(`data: ${JSON.stringify({ choices: [last] })}\n\n`);
      response.write('data: [DONE]\n\n');
    },
  };

  const server = createServer((request, response) => {
    // A reply that was cut off has ended before its route has.
    response.on('error', () => {});
    const answer = async () => {
      const body = request.method === 'POST' ? await json(request) : {};
      response.end(JSON.stringify(await routes[request.url](body, response, request)));
    };
    void answer();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    models,
    script,
    requests,
    close,
    [Symbol.dispose]: close,
  };
}
