import { shortened } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';
import { z } from 'zod';

const PATIENCE_S = 15;

export const Target = z.object({ url: z.string(), secret: z.string() });

export interface Failure {
  /** It never holds the URL, which may be a credential. */
  error: string;
  kind: 'refused' | 'hangs' | 'gone';
}

/** Posts a message, signed as Standard Webhooks says. Gives nothing if the receiver took it. */
export async function post(
  { url, secret }: z.infer<typeof Target>,
  { id, at, content }: { id: string; at: Date; content: object },
  stop: AbortSignal,
): Promise<Failure | undefined> {
  const { Webhook } = await import('standardwebhooks');
  const body = JSON.stringify(content);
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Tutti',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1_000)),
    'webhook-signature': new Webhook(secret).sign(id, at, body),
  };
  const overdue = AbortSignal.timeout(PATIENCE_S * 1_000);
  const signal = AbortSignal.any([stop, overdue]);
  try {
    const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    if (response.ok) {
      await response.body?.cancel();
      return undefined;
    }
    const error = [`The receiver answered ${response.status}`, await openingOf(response)].filter(Boolean);
    return { error: error.join(': '), kind: response.status === 410 ? 'gone' : 'refused' };
  } catch (error) {
    stop.throwIfAborted();
    if (overdue.aborted) return { error: `The receiver did not answer in ${PATIENCE_S} s`, kind: 'hangs' };
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    return { error: `The receiver cannot be reached: ${codeOf(cause) || messageOf(cause)}`, kind: 'refused' };
  }
}

/** Slack names the cause in a word or two. The rest of a long answer is never read. */
async function openingOf({ body }: Response): Promise<string> {
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? [])
    return shortened(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), 200);
  return '';
}
