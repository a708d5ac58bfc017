import { batches, Day, defineTool, ToolError, text } from '@tutti/core';
import { z } from 'zod';
import { toMajor, toMinor } from '../../../shared/money.ts';
import type { Context, Db, Tx } from '../../context.ts';
import { type Credit, type Creditable, creditAmount, creditItems } from '../credits.ts';
import { ItemIds } from '../item.ts';
import { addMark, REASONS } from '../marks.ts';
import { free, type Selection } from '../settled.ts';
import { Sheet } from '../sheet.ts';
import {
  aboutStatement,
  getPayable,
  Shown,
  type Statement,
  StatementId,
  showStatement,
  storeStatement,
  todayFor,
} from '../statements.ts';

export const issueCreditNote = defineTool({
  name: 'issue-credit-note',
  description:
    'Correct an issued statement with a numbered credit note: for all that is left of it, for some lines or items, or for an amount off one line. The credited items are freed, to be edited and billed again, or written off.',
  effect: 'adds',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  audience: 'dashboard',
  input: z.strictObject({
    statementId: StatementId,
    lines: z.array(z.int().positive()).min(1).max(1_000).optional().describe('Whole lines, counted from 1.'),
    itemIds: ItemIds.optional(),
    items: z.enum(['free', 'write-off']).default('free').describe('What becomes of the credited items.'),
    amount: z
      .number()
      .positive()
      .optional()
      .describe('A reduction of the one line in lines, before tax. Its items stay billed.'),
    note: text(2_000).default('').describe('Shown on it, such as the reason.'),
    issueDate: Day.optional().describe('By default today.'),
  }),
  output: Shown,
  async run(input, ctx: Context) {
    const [onlyLine, anotherLine] = input.lines ?? [];
    if (input.amount !== undefined && (!onlyLine || anotherLine || input.itemIds))
      throw new ToolError(
        'invalid_argument',
        'amount: it reduces one line. Give just that in lines, and no itemIds.',
      );

    return ctx.write(async (tx) => {
      const statement = await getPayable(tx, input.statementId);
      const { id, clientId, client, currency, startDate, endDate, projectIds, sheet } = statement;
      const today = await todayFor(tx, projectIds);
      const { issueDate = today > statement.issueDate ? today : statement.issueDate } = input;
      if (issueDate < statement.issueDate)
        throw new ToolError(
          'invalid_argument',
          `issueDate: must not be before that of ${statement.number}, ${statement.issueDate}.`,
        );

      const creditable = await creditableOf(tx.db, statement);
      const frees = input.items === 'free';
      const credit =
        input.amount && onlyLine
          ? creditAmount(creditable, onlyLine, toMinor(input.amount, currency, 'amount'))
          : creditItems(creditable, { ...input, frees });
      const note = await storeStatement(tx, {
        kind: 'credit-note',
        creditsId: id,
        clientId,
        client,
        projectIds,
        currency,
        startDate,
        endDate,
        issueDate,
        dueDate: null,
        sheet: { ...sheet, paymentDetails: '', note: input.note, lines: credit.lines, taxes: credit.taxes },
      });
      await release(tx, statement, note, credit, frees);
      const total = toMajor(note.total, currency);
      tx.publish('economics:credit-note-issued', {
        ...aboutStatement(statement),
        creditNoteId: note.id,
        creditNote: note.number,
        total,
      });
      return showStatement(tx, note.id);
    });
  },
});

async function creditableOf(db: Db, { id, number, currency, sheet }: Statement): Promise<Creditable> {
  const notes = await db
    .selectFrom('economics_statements')
    .select('sheet')
    .where('creditsId', '=', id)
    .execute();
  const items = db.selectFrom('economics_statement_items').selectAll().where('statementId', '=', id);
  return {
    number,
    currency,
    lines: sheet.lines,
    items: await items.where('creditedBy', 'is', null).orderBy('position').execute(),
    earlier: notes.map((note) => Sheet.parse(JSON.parse(note.sheet))),
  };
}

/** What is written off goes to a mark of its project, so that it can be reopened as any other. */
async function release(
  tx: Tx,
  statement: Statement,
  note: Statement,
  { items, lines }: Credit,
  frees: boolean,
): Promise<void> {
  if (items.length === 0) return;
  const { db } = tx;
  const { id: statementId, startDate, endDate } = statement;
  for (const positions of batches(
    items.map(({ position }) => position),
    5_000,
  )) {
    const own = db.updateTable('economics_statement_items').where('statementId', '=', statementId);
    await own.set({ creditedBy: note.id }).where('position', 'in', positions).execute();
  }
  const itemIds = db
    .selectFrom('economics_statement_items')
    .select('economics_statement_items.itemId')
    .where((eb) => eb.and({ statementId, creditedBy: note.id }));
  const credited: Selection = (eb) => eb('itemId', 'in', itemIds);
  if (frees) {
    await free(tx, credited);
    return;
  }

  const standing = 'written-off';
  for (const projectId of new Set(lines.map((line) => line.projectId))) {
    const mark = await addMark(tx, {
      projectId,
      standing,
      startDate,
      endDate,
      isWholePeriod: 0,
      note: `Credit note ${note.number}`,
    });
    await db
      .updateTable('settled_items')
      .set({ standing, documentId: mark.id, reason: REASONS[standing] })
      .where(credited)
      .where('projectId', '=', projectId)
      .execute();
  }
}
