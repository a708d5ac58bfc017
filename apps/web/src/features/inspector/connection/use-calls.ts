import {
  type CallToolResult,
  type GetPromptResult,
  type Progress,
  ProtocolError,
  type ReadResourceResult,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Arguments } from '../arguments/fields.ts';
import { type Offer, requestFor } from '../offers.ts';
import type { Session } from './session.ts';

export interface Call {
  offer: Offer;
  args: Arguments;
  /** Made because a resource changed, rather than by the person. */
  unasked?: boolean;
}

export type Answer =
  | { method: 'tools/call'; result: CallToolResult }
  | { method: 'prompts/get'; result: GetPromptResult }
  | { method: 'resources/read'; result: ReadResourceResult };

export interface Outcome {
  call: Call;
  ms: number;
  answer?: Answer;
  error?: { title: string; message: string; data?: unknown };
}

/** Makes calls by hand, and follows the latest. */
export function useCalls(session: Session, onOutcome: (outcome: Outcome) => void) {
  const latest = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<Progress>();

  const calling = useMutation({
    gcTime: 0,
    async mutationFn(call: Call): Promise<Outcome> {
      const running = new AbortController();
      const { signal } = running;
      latest.current = running;
      setProgress(undefined);
      const onprogress = (report: Progress) => latest.current === running && setProgress(report);

      const began = performance.now();
      const ending = await answerTo(session, call, { signal, onprogress }).then(
        (answer) => ({ answer, error: toolErrorIn(answer) }),
        (error: unknown) => ({ error: failureOf(error, signal) }),
      );
      return { ...ending, call, ms: performance.now() - began };
    },
    onSuccess: (outcome) => outcome.call.unasked ?? onOutcome(outcome),
  });

  return { calling, progress, cancel: () => latest.current?.abort() };
}

async function answerTo(session: Session, { offer, args }: Call, options: RequestOptions): Promise<Answer> {
  const { method, params } = requestFor(offer, args);
  const send = async <M extends Answer['method']>(asked: M) => ({
    method: asked,
    result: await session.request(offer.server, asked, params, options),
  });
  if (method === 'tools/call') return send(method);
  return method === 'prompts/get' ? send(method) : send(method);
}

function toolErrorIn({ method, result }: Answer): Outcome['error'] {
  if (method !== 'tools/call' || !result.isError) return undefined;
  const message = result.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
  return { title: 'Failed', message: message || 'The tool failed, and did not say why.' };
}

function failureOf(error: unknown, signal: AbortSignal): Outcome['error'] {
  const caveat = 'A write may still have been made.';
  if (signal.aborted) return { title: 'Cancelled', message: `You cancelled the call. ${caveat}` };
  if (error instanceof ProtocolError)
    return { title: `Failed: ${error.code}`, message: error.message, data: error.data };
  const reason = error instanceof Error ? error.message : String(error);
  return { title: 'Failed', message: `No answer came (${reason}). ${caveat}` };
}
