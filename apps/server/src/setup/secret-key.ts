import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SecretBox, ToolError } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';

/** Encrypts under `TUTTI_SECRET_KEY`, or else under a key in the data folder, which is made on first use. */
export function secretsOf(dataDir: string, env: NodeJS.ProcessEnv): SecretBox {
  const given = env.TUTTI_SECRET_KEY?.trim();
  const file = join(dataDir, 'secret-key');
  const kept = () => (existsSync(file) ? readFileSync(file, 'utf8').trim() : '');
  return new SecretBox({
    known: () => [given ?? '', kept()].filter(Boolean),
    current() {
      if (!given && !existsSync(file)) makeKey(file);
      const key = given || kept();
      if (key) return key;
      throw new ToolError('unavailable', `The key file ${file} is empty. Put its key back, or delete it.`);
    },
  });
}

/** The file appears whole, and of several processes that make it at once, one wins. */
function makeKey(file: string): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (cause) {
    if (codeOf(cause) === 'EEXIST' && existsSync(file)) return;
    throw new ToolError(
      'unavailable',
      `Cannot keep a key in ${file}: ${messageOf(cause)}. Set TUTTI_SECRET_KEY.`,
    );
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
