import { pipeline, type Readable } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';

type Headers = Record<string, string | string[] | undefined>;

/** Reads up to `maxBytes`, counted after decompression, and leaves the rest unread. */
export async function readBody(stream: Readable, headers: Headers, maxBytes: number) {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of decompressed(stream, String(headers['content-encoding']))) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  const truncated = size > maxBytes;
  const bytes = Buffer.concat(chunks).subarray(0, maxBytes);
  const charset = /charset="?([\w-]+)/i.exec(String(headers['content-type']))?.[1];
  try {
    const body = new TextDecoder(charset, { fatal: true }).decode(bytes, { stream: truncated });
    return { body, bodyEncoding: 'text', truncated } as const;
  } catch {
    return { body: bytes.toString('base64'), bodyEncoding: 'base64', truncated } as const;
  }
}

/** An answer to HEAD names its encoding and has no body, so an early end is no fault. */
function decompressed(stream: Readable, encoding: string): AsyncIterable<Buffer> {
  if (/^(?:x-)?gzip$|^deflate$/i.test(encoding)) {
    return pipeline(stream, createUnzip({ finishFlush: constants.Z_SYNC_FLUSH }), () => {});
  }
  if (encoding !== 'br') return stream;
  return pipeline(
    stream,
    createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH }),
    () => {},
  );
}
