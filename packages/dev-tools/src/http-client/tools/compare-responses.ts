import { defineTool, NextCursor, pageToFit, paging } from '@tutti/core';
import { z } from 'zod';
import { workers } from '../../shared/workers.ts';
import { Response, ResponseHeaders } from './send-request.ts';

const inWorker = workers.functionsOf<typeof import('../in-worker.ts')>('http-client');

const Given = z
  .strictObject({ ...Response.shape, headers: ResponseHeaders, body: z.unknown().describe('Text, or JSON.') })
  .partial()
  .refine(
    ({ status, headers, body }) => [status, headers, body].some((part) => part !== undefined),
    'must be a response, with a status, headers or a body',
  )
  .describe('A response, as send-request gives it.');
export type Given = z.infer<typeof Given>;

export const compareResponses = defineTool({
  name: 'compare-responses',
  description:
    'Compare two responses by status, headers and body. JSON is compared by structure, so key order and spacing do not count; nor do headers that always change, such as Date.',
  effect: 'reads',
  role: 'member',
  secrets: ['first', 'second'],
  input: z.strictObject({ first: Given, second: Given, ...paging(100) }),
  output: z.object({
    identical: z.boolean(),
    differences: z.array(
      z.object({
        path: z.string().describe('Such as body.items[0].price.'),
        change: z.enum(['added', 'removed', 'changed', 'retyped']),
        first: z.unknown().optional(),
        second: z.unknown().optional(),
      }),
    ),
    total: z.int(),
    nextCursor: NextCursor,
  }),
  async run({ first, second, ...page }, ctx) {
    if (first.truncated || second.truncated) {
      ctx.degrade(
        'A body was cut short, so only its start is compared. Send again with a higher maxBodyBytes.',
      );
    }
    const all = await inWorker(ctx, 'differences', { first, second });
    const { items, nextCursor } = pageToFit(all, page);
    return { identical: all.length === 0, differences: items, total: all.length, nextCursor };
  },
});
