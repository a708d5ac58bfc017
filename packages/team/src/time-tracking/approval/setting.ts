import type { Db, Tx } from '../context.ts';

export async function approvalOf(db: Db): Promise<{ since: string | null; version: number }> {
  const row = await db.selectFrom('time_approval').select(['since', 'version']).executeTakeFirst();
  return row ?? { since: null, version: 0 };
}

/** Null turns it off. */
export async function requireApproval(tx: Tx, since: string | null): Promise<void> {
  const old = await approvalOf(tx.db);
  if (old.since === since) return;
  const row = { since, version: old.version + 1 };
  await tx.db
    .insertInto('time_approval')
    .values({ id: 1, ...row })
    .onConflict((taken) => taken.column('id').doUpdateSet(row))
    .execute();
  tx.publish('time:approval-set', {
    version: row.version,
    before: old.since ? { since: old.since } : null,
    after: since ? { since } : null,
  });
}
