import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { shortened, ToolError } from '@tutti/core';
import { messageOf } from '@tutti/store';
import { z } from 'zod';
import { jsonIn } from '../secrets.ts';
import { boundedFetch } from './bounded-fetch.ts';
import {
  AT_LENGTH_LIMIT,
  cutShort,
  LISTING_PATIENCE_MS,
  type Message,
  type Part,
  type Provider,
} from './model.ts';

type ChatModel = ReturnType<ReturnType<typeof createOpenAICompatible>['chatModel']>;
type Prompt = Parameters<ChatModel['doStream']>[0]['prompt'];
type Streamed =
  Awaited<ReturnType<ChatModel['doStream']>>['stream'] extends ReadableStream<infer Piece> ? Piece : never;

const NAME = 'endpoint';

const Models = z.object({ data: z.array(z.object({ id: z.string() })) });
const Signed = z.object({ [NAME]: z.object({ thoughtSignature: z.string() }) });
/** Those who send this field demand it back. Those who call it `reasoning` refuse it. */
const Reasoning = z.object({
  choices: z.tuple([z.object({ delta: z.object({ reasoning_content: z.string() }) })]),
});

/** The chat completions API, as llama.cpp, vLLM, LM Studio and hosted services offer it. */
export function openAiCompatible(
  url: string,
  apiKey: string | undefined,
  configured: string | undefined,
): Provider {
  const send: typeof fetch = async (input, init) => {
    const response = await boundedFetch(input, init).catch(() => {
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
  };
  const headers: Record<string, string> = apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
  const endpoint = createOpenAICompatible({ name: NAME, baseURL: url, headers, fetch: send });

  return {
    howToGetOne: `Load one at ${url}, or name it in the config's assistant.model.`,

    async models() {
      // Not every endpoint lists its models, and none says which of them call tools.
      if (configured) return [{ name: configured, canCallTools: true }];
      const signal = AbortSignal.timeout(LISTING_PATIENCE_MS);
      const answer = await send(`${url.replace(/\/$/, '')}/models`, { headers, signal });
      const listed = Models.safeParse(await answer.json().catch(() => null));
      return listed.data?.data.map(({ id }) => ({ name: id, canCallTools: true })) ?? [];
    },

    async *chat({ model, messages, tools, signal }) {
      const { stream } = await endpoint.chatModel(model).doStream({
        prompt: messages.map(toPrompt),
        tools: tools.map(({ parameters, ...tool }) => ({
          type: 'function',
          ...tool,
          inputSchema: parameters,
        })),
        abortSignal: signal,
        includeRawChunks: true,
      });
      try {
        for await (const piece of stream) yield partOf(piece);
      } catch (error) {
        throw cutShort(shortened(messageOf(error), 300).replace(/\.$/, ''));
      }
    },
  };
}

function partOf(piece: Streamed): Part {
  switch (piece.type) {
    case 'text-delta':
      return { text: piece.delta };
    case 'raw':
      return {
        reasoning: Reasoning.safeParse(piece.rawValue).data?.choices[0].delta.reasoning_content ?? '',
      };
    case 'tool-call': {
      const signature = Signed.safeParse(piece.providerMetadata).data?.[NAME].thoughtSignature;
      // Arguments that are not JSON go on as text, to be refused like any other wrong ones.
      return {
        call: {
          id: piece.toolCallId,
          name: piece.toolName,
          arguments: jsonIn(piece.input || '{}'),
          signature,
        },
      };
    }
    case 'error':
      throw new Error(
        z.object({ message: z.string() }).safeParse(piece.error).data?.message ?? String(piece.error),
      );
    case 'finish':
      if (piece.finishReason.unified === 'length') throw new Error(AT_LENGTH_LIMIT);
      if (piece.finishReason.raw === 'content_filter')
        throw new Error("the service's content filter stopped it");
      return { text: '' };
    default:
      return { text: '' };
  }
}

function toPrompt(message: Message): Prompt[number] {
  const { role, content } = message;
  const text = { type: 'text', text: content } as const;
  if (message.role === 'tool') {
    const { id: toolCallId, name: toolName } = message.call;
    return {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value: content } }],
    };
  }
  if (message.role !== 'assistant')
    return role === 'system' ? { role, content } : { role: 'user', content: [text] };

  const calls = message.calls.map(({ id, name, arguments: args, signature }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: name,
    input: typeof args === 'object' ? args : {},
    providerOptions: { google: { thoughtSignature: signature } },
  }));
  return {
    role: 'assistant',
    content: [{ type: 'reasoning', text: message.reasoning ?? '' }, text, ...calls],
  };
}
