import type { Database } from '@tutti/store';
import { TooManyRequests } from '@tutti/wording';
import { type FileTables, fileTables } from './tables.ts';

const DAY_MS = 86_400_000;

/** In any 24 hours. A key has less, so that an agent that loops leaves room for its person. */
const OF_A_KEY = { whose: 'A key', megabytes: 250, files: 500 };
const OF_A_PERSON = { whose: 'A person, with their keys,', megabytes: 1_000, files: 2_000 };

/** Deleted files count, as they stay for an undo, and so do those that are still coming in. */
export async function checkAllowance(db: Database, { userId, keyId, size, at }: FileTables['files']) {
  const lately = fileTables(db)
    .selectFrom('files')
    .select(({ fn }) => [fn.countAll().as('files'), fn.sum('size').as('bytes'), fn.min('at').as('oldest')])
    .where('userId', '=', userId)
    .where('at', '>', new Date(Date.parse(at) - DAY_MS).toISOString());
  const bounds = [
    ...(keyId ? [{ ...OF_A_KEY, sent: lately.where('keyId', '=', keyId) }] : []),
    { ...OF_A_PERSON, sent: lately },
  ];

  for (const { whose, megabytes, files, sent } of bounds) {
    const used = await sent.executeTakeFirstOrThrow();
    if (Number(used.files) < files && Number(used.bytes) + size <= megabytes * 2 ** 20) continue;
    throw new TooManyRequests(
      `${whose} may add ${files.toLocaleString('en')} files and ${megabytes.toLocaleString('en')} MB in 24 hours. Link to this one instead.`,
      Date.parse(used.oldest) + DAY_MS - Date.parse(at),
    );
  }
}
