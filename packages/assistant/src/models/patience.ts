import { counted, ToolError } from '@tutti/core';
import type { ChatRequest, Part, Provider } from './model.ts';

/** A model's reply, given up on once the model has been silent for this long. */
export async function* patiently(
  provider: Provider,
  request: ChatRequest,
  seconds: number,
): AsyncIterable<Part> {
  const silence = new AbortController();
  using timer = setTimeout(() => silence.abort(), seconds * 1_000);
  try {
    for await (const part of provider.chat({
      ...request,
      signal: AbortSignal.any([request.signal, silence.signal]),
    })) {
      timer.refresh();
      yield part;
    }
  } catch (error) {
    if (!silence.signal.aborted) throw error;
    throw new ToolError(
      'timeout',
      `The model has sent nothing for ${counted(seconds, 'second')}, so it was stopped. Say it again, or choose another model. For a slow one, raise assistant.timeoutSeconds in the config.`,
    );
  } finally {
    silence.abort();
  }
}
