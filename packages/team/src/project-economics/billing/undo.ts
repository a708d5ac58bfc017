import { counted, defineObjection, defineUndo, ToolError } from '@tutti/core';
import { entryNumberOf } from '../../shared/entry-number.ts';
import type { Tx } from '../context.ts';
import { REASONS, reopen } from './marks.ts';
import { findPayment, setPaymentDeleted } from './payments.ts';
import { markAgain } from './reopenings.ts';
import { changeSender, senderOf } from './sender.ts';

type Reader = Pick<Tx, 'db'>;

const payment = defineUndo({
  name: 'undo-payment',
  role: 'admin',
  on: ['economics:payment-recorded', 'economics:payment-deleted'],
  thing: ({ payload }) => payload.paymentId,
  describe: ({ payload }) => `${payload.after ? 'recorded' : 'deleted'} a payment of ${payload.number}`,
  version: async ({ payload }, tx: Reader) => (await findPayment(tx, payload.paymentId))?.version,
  run: ({ payload }, tx: Tx) => setPaymentDeleted(tx, payload.paymentId, payload.before === null),
});

const mark = defineUndo({
  name: 'undo-mark',
  role: 'admin',
  on: ['economics:work-marked'],
  thing: ({ payload }) => payload.markId,
  describe: ({ payload }) =>
    `marked ${counted(payload.itemCount, 'item')} of ${payload.project} as ${REASONS[payload.as]}`,
  run: ({ payload }, tx: Tx) => reopen(tx, payload.markId, payload.itemIds),
});

const reopening = defineUndo({
  name: 'undo-reopening',
  role: 'admin',
  on: ['economics:work-reopened'],
  thing: ({ payload }) => payload.markId,
  describe: ({ payload }) => `reopened ${counted(payload.itemCount, 'item')} of ${payload.project}`,
  run: ({ payload }, tx: Tx) => markAgain(tx, payload.reopeningId),
});

const details = defineUndo({
  name: 'undo-billing-details',
  role: 'admin',
  on: ['economics:billing-details-set'],
  thing: () => 'The billing details',
  describe: () => 'changed the billing details',
  version: async (_event, { db }: Reader) => (await senderOf(db)).version,
  async run({ payload: { before } }, tx: Tx) {
    if (!tx.projects.includes(null))
      throw new ToolError('forbidden', 'Only an admin of all projects can change them.');
    return before && changeSender(tx, before);
  },
});

const issuing = defineUndo({
  name: 'undo-statement',
  role: 'admin',
  on: ['economics:statement-issued', 'economics:credit-note-issued'],
  thing: ({ payload }) => ('creditNote' in payload ? payload.creditNote : payload.number),
  describe: ({ payload }) =>
    'creditNote' in payload ? `issued the credit note ${payload.creditNote}` : `issued ${payload.number}`,
  async run({ name }, _tx: Tx) {
    const remedy =
      name === 'economics:statement-issued' ? 'Correct it with a credit note.' : 'Bill its items anew.';
    throw new ToolError('conflict', `What is issued never changes. ${remedy}`);
  },
});

export const billingUndo = [payment, mark, reopening, details, issuing];

/** A single entry or cost refuses by itself. An import's entries are taken back together, so this speaks for them. */
export const billedImport = defineObjection({
  on: ['time:entries-imported'],
  async check({ payload: { firstEntryId, lastEntryId } }, { db }: Reader) {
    const settled = await db
      .selectFrom('settled_items')
      .select(['itemId', 'reason'])
      .where((eb) => eb.between('entryNumber', entryNumberOf(firstEntryId), entryNumberOf(lastEntryId)))
      .limit(1)
      .executeTakeFirst();
    return settled && `${settled.itemId}, which this import brought, is ${settled.reason}.`;
  },
});
