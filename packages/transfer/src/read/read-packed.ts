import { Serializer } from 'node:v8';
import { deflateSync } from 'node:zlib';
import type { Reading } from '../model.ts';
import { readImport } from './read-import.ts';

/**
 * `readImport` for another process, which would stand still while it took in all the rows as one message.
 * They come apart, in one stream so that they still share their people, to be unpacked a few at a time.
 * It is compressed, as even copying it whole would take that process a third of a second.
 */
export async function readPacked(
  file: Parameters<typeof readImport>[0],
): Promise<{ reading: Reading; count: number; size: number; packed: Uint8Array }> {
  const reading = await readImport(file);
  const rows = 'batch' in reading ? reading.batch.rows.splice(0) : [];
  const stream = new Serializer();
  stream.writeHeader();
  for (const row of rows) stream.writeValue(row);
  const bytes = stream.releaseBuffer();
  return { reading, count: rows.length, size: bytes.length, packed: deflateSync(bytes, { level: 1 }) };
}
