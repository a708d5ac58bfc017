import { shortened, ToolError } from '@tutti/core';
import { messageOf } from '@tutti/store';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import { jsonIn } from '../secrets.ts';
import { AT_LENGTH_LIMIT, cutShort, LISTING_PATIENCE_MS, type Message, type Provider } from './model.ts';

const Models = z.object({ data: z.array(z.object({ id: z.string() })) });

const CallPiece = z.object({
  index: z.int().default(0),
  function: z.object({ name: z.string().nullish(), arguments: z.string().nullish() }).optional(),
});

const Chunk = z.object({
  error: z.object({ message: z.string() }).optional(),
  choices: z
    .array(
      z.object({
        finish_reason: z.string().nullish(),
        delta: z
          .object({ content: z.string().nullish(), tool_calls: z.array(CallPiece).nullish() })
          .optional(),
      }),
    )
    .default([]),
});

/** The chat completions API, as llama.cpp, vLLM, LM Studio and hosted services offer it. */
export function openAiCompatible(
  url: string,
  apiKey: string | undefined,
  configured: string | undefined,
): Provider {
  async function send(path: string, signal: AbortSignal, body?: object): Promise<Response> {
    const response = await fetch(`${url.replace(/\/$/, '')}${path}`, {
      signal,
      headers: { 'Content-Type': 'application/json', ...(apiKey && { Authorization: `Bearer ${apiKey}` }) },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    }).catch(() => {
      throw new ToolError(
        'unavailable',
        `Nothing answers at ${url}. Start the model's server, or correct assistant.url in the config.`,
      );
    });
    if (response.ok) return response;
    // A refusal of a key may quote it.
    const reason =
      response.status === 401
        ? 'Set the variable that assistant.apiKeyEnv names to its key.'
        : shortened(await response.text(), 300);
    throw new ToolError('unavailable', `${url} answered with HTTP ${response.status}. ${reason}`);
  }

  return {
    howToGetOne: `Load one at ${url}, or name it in the config's assistant.model.`,

    async models() {
      // Not every endpoint lists its models, and none says which of them call tools.
      if (configured) return [{ name: configured, canCallTools: true }];
      const listed = Models.safeParse(
        await (await send('/models', AbortSignal.timeout(LISTING_PATIENCE_MS))).json().catch(() => null),
      );
      return listed.data?.data.map(({ id }) => ({ name: id, canCallTools: true })) ?? [];
    },

    async *chat({ model, messages, tools, signal }) {
      const { body } = await send('/chat/completions', signal, {
        model,
        stream: true,
        messages: messages.map(toOpenAi),
        tools: tools.map((tool) => ({ type: 'function', function: tool })),
      });

      const calls = new Map<number, { name: string; json: string }>();
      let isWhole = false;
      try {
        for await (const { data } of body
          ?.pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream()) ?? []) {
          isWhole ||= data === '[DONE]';
          if (data === '[DONE]') break;
          const { error, choices } = Chunk.parse(JSON.parse(data));
          if (error) throw new Error(error.message);
          const { delta: { content, tool_calls } = {}, finish_reason } = choices[0] ?? {};
          yield { text: content ?? '' };
          if (finish_reason === 'length') throw new Error(AT_LENGTH_LIMIT);
          if (finish_reason === 'content_filter') throw new Error("the service's content filter stopped it");
          isWhole ||= Boolean(finish_reason);
          for (const { index, function: piece } of tool_calls ?? []) {
            const { name = '', json = '' } = calls.get(index) ?? {};
            calls.set(index, { name: piece?.name || name, json: json + (piece?.arguments ?? '') });
          }
        }
        if (!isWhole) throw new Error('the connection ended before it did');
      } catch (error) {
        throw cutShort(shortened(messageOf(error), 300).replace(/\.$/, ''));
      }
      // Arguments that are not JSON go on as text, to be refused like any other wrong ones.
      for (const { name, json } of calls.values()) yield { call: { name, arguments: jsonIn(json || '{}') } };
    },
  };
}

function toOpenAi(message: Message): object {
  const { role, content } = message;
  if (message.role === 'tool') return { role, content, tool_call_id: message.call.id };
  if (message.role !== 'assistant' || message.calls.length === 0) return { role, content };
  const tool_calls = message.calls.map(({ id, name, arguments: args }) => ({
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(typeof args === 'object' ? args : {}) },
  }));
  return { role, content, tool_calls };
}
