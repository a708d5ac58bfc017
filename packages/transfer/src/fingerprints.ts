import { hash } from 'node:crypto';
import { keyOf } from '@tutti/wording';

/** Tells rows apart by what they say. The second of two that are alike is another row, in every import. */
export function fingerprints() {
  const seen = new Map<string, number>();
  return (...parts: (string | number | null)[]): string => {
    const digest = hash('sha256', keyOf(parts.join('\u0001')), 'base64url').slice(0, 16);
    const count = (seen.get(digest) ?? 0) + 1;
    seen.set(digest, count);
    return `${digest}.${count}`;
  };
}
