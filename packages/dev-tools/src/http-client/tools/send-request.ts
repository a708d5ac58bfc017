import { defineTool } from '@tutti/core';
import { z } from 'zod';
import { requestFields, requestOf, SECRET_FIELDS } from '../request.ts';
import { settings } from '../settings.ts';

export const ResponseHeaders = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export const Response = z.object({
  status: z.int(),
  statusText: z.string(),
  url: z.string().describe('After redirects.'),
  redirects: z.int(),
  headers: z
    .union([ResponseHeaders, z.string()])
    .describe(
      'Headers, body and URL are never stored, so a repeated idempotencyKey gets them as "[hidden]".',
    ),
  body: z.string(),
  bodyEncoding: z.enum(['text', 'base64']),
  truncated: z.boolean().describe('Whether the body went on past maxBodyBytes.'),
  durationMs: z.number(),
});

export const sendRequest = defineTool({
  name: 'send-request',
  description:
    "Send an HTTP request. Any status is a result, not an error. Loopback, private and link-local addresses are refused unless the config's http.allow lists them.",
  effect: 'changes',
  annotations: { openWorldHint: true },
  secrets: SECRET_FIELDS,
  input: z.strictObject({
    ...requestFields,
    timeoutMs: z
      .int()
      .min(1)
      .max(120_000)
      .default(30_000)
      .describe('For all of it, redirects and body included.'),
    maxBodyBytes: z.int().min(0).max(5_000_000).default(20_000),
    followRedirects: z.boolean().default(true),
  }),
  output: Response,
  async run({ timeoutMs, maxBodyBytes, followRedirects, ...input }, { host, signal }) {
    const request = requestOf(input);
    const { exchange } = await import('../exchange.ts');
    return exchange(request, { ...settings.of(host).http, timeoutMs, maxBodyBytes, followRedirects, signal });
  },
});
