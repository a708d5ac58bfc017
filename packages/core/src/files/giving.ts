import { buffer } from 'node:stream/consumers';
import { setImmediate as giveWay } from 'node:timers/promises';
import type { Database } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { type Files, MOST_INLINE_MEGABYTES, type StoredFile } from '../declare/files.ts';
import type { Call } from '../dispatch/call.ts';
import { PLAIN_TEXT, wholeCharacters } from './mime-type.ts';
import { CHUNK_BYTES, CHUNKS_AT_ONCE, fileTables } from './tables.ts';

/** So that a part fits a model's context. */
const TEXT_PART_BYTES = 20_000;

export async function giveFile(
  { kernel, request }: Call,
  fileId: string,
  offset = 0,
): ReturnType<Files['give']> {
  const { db } = kernel.store;
  const files = fileTables(db).selectFrom('files').select(['fileId', 'name', 'mimeType', 'size']);
  const file = await files.where('fileId', '=', fileId).executeTakeFirstOrThrow();
  if (request.onFile) {
    request.onFile(file, bytesOf(db, file));
    return file;
  }

  if (file.mimeType === PLAIN_TEXT) {
    const end = offset + TEXT_PART_BYTES;
    const part = await buffer(bytesOf(db, file, offset, end));
    if (end >= file.size) return { ...file, text: part.toString() };
    const text = wholeCharacters(part);
    return { ...file, text, nextOffset: Math.min(end, offset + Buffer.byteLength(text)) };
  }
  if (file.size <= MOST_INLINE_MEGABYTES * 2 ** 20)
    return { ...file, base64: (await buffer(bytesOf(db, file))).toString('base64') };
  throw new ToolError('too_large', `${file.name} is too large: a tool gives ${MOST_INLINE_MEGABYTES} MB.`, {
    advice: 'Download it from its url, with your key.',
  });
}

async function* bytesOf(
  db: Database,
  { fileId, size }: StoredFile,
  start = 0,
  end = size,
): AsyncGenerator<Buffer> {
  const chunks = fileTables(db).selectFrom('file_chunks').selectAll().where('fileId', '=', fileId);
  const last = Math.ceil(Math.min(end, size) / CHUNK_BYTES) - 1;
  for (let first = Math.floor(start / CHUNK_BYTES); first <= last; first += CHUNKS_AT_ONCE) {
    const through = Math.min(first + CHUNKS_AT_ONCE - 1, last);
    const some = chunks.where((eb) => eb.between('position', first, through)).orderBy('position');
    for (const { position, base64 } of await some.execute()) {
      const at = position * CHUNK_BYTES;
      yield Buffer.from(base64, 'base64').subarray(Math.max(start - at, 0), end - at);
    }
    await giveWay();
  }
}
