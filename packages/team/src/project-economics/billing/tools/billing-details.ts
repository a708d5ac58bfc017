import { checkVersion, defineTool, ExpectedVersion, text, withChanges } from '@tutti/core';
import { BillingDetails } from '@tutti/events';
import { z } from 'zod';
import { Address, PaymentDays, TaxId } from '../../../shared/terms.ts';
import type { Context } from '../../context.ts';
import { changeSender, senderOf } from '../sender.ts';

const Details = BillingDetails.extend({ version: z.int().describe('0 before the first change.') });
const Prefix = text(20).regex(
  /^[A-Za-z][\w/.-]*$/,
  'must begin with a letter, and have only letters, digits and - _ / .',
);

export const setBillingDetails = defineTool({
  name: 'set-billing-details',
  description:
    'Set what statements say of you, and how they are numbered. What you leave out stays as it is, and so do issued statements.',
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  audience: 'dashboard',
  input: z.strictObject({
    name: text(200).optional().describe("Your firm's."),
    address: Address.optional(),
    taxId: TaxId.optional(),
    paymentDetails: text(1_000).optional().describe('How to pay, such as an IBAN.'),
    paymentDays: PaymentDays.optional().describe('The days until a statement is due. At first 30.'),
    statementPrefix: Prefix.optional().describe('At first INV-.'),
    creditNotePrefix: Prefix.optional().describe('At first CN-.'),
    firstNumber: z
      .int()
      .min(1)
      .max(999_999_999)
      .optional()
      .describe('To go on from another tool. Only before the first statement.'),
    expectedVersion: ExpectedVersion,
  }),
  output: Details,
  async run({ expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { version, ...details } = await senderOf(tx.db);
      checkVersion({ id: 'The billing details', version }, expectedVersion);
      return changeSender(tx, withChanges(details, changes));
    });
  },
});

export const getBillingDetails = defineTool({
  name: 'get-billing-details',
  description: 'Get what statements say of you, and how they are numbered.',
  effect: 'reads',
  role: 'admin',
  perProject: true,
  audience: 'dashboard',
  input: z.strictObject({}),
  output: Details,
  run: (_input, ctx: Context) => senderOf(ctx.db),
});
