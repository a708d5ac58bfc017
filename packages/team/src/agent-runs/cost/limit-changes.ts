import type { LimitPeriod } from '@tutti/events';
import type { Db, Tx } from '../context.ts';
import { readRun } from '../runs/run.ts';
import { enforceLimits, workingUnder } from './limits.ts';

export interface WhichLimit {
  keyId?: string | undefined;
  userId?: string | undefined;
  projectId?: string | undefined;
  period: LimitPeriod;
}

export const holderIdOf = ({ keyId, projectId = '' }: WhichLimit) => keyId ?? projectId;

export async function readLimit(
  db: Db,
  which: WhichLimit,
): Promise<{ micros: number | null; version: number }> {
  const limit = db.selectFrom('agent_limits').select(['micros', 'version']);
  const row = await limit
    .where((eb) => eb.and({ holderId: holderIdOf(which), period: which.period }))
    .executeTakeFirst();
  return row ?? { micros: null, version: 0 };
}

/** Null lifts it. The runs that are over a new limit stop at once. */
export async function setLimit(tx: Tx, which: WhichLimit, micros: number | null): Promise<number> {
  const { keyId, userId, projectId, period } = which;
  const old = await readLimit(tx.db, which);
  if (old.micros === micros) return old.version;

  const limit = { micros, version: old.version + 1 };
  await tx.db
    .insertInto('agent_limits')
    .values({ holderId: holderIdOf(which), period, ...limit })
    .onConflict((taken) => taken.columns(['holderId', 'period']).doUpdateSet(limit))
    .execute();
  const stateOf = (amount: number | null) => (amount === null ? null : { micros: amount });
  const change = { version: limit.version, before: stateOf(old.micros), after: stateOf(micros) };
  tx.publish('agent:limit-set', { keyId, userId, projectId, period, ...change });

  for (const { id } of await workingUnder(tx, holderIdOf(which)).execute())
    await enforceLimits(tx, await readRun(tx.db, id));
  return limit.version;
}
