import { randomUUID } from 'node:crypto';
import { MOST_FILE_MEGABYTES } from '@tutti/events/files';
import { type Database, turnOf } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { type Files, MOST_INLINE_MEGABYTES, type StoredFile } from '../declare/files.ts';
import type { Call } from '../dispatch/call.ts';
import { checkAllowance } from './allowance.ts';
import { discardSome } from './discarding.ts';
import { mimeTypeOf } from './mime-type.ts';
import { CHUNK_BYTES, CHUNKS_AT_ONCE, fileTables } from './tables.ts';

type Given = Parameters<Files['receive']>[0];

const MOST_BYTES = MOST_FILE_MEGABYTES * 2 ** 20;
const BATCH_BYTES = CHUNK_BYTES * CHUNKS_AT_ONCE;

const tooLarge = (name: string) =>
  new ToolError('too_large', `${name} is too large: ${MOST_FILE_MEGABYTES} MB is the most.`);

/** A commit for each few chunks, in the caller's turn. The lock is never held while bytes are awaited. */
export async function receiveFile(call: Call, given: Given): Promise<StoredFile> {
  const { kernel, request, caller, span, atEnd } = call;
  const { name } = given;
  const { bytes, size: room = MOST_BYTES } = sourceOf(call, given);
  if (room > MOST_BYTES) throw tooLarge(name);

  const write = <Result>(work: (db: Database) => Promise<Result>) =>
    kernel.store.writeInBackground(({ db }) => work(db), turnOf(caller.actor));
  const fileId = randomUUID();
  const sender = { userId: caller.actor.id, keyId: caller.keyId ?? '', at: span.startedAt.toISOString() };
  const row = { fileId, name, mimeType: '', size: room, kept: 0, ...sender };
  await write(async (db) => {
    await checkAllowance(db, row);
    await fileTables(db).insertInto('files').values(row).execute();
  });
  atEnd.push(async () => {
    while (await write((db) => discardSome(db, fileId)));
  });

  const file = { fileId, name, mimeType: '', size: 0 };
  for await (const batch of inBatches(bytes)) {
    request.signal?.throwIfAborted();
    if (file.size + batch.length > room) throw tooLarge(name);
    file.mimeType ||= await mimeTypeOf(batch);
    const chunks = chunksOf(batch, { fileId, first: file.size / CHUNK_BYTES });
    await write(async (db) => {
      await stillComing(db, fileId);
      await fileTables(db).insertInto('file_chunks').values(chunks).execute();
    });
    file.size += batch.length;
  }
  if (file.size === 0) throw new ToolError('invalid_argument', `${name} is empty.`);
  return file;
}

/** In the transaction that gives the file its owner. */
export async function keepFile(db: Database, { fileId, mimeType, size }: StoredFile): Promise<void> {
  await stillComing(db, fileId);
  await fileTables(db)
    .updateTable('files')
    .set({ mimeType, size, kept: 1 })
    .where('fileId', '=', fileId)
    .execute();
}

/** A process that was frozen for long may have had its file swept. */
async function stillComing(db: Database, fileId: string): Promise<void> {
  const files = fileTables(db).selectFrom('files').select('fileId').where('fileId', '=', fileId);
  if (await files.where('size', '>', 0).executeTakeFirst()) return;
  throw new ToolError('interrupted', 'The upload was paused for too long, and nothing was saved. Try again.');
}

function sourceOf({ request: { upload } }: Call, { name, text, base64 }: Given) {
  if ([upload, text, base64].filter((source) => source !== undefined).length !== 1)
    throw new ToolError('invalid_argument', "text, base64: give the file's content as exactly one of them.");
  if (upload) return upload;

  const packed = base64?.replace(/^data:[^,]*;base64,/, '').replaceAll(/\s/g, '');
  // Node would skip what is not base64, and store a damaged file.
  if (packed !== undefined && (/[^\w+/-]/.test(packed.replace(/==?$/, '')) || packed.length % 4 === 1))
    throw new ToolError('invalid_argument', 'base64: is not base64. Give a text as text.');
  const content = packed === undefined ? Buffer.from(text ?? '') : Buffer.from(packed, 'base64');
  if (content.length <= MOST_INLINE_MEGABYTES * 2 ** 20) return { bytes: [content], size: content.length };
  throw new ToolError('too_large', `${name} is too large: a tool takes ${MOST_INLINE_MEGABYTES} MB.`, {
    advice: `Send up to ${MOST_FILE_MEGABYTES} MB as the body of POST /api/uploads/SERVER/TOOL?ARGUMENTS.`,
  });
}

/** Whole batches, and then the rest. */
async function* inBatches(bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Buffer> {
  let [parts, length] = [new Array<Uint8Array>(), 0];
  for await (const part of bytes) {
    parts.push(part);
    length += part.length;
    if (length < BATCH_BYTES) continue;
    let rest = Buffer.concat(parts);
    for (; rest.length >= BATCH_BYTES; rest = rest.subarray(BATCH_BYTES)) yield rest.subarray(0, BATCH_BYTES);
    [parts, length] = [[rest], rest.length];
  }
  if (length > 0) yield Buffer.concat(parts);
}

function chunksOf(batch: Buffer, { fileId, first }: { fileId: string; first: number }) {
  return Array.from({ length: Math.ceil(batch.length / CHUNK_BYTES) }, (_, n) => ({
    fileId,
    position: first + n,
    base64: batch.toString('base64', n * CHUNK_BYTES, (n + 1) * CHUNK_BYTES),
  }));
}
