import { createHash } from 'node:crypto';
import { type Caller, identityOf } from '@tutti/identity';
import type { Database } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { z } from 'zod';
import { text } from '../../declare/arguments/schemas.ts';
import { parseArguments } from '../../declare/arguments/validate.ts';
import type { Tool } from '../../declare/tool.ts';
import { coreTables } from '../../tables.ts';
import { type Answer, Result } from '../../declare/request.ts';
import { withoutSecrets } from '../../trace/secrets.ts';

export const IdempotencyKey = text(200)
  .min(1)
  .describe('Any unique text. Repeating a call with the same key gives the first answer, and acts once.');

const KeyArgument = z.object({ idempotencyKey: IdempotencyKey.optional() });

export function readKey(idempotencyKey: unknown): string | undefined {
  return parseArguments(KeyArgument, { idempotencyKey }).idempotencyKey;
}

type Named = Pick<Tool, 'name' | 'secrets'>;

/** A call that carries an idempotency key. Keys are per caller and tool. */
export class KeyedCall {
  readonly #tool: Named;
  readonly #identity: { caller: string; tool: string; key: string };
  readonly #fingerprint: string;

  constructor(caller: Caller, tool: Named, key: string, input: unknown) {
    this.#tool = tool;
    this.#identity = { caller: identityOf(caller), tool: tool.name, key };
    this.#fingerprint = createHash('sha256').update(JSON.stringify(input)).digest('base64url');
  }

  async recall(db: Database): Promise<Answer | undefined> {
    const first = await coreTables(db)
      .selectFrom('answers')
      .select(['fingerprint', 'traceId', 'answer'])
      .where((eb) => eb.and(this.#identity))
      .executeTakeFirst();
    if (!first) return undefined;
    if (first.fingerprint !== this.#fingerprint) {
      throw new ToolError(
        'conflict',
        'idempotencyKey: this key was used before with other arguments. Give a new call a new key.',
        { reason: 'An earlier try was saved, though no answer came. Sending this again adds a second one.' },
      );
    }
    return { traceId: first.traceId, result: Result.parse(JSON.parse(first.answer)) };
  }

  async remember(db: Database, { traceId, result }: Answer): Promise<void> {
    const answer = JSON.stringify(withoutSecrets(this.#tool, result));
    await coreTables(db)
      .insertInto('answers')
      .values({ ...this.#identity, fingerprint: this.#fingerprint, traceId, answer })
      .execute();
  }
}
