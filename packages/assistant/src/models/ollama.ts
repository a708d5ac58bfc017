import { ToolError } from '@tutti/core';
import { messageOf } from '@tutti/store';
import { Ollama, type Message as OllamaMessage } from 'ollama';
import { z } from 'zod';
import { boundedFetch } from './bounded-fetch.ts';
import { AT_LENGTH_LIMIT, cutShort, LISTING_PATIENCE_MS, type Message, type Provider } from './model.ts';

const DEFAULT_HOST = 'http://127.0.0.1:11434';

const Shown = z.object({
  capabilities: z.array(z.string()).optional(),
  model_info: z.record(z.string(), z.unknown()).default({}),
});
const Arguments = z.record(z.string(), z.unknown()).catch({});

/** Ollama's own API, and not its OpenAI-compatible one: only this takes the size of the context. */
export function ollama(host = DEFAULT_HOST): Provider {
  const client = (signal: AbortSignal) =>
    new Ollama({ host, fetch: (input, init) => boundedFetch(input, { ...init, signal }) });

  function explain(error: unknown): ToolError {
    if (error instanceof TypeError || error instanceof DOMException) {
      const fix =
        'Install it from ollama.com and start it with "ollama serve". If it runs elsewhere, set OLLAMA_HOST and restart Tutti.';
      return new ToolError('unavailable', `Ollama does not answer at ${host}. ${fix}`);
    }
    return new ToolError('unavailable', `Ollama failed: ${messageOf(error)}`);
  }

  return {
    howToGetOne: 'Get one that can with "ollama pull qwen3".',

    async models() {
      const api = client(AbortSignal.timeout(LISTING_PATIENCE_MS));
      const describe = async ({ name }: { name: string }) => {
        // A damaged model, or a cloud model while offline, cannot be shown, and must not hide the others.
        const shown = Shown.safeParse(await api.show({ model: name }).catch(() => null)).data;
        if (!shown) return [];
        const { capabilities, model_info } = shown;
        const [, length] = Object.entries(model_info).find(([key]) => key.endsWith('.context_length')) ?? [];
        // An Ollama too old to list capabilities refuses the chat itself, and says why.
        return {
          name,
          canCallTools: capabilities?.includes('tools') ?? true,
          contextTokens: z.int().safeParse(length).data,
        };
      };
      try {
        return (await Promise.all((await api.list()).models.map(describe))).flat();
      } catch (error) {
        throw explain(error);
      }
    },

    async *chat({ model, messages, tools, contextTokens, signal }) {
      let hasBegun = false;
      try {
        const reply = await client(signal).chat({
          model,
          stream: true,
          messages: messages.map(toOllama),
          tools: tools.map((tool) => ({ type: 'function', function: tool })),
          // Left out, this may be 4,096, past which Ollama drops messages without a word.
          options: { num_ctx: contextTokens },
        });
        for await (const { message, done_reason } of reply) {
          hasBegun = true;
          if (message.thinking) yield { reasoning: message.thinking };
          yield { text: message.content };
          if (done_reason === 'length') throw new Error(AT_LENGTH_LIMIT);
          for (const call of message.tool_calls ?? []) yield { call: call.function };
        }
      } catch (error) {
        throw hasBegun ? cutShort(messageOf(error).replace(/\.$/, '')) : explain(error);
      }
    },
  };
}

function toOllama(message: Message): OllamaMessage {
  const { role, content } = message;
  if (message.role === 'tool') return { role, content, tool_name: message.call.name };
  if (message.role !== 'assistant') return { role, content };
  const tool_calls = message.calls.map((call) => ({
    function: { name: call.name, arguments: Arguments.parse(call.arguments) },
  }));
  return { role, content, thinking: message.reasoning, ...(tool_calls.length > 0 && { tool_calls }) };
}
