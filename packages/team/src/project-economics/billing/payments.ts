import { ToolError } from '@tutti/core';
import { toMajor } from '../../shared/money.ts';
import type { Tx } from '../context.ts';
import type { Tables } from '../tables.ts';
import { aboutStatement, getPayable, type Statement } from './statements.ts';

type Payment = Tables['economics_payments'];

/** Adds a payment, or with `deleted` takes it away. What is paid may not move beyond what is owed, or below nothing. */
export async function savePayment(tx: Tx, statement: Statement, payment: Payment): Promise<void> {
  const { number, currency, paid } = statement;
  const owed = statement.total - statement.credited;
  const excessOf = (sum: number) => Math.max(sum - Math.max(owed, 0), Math.min(owed, 0) - sum, 0);
  if (excessOf(paid + (payment.deleted ? -payment.amount : payment.amount)) > excessOf(paid)) {
    const written = (minor: number) => `${toMajor(minor, currency)} ${currency}`;
    throw new ToolError(
      'conflict',
      `amount: ${number} has ${written(owed - paid)} outstanding and ${written(paid)} paid, so this does not fit.`,
    );
  }
  await tx.db
    .insertInto('economics_payments')
    .values(payment)
    .onConflict((taken) => taken.column('id').doUpdateSet(payment))
    .execute();
  const state = { amount: toMajor(payment.amount, currency), date: payment.date, note: payment.note };
  const about = { ...aboutStatement(statement), paymentId: payment.id, version: payment.version };
  if (payment.deleted) tx.publish('economics:payment-deleted', { ...about, before: state, after: null });
  else tx.publish('economics:payment-recorded', { ...about, before: null, after: state });
}

export const findPayment = ({ db }: Pick<Tx, 'db'>, id: string) =>
  db.selectFrom('economics_payments').selectAll().where('id', '=', id).executeTakeFirst();

/** Deletes a payment or brings it back, and gives its statement's id. */
export async function setPaymentDeleted(tx: Tx, id: string, deleted: boolean): Promise<string> {
  const payment = await findPayment(tx, id);
  if (!payment || payment.deleted === Number(deleted))
    throw new ToolError('not_found', `paymentId: there is no payment ${id}.`, {
      advice: "get-statement lists a statement's payments.",
    });
  const statement = await getPayable(tx, payment.statementId);
  await savePayment(tx, statement, { ...payment, deleted: Number(deleted), version: payment.version + 1 });
  return statement.id;
}
