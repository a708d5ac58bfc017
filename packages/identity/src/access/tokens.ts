import { hash, randomBytes } from 'node:crypto';

/** A secret to hand out once, and the digest to keep. It is too long to guess, so a fast hash will do. */
export function newToken(prefix = ''): { token: string; digest: string } {
  const token = prefix + randomBytes(32).toString('base64url');
  return { token, digest: digestOf(token) };
}

export function digestOf(token: string): string {
  return hash('sha256', token, 'base64url');
}
