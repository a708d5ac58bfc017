import { promisify } from 'node:util';
import { Deserializer } from 'node:v8';
import { constants, inflate } from 'node:zlib';
import { Pace, turnOf } from '@tutti/core';
import type { readPacked } from '@tutti/transfer';
import type { Reading } from '@tutti/transfer/model';
import type { Transfer } from './call.ts';

const LEAST_ROWS = 100;

/** Puts a file's rows back into its reading, in slices. */
export async function unpack(
  { suite, caller }: Transfer,
  { reading, count, size: bytes, packed }: Awaited<ReturnType<typeof readPacked>>,
): Promise<Reading> {
  if (!('batch' in reading)) return reading;
  const rows: unknown[] = reading.batch.rows;
  // In one chunk, so that none have to be joined on this thread.
  const chunkSize = bytes + constants.Z_MIN_CHUNK;
  const stream = new Deserializer(await promisify(inflate)(packed, { chunkSize }));
  stream.readHeader();
  const pace = new Pace(suite.store.presence, turnOf(caller.actor), { least: LEAST_ROWS, holdsLock: false });
  while (rows.length < count) {
    await pace.slice(async (size) => {
      for (let left = Math.min(size, count - rows.length); left > 0; left--) rows.push(stream.readValue());
    });
  }
  return reading;
}
