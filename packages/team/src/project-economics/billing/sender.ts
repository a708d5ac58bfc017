import { isDeepStrictEqual } from 'node:util';
import { ToolError } from '@tutti/core';
import { BillingDetails } from '@tutti/events';
import type { Db, Tx } from '../context.ts';

const AT_FIRST: BillingDetails = {
  name: '',
  address: '',
  taxId: '',
  paymentDetails: '',
  paymentDays: 30,
  statementPrefix: 'INV-',
  creditNotePrefix: 'CN-',
  firstNumber: 1,
};

export async function senderOf(db: Db): Promise<BillingDetails & { version: number }> {
  const row = await db.selectFrom('economics_sender').selectAll().executeTakeFirst();
  return { ...(row ? BillingDetails.parse(JSON.parse(row.details)) : AT_FIRST), version: row?.version ?? 0 };
}

export async function changeSender(tx: Tx, after: BillingDetails) {
  const { version, ...before } = await senderOf(tx.db);
  if (isDeepStrictEqual(before, after)) return { ...before, version };
  if (after.statementPrefix === after.creditNotePrefix)
    throw new ToolError('invalid_argument', 'creditNotePrefix: must differ from that of statements.');
  const anyIssued = tx.db.selectFrom('economics_statements').select('id').limit(1);
  if (after.firstNumber !== before.firstNumber && (await anyIssued.executeTakeFirst()))
    throw new ToolError(
      'conflict',
      'firstNumber: a statement is issued already, and the numbers have no gaps.',
    );

  const row = { details: JSON.stringify(after), version: version + 1 };
  await tx.db
    .insertInto('economics_sender')
    .values({ id: 1, ...row })
    .onConflict((taken) => taken.column('id').doUpdateSet(row))
    .execute();
  tx.publish('economics:billing-details-set', { version: row.version, before, after });
  return { ...after, version: row.version };
}
