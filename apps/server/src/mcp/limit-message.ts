import { tooLarge } from '@tutti/core';
import { z } from 'zod';

export const MOST_KILOBYTES = 64;
const LONGEST_BATCH = 100;

const Asking = z.object({ id: z.unknown(), method: z.unknown(), params: z.unknown() }).partial();

/**
 * Only arguments and answers to questions may be large. The rest of a message, such as a client's name or
 * a resource's URI, may be kept for as long as the session lasts, or quoted in a refusal.
 */
export function limitMessage(body: unknown): void {
  const messages: unknown[] = Array.isArray(body) ? body : [body];
  if (messages.length > LONGEST_BATCH) throw tooLarge('The batch', `${LONGEST_BATCH} messages`);
  for (const message of messages) {
    const { params, ...rest } = Asking.safeParse(message).data ?? {};
    const kept = typeof params === 'object' ? { ...params, arguments: null, inputResponses: null } : params;
    if (Buffer.byteLength(JSON.stringify([rest, kept])) > MOST_KILOBYTES * 2 ** 10)
      throw tooLarge('The MCP message, apart from its arguments,', `${MOST_KILOBYTES} kB`);
  }
}
