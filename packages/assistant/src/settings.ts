import { z } from 'zod';

/** The config's `assistant`. */
export const AssistantSettings = z
  .strictObject({
    provider: z.enum(['ollama', 'openai-compatible']).default('ollama'),
    /** By default `OLLAMA_HOST`. For an OpenAI-compatible endpoint it usually ends in `/v1`. */
    url: z.url({ protocol: /^https?$/, error: 'must be a URL, such as http://127.0.0.1:8080/v1' }).optional(),
    /** The variable that holds the endpoint's key. */
    apiKeyEnv: z.string().min(1).optional(),
    /** The model to use unless a person picks another. By default the first that can call tools. */
    model: z.string().min(1).optional(),
    contextTokens: z.int().min(4_096).max(1_000_000).default(16_384),
    /** How long a model may be silent. Node's own limit on a quiet response is five minutes. */
    timeoutSeconds: z.number().positive().max(290).default(120),
    /** How many tool calls one message may lead to. */
    maxSteps: z.int().min(1).max(100).default(15),
  })
  .refine(({ provider, url }) => provider === 'ollama' || url, {
    path: ['url'],
    error: 'is required for this provider',
  })
  .prefault({});
export type AssistantSettings = z.infer<typeof AssistantSettings>;
