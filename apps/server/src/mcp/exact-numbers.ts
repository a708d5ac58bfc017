import type { Writable } from 'node:stream';
import { NUMBER_MARK, unmarkNumbers } from '@tutti/core';

const MARK_BYTES = Buffer.from(NUMBER_MARK);

const unmarking: ProxyHandler<never> = {
  apply: (write, output, [chunk, ...rest]: unknown[]): unknown =>
    Reflect.apply(write, output, [unmarked(chunk), ...rest]),
};

/** Has marked numbers leave as they came, whichever of the SDK's transports writes them. Each writes a message at a time. */
export function writeExactNumbers(output: Writable): void {
  output.write = new Proxy<Writable['write']>(output.write.bind(output), unmarking);
  output.end = new Proxy<Writable['end']>(output.end.bind(output), unmarking);
}

function unmarked(chunk: unknown): unknown {
  if (typeof chunk === 'string') return chunk.includes(NUMBER_MARK) ? atSameLength(chunk) : chunk;
  if (!(chunk instanceof Uint8Array)) return chunk;
  const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
  return bytes.includes(MARK_BYTES) ? atSameLength(bytes.toString()) : chunk;
}

/** Its `Content-Length` may have been sent, so spaces after the JSON make up for the marks. */
function atSameLength(marked: string): string {
  const text = unmarkNumbers(marked);
  const end = text.trimEnd().length;
  return (
    text.slice(0, end) + ' '.repeat(Buffer.byteLength(marked) - Buffer.byteLength(text)) + text.slice(end)
  );
}
