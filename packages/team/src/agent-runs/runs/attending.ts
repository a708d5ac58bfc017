import type { Actor } from '@tutti/events';
import type { Tx } from '../context.ts';
import { enforceLimits, reasonNotToStart } from '../cost/limits.ts';
import { bind, type Clues, type Found, findRun } from './finding.ts';
import { openRun, resume, returnFromLost } from './lifecycle.ts';
import { changeRun, type Run } from './run.ts';

/**
 * A sign of life. A `claim` or a `prompt` after a finished run begins the next. `rest` is a client's
 * pause or end, which opens no run and wakes none. `usage` may come after either.
 */
export type Sign = 'read' | 'write' | 'claim' | 'prompt' | 'usage' | 'rest';

/** A lease is renewed no more often than this, so that a burst of calls stays as cheap as it was. */
const RENEWAL_MS = 1_000;

/** Whether a call finds its run just as `attend` would leave it. */
export function needsNoAttention({ run, unbound, spent }: Found, now: Date): boolean {
  if (!run || unbound.length > 0 || spent) return false;
  const isSteady = run.status === 'working' || run.status === 'stopped' || run.waitingOn === 'answer';
  return isSteady && now.getTime() - Date.parse(run.seenAt) < RENEWAL_MS;
}

/** Finds or opens the run that a sign of life belongs to, and renews its lease. With no run, `refusal` may say why. */
export async function attend(
  tx: Tx,
  actor: Actor & { agent: string },
  clues: Clues,
  sign: Sign,
): Promise<{ run?: Run; refusal?: string }> {
  const found = await findRun(tx.db, actor.agent, clues, tx.now);
  const goesOn = found.run && !beginsNext(found.run, sign);
  if (!goesOn && sign === 'rest') return {};

  // What has been spent is recorded, whether or not it should have been.
  const refusal =
    goesOn || sign === 'usage'
      ? undefined
      : await reasonNotToStart(tx, { keyId: actor.agent, userId: actor.id });
  if (refusal) return { refusal };

  const seen =
    found.run && goesOn ? await wake(tx, found.run, actor, sign) : await openRun(tx, actor, found.run);
  await bind(tx, found, seen);
  const isAtWorkAnew =
    seen.status === 'working' && (seen.id !== found.run?.id || found.run.status !== 'working');
  return { run: isAtWorkAnew && sign !== 'usage' ? await enforceLimits(tx, seen) : seen };
}

/** What a person has judged gets no more changes. */
function beginsNext({ status, decision }: Run, sign: Sign): boolean {
  if (status === 'stopped' || sign === 'usage' || sign === 'rest') return false;
  if (decision) return sign !== 'read';
  return status === 'finished' && (sign === 'claim' || sign === 'prompt');
}

function wake(tx: Tx, run: Run, { client }: Actor, sign: Sign): Promise<Run> {
  if (run.status === 'lost' && !run.decision && sign !== 'rest')
    return returnFromLost(tx, run, { isClaiming: sign === 'claim' });
  if (run.waitingOn === 'prompt' && sign !== 'usage' && sign !== 'rest') return resume(tx, run);
  return changeRun(tx, run, { seenAt: tx.now.toISOString(), client: run.client ?? client ?? null });
}
