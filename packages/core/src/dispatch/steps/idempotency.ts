import { createHash } from 'node:crypto';
import { identityOf } from '@tutti/identity';
import { z } from 'zod';
import { IdempotencyKey } from '../../declare/arguments/schemas.ts';
import { parseArguments } from '../../declare/arguments/validate.ts';
import type { Answer } from '../../declare/request.ts';
import type { Handler, ValidCall } from '../call.ts';
import { type AnswerKey, recall, remember } from '../stored-answers.ts';

const KeyArgument = z.object({ idempotencyKey: IdempotencyKey });

/**
 * Gives a repeated call its first answer. That commits with the call's work. An outside tool's work
 * cannot, so if Tutti is killed between the two, a repeat reaches the tool again.
 */
export function idempotency(next: Handler<ValidCall>): Handler<ValidCall> {
  const underWay = new Map<string, Promise<Answer>>();

  async function once(call: ValidCall, key: AnswerKey): Promise<Answer> {
    const { kernel, target, span } = call;
    const earlier = await recall(kernel.store.db, key, target);
    if (earlier) return earlier;
    call.aroundCommit.push(async ({ db }, work) => {
      // Another process may have answered it meanwhile.
      const raced = await recall(db, key, target);
      return raced ?? remember(db, key, target, await work(), span.startedAt);
    });
    return next(call);
  }

  return (call) => {
    const { target, span, binding } = call;
    if (binding.idempotencyKey === undefined) return next(call);
    const key = {
      caller: identityOf(span.caller),
      tool: target.answers.name,
      key: parseArguments(KeyArgument, { idempotencyKey: binding.idempotencyKey }).idempotencyKey,
      fingerprint: createHash('sha256').update(JSON.stringify(binding.input)).digest('base64url'),
    };

    // A repeat that arrives while the first call is still running waits for it.
    const slot = JSON.stringify([key.caller, key.tool, key.key]);
    const take = () => once(call, key);
    const turn = underWay.get(slot)?.then(take, take) ?? take();
    underWay.set(slot, turn);
    return turn.finally(() => underWay.get(slot) === turn && underWay.delete(slot));
  };
}
