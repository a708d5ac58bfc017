import type { Database } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { accessTables } from './tables.ts';
import { digestOf, newToken } from './tokens.ts';

const PREFIX = 'connect_';
const LIFE_MS = 15 * 60_000;

export const isConnectCode = (token: string) => token.startsWith(PREFIX);

/** A code that `tutti connect` can trade, once, for an agent's key of its maker's. */
export function newCode(now: Date) {
  const { token: code, digest } = newToken(PREFIX);
  return { code, digest, expiresAt: new Date(now.getTime() + LIFE_MS).toISOString() };
}

/** The id of the person whose code this is. */
export async function holderOfCode(db: Database, code: string, now: Date): Promise<string> {
  const found = await accessTables(db)
    .selectFrom('connect_codes')
    .select('userId')
    .where('digest', '=', digestOf(code))
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
  if (found) return found.userId;
  throw new ToolError(
    'unauthenticated',
    'That code has been used, or has expired. Make a new one in Settings › Agents.',
  );
}

/** Call it in a transaction, so that only one of two who bring the same code gets by. */
export async function spendCode(db: Database, code: string, now: Date): Promise<void> {
  await holderOfCode(db, code, now);
  await accessTables(db).deleteFrom('connect_codes').where('digest', '=', digestOf(code)).execute();
}
