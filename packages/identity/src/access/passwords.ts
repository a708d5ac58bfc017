import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { z } from 'zod';

/** One of OWASP's settings for scrypt: 32 MB and about a quarter of a second. A hash keeps its own. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

export const Password = z.string().max(200, 'may have 200 characters');
export const NewPassword = Password.min(10, 'needs at least 10 characters; a few words make a good one');

const StoredHash = z.tuple([
  z.literal('scrypt'),
  z.coerce.number(),
  z.coerce.number(),
  z.coerce.number(),
  z.string(),
  z.string(),
]);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so that the time does not tell who has an account. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) return hashPassword(password).then(() => false);
  const [, N, r, p, salt, key] = StoredHash.parse(hash.split('$'));
  return timingSafeEqual(await derive(password, salt, { N, r, p }), Buffer.from(key, 'base64url'));
}

/** Keyboards spell "é" in two ways, and both must give the same key. */
function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return promisify<Buffer>((done) => scrypt(password.normalize('NFKC'), salt, 32, options, done))();
}
