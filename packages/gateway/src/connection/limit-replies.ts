import { ProtocolErrorCode } from '@modelcontextprotocol/client';
import {
  checkJson,
  idIn,
  type JsonLimits,
  type Line,
  LineSplitter,
  markNumbers,
  refusalOf,
  tooLarge,
  unmarkNumbers,
} from '@tutti/core';

const LIMITS: JsonLimits = { megabytes: 32, deepest: 500, mostValues: 1_000_000 };
const WHAT = "The outside server's message";
const DATA = 'data:';

export const MOST_REPLY_BYTES = LIMITS.megabytes * 2 ** 20;

/** A line of JSON-RPC as text. One past a limit becomes an error, so that its call fails and the connection lasts. */
export function withinLimits(line: Line): string {
  const refusal = refusalOf(line, LIMITS, WHAT);
  if (!refusal) return line.bytes.toString();
  const id = idIn(line);
  // The server's own requests are numbered apart from Tutti's.
  if (id === undefined || /^[^{]*\{[^{]*"method"/.test(line.bytes.toString('utf8', 0, 200)))
    return refusal.message;
  const error = { code: ProtocolErrorCode.InternalError, message: refusal.message };
  return JSON.stringify({ jsonrpc: '2.0', id, error });
}

/** `fetch` with the same limits on a reply, or on each event of one that is a stream. Long numbers pass both ways. */
export async function fetchWithinLimits(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(
    url,
    typeof init?.body === 'string' ? { ...init, body: unmarkNumbers(init.body) } : init,
  );
  if (!response.body) return response;
  const isStream = response.headers.get('content-type')?.toLowerCase().includes('text/event-stream');
  const limited = new Response(response.body.pipeThrough(isStream ? limitEvents() : limitBody()), response);
  return Object.defineProperties(limited, {
    url: { value: response.url },
    redirected: { value: response.redirected },
  });
}

function limitBody(): TransformStream<Uint8Array, Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  return new TransformStream({
    transform(chunk) {
      if ((length += chunk.length) > MOST_REPLY_BYTES) throw tooLarge(WHAT, `${LIMITS.megabytes} MB`);
      parts.push(chunk);
    },
    flush(output) {
      const body = Buffer.concat(parts);
      checkJson(body, LIMITS, WHAT);
      const text = body.toString();
      const marked = markNumbers(text, 'message');
      output.enqueue(marked === text ? body : Buffer.from(marked));
    },
  });
}

function limitEvents(): TransformStream<Uint8Array, Uint8Array> {
  const lines = new LineSplitter(MOST_REPLY_BYTES);
  let data = '';
  return new TransformStream({
    transform(chunk, output) {
      for (const { bytes, end } of lines.push(chunk)) {
        const isData = bytes.toString('utf8', 0, DATA.length) === DATA;
        // An event may have any number of lines, and a blank one ends it.
        if (isData) data += `${DATA}${withinLimits({ bytes: bytes.subarray(DATA.length), end })}\n`;
        else if (bytes.toString() === '' || bytes.toString() === '\r') {
          output.enqueue(Buffer.from(`${markNumbers(data, 'message')}\n`));
          data = '';
        } else output.enqueue(Buffer.from(`${bytes.toString()}\n`));
        if (data.length > MOST_REPLY_BYTES) throw tooLarge(WHAT, `${LIMITS.megabytes} MB`);
      }
    },
  });
}
