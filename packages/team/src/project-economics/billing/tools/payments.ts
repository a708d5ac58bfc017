import { Day, defineTool, idOf, text } from '@tutti/core';
import { z } from 'zod';
import { toMinor } from '../../../shared/money.ts';
import type { Context } from '../../context.ts';
import { savePayment, setPaymentDeleted } from '../payments.ts';
import { getPayable, Shown, StatementId, showStatement, todayFor } from '../statements.ts';

const forAdmins = { peopleOnly: true, role: 'admin', perProject: true, audience: 'dashboard' } as const;

export const recordPayment = defineTool({
  name: 'record-payment',
  description: 'Record that a statement was paid, wholly or in part. More than is outstanding is refused.',
  effect: 'adds',
  ...forAdmins,
  input: z.strictObject({
    statementId: StatementId,
    amount: z
      .number()
      .refine((amount) => amount !== 0, 'must not be 0')
      .describe("In the statement's currency. A negative amount is a refund."),
    date: Day.optional().describe('By default today.'),
    note: text(500).default('').describe("Such as the bank's reference."),
  }),
  output: Shown.extend({ paymentId: z.string() }),
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const statement = await getPayable(tx, input.statementId);
      const payment = {
        ...(await tx.nextId('PAYMENT')),
        statementId: statement.id,
        amount: toMinor(input.amount, statement.currency, 'amount'),
        date: input.date ?? (await todayFor(tx, statement.projectIds)),
        note: input.note,
        deleted: 0,
        version: 1,
      };
      await savePayment(tx, statement, payment);
      return { ...(await showStatement(tx, statement.id)), paymentId: payment.id };
    });
  },
});

export const deletePayment = defineTool({
  name: 'delete-payment',
  description:
    'Delete a payment that was recorded by mistake. For money that went back, record a negative one.',
  effect: 'deletes',
  ...forAdmins,
  input: z.strictObject({ paymentId: idOf('PAYMENT') }),
  output: Shown,
  async run({ paymentId }, ctx: Context) {
    return ctx.write(async (tx) => showStatement(tx, await setPaymentDeleted(tx, paymentId, true)));
  },
});
