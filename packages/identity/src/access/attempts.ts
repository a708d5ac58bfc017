import type { Database } from '@tutti/store';
import { TooManyRequests } from '@tutti/wording';
import { accessTables } from './tables.ts';
import { digestOf } from './tokens.ts';

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 15 * 60_000;
const MEMORY_MS = 24 * 3_600_000;

/**
 * Counts a try at an account's password, or refuses it. A try counts before it is checked, so that
 * guesses sent together gain nothing, and in the database, so that neither do several nodes.
 */
export async function countAttempt(db: Database, name: string, now: Date): Promise<void> {
  const tables = accessTables(db);
  const account = digestOf(name);
  const forgotten = new Date(now.getTime() - MEMORY_MS).toISOString();
  await tables.deleteFrom('sign_in_attempts').where('lastAt', '<', forgotten).execute();

  const attempts = tables.selectFrom('sign_in_attempts').selectAll();
  const earlier = await attempts.where('account', '=', account).executeTakeFirst();
  if (earlier && earlier.count >= FREE_TRIES) {
    const waitMs = Math.min(FIRST_WAIT_MS * 2 ** (earlier.count - FREE_TRIES), LONGEST_WAIT_MS);
    const leftMs = Date.parse(earlier.lastAt) + waitMs - now.getTime();
    if (leftMs > 0) throw new TooManyRequests('There were too many wrong passwords.', leftMs);
  }

  const attempt = { account, count: (earlier?.count ?? 0) + 1, lastAt: now.toISOString() };
  await tables
    .insertInto('sign_in_attempts')
    .values(attempt)
    .onConflict((row) => row.column('account').doUpdateSet(attempt))
    .execute();
}

export async function forgetAttempts(db: Database, name: string): Promise<void> {
  await accessTables(db).deleteFrom('sign_in_attempts').where('account', '=', digestOf(name)).execute();
}
