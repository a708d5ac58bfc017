import { dayOf, idOf, insertRows, ToolError } from '@tutti/core';
import { rollups } from 'd3-array';
import { sql } from 'kysely';
import { z } from 'zod';
import { toMajor } from '../../shared/money.ts';
import type { Context, Db, Tx } from '../context.ts';
import type { Tables } from '../tables.ts';
import { senderOf } from './sender.ts';
import { netOf, presentSheet, Sheet, ShownSheet, totalOf } from './sheet.ts';

type Row = Tables['economics_statements'];
export type Statement = Omit<Row, 'sheet'> & {
  sheet: Sheet;
  projectIds: string[];
  credited: number;
  paid: number;
};
type Reader = Pick<Context | Tx, 'db' | 'projects'>;

export const StatementId = idOf('STATEMENT').describe(
  'Its id, such as STATEMENT-1, or its number, such as INV-0001.',
);

export const Summary = z.object({
  id: z.string(),
  kind: z.enum(['statement', 'credit-note']),
  number: z.string(),
  creditsId: z.string().nullable().describe('The statement that a credit note corrects.'),
  clientId: z.string().nullable(),
  client: z.string().nullable().describe('Its name on the day of issue.'),
  currency: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  issueDate: z.string(),
  dueDate: z.string().nullable(),
  total: z.number().describe("With tax. A credit note's is negative."),
  credited: z.number(),
  paid: z.number(),
  outstanding: z.number().describe('Negative if money is owed back.'),
  status: z.enum(['open', 'partly-paid', 'overdue', 'paid', 'credited', 'refund-due', 'applied']),
});

export const Shown = Summary.extend({
  ...ShownSheet.shape,
  projectIds: z.array(z.string()),
  traceId: z.string(),
  credits: z.string().nullable().describe('The number of the statement that a credit note corrects.'),
  creditNotes: z.array(Summary.pick({ id: true, number: true, issueDate: true, total: true })),
  payments: z.array(z.object({ id: z.string(), date: z.string(), amount: z.number(), note: z.string() })),
});

/** With what has been credited and paid since. */
export function statementRows(db: Db) {
  const credited = sql<number>`coalesce((select -sum(note.total) from economics_statements as note where note."creditsId" = economics_statements.id), 0)`;
  const paid = sql<number>`coalesce((select sum(amount) from economics_payments where "statementId" = economics_statements.id and deleted = 0), 0)`;
  return db.selectFrom('economics_statements').select([credited.as('credited'), paid.as('paid')]);
}

/** A statement or credit note. Only those who see all its projects know of it, and of clients only its own. */
export async function getStatement({ db, projects }: Reader, idOrNumber: string): Promise<Statement> {
  const withIts = (column: 'id' | 'number') =>
    statementRows(db).selectAll().where(column, '=', idOrNumber).executeTakeFirst();
  const row = (await withIts('id')) ?? (await withIts('number'));
  const own = db.selectFrom('economics_statement_projects').select('projectId').orderBy('projectId');
  const projectIds = row
    ? (await own.where('statementId', '=', row.id).execute()).map(({ projectId }) => projectId)
    : [];
  const isTheirs = projects.onlySharedWith === undefined || projects.onlySharedWith === row?.clientId;
  if (row && isTheirs && projectIds.every((id) => projects.includes(id)))
    return { ...row, projectIds, sheet: Sheet.parse(JSON.parse(row.sheet)) };
  throw new ToolError('not_found', `statementId: there is no statement ${idOrNumber}.`, {
    advice: 'list-statements lists them.',
  });
}

/** The same, where a credit note will not do. */
export async function getPayable(reader: Reader, idOrNumber: string): Promise<Statement> {
  const statement = await getStatement(reader, idOrNumber);
  if (statement.kind === 'statement') return statement;
  throw new ToolError(
    'invalid_argument',
    `statementId: ${statement.number} is a credit note. Name the statement that it corrects.`,
  );
}

/** In the time zone of its first project. */
export async function todayFor(
  { projects, now }: Pick<Context | Tx, 'projects' | 'now'>,
  [projectId = '']: readonly string[],
) {
  return dayOf(now, (await projects.get(projectId)).timeZone);
}

type Draft = Omit<
  Statement,
  'position' | 'sequence' | 'number' | 'total' | 'traceId' | 'credited' | 'paid' | 'id'
>;

/** Numbers a statement or credit note. The write lock keeps each series free of gaps, since a refusal rolls its number back. */
export async function storeStatement(tx: Tx, { projectIds, sheet, ...draft }: Draft): Promise<Statement> {
  const { db } = tx;
  const sender = await senderOf(db);
  const isCredit = draft.kind === 'credit-note';
  const { id, number: count } = await tx.nextId(isCredit ? 'CREDIT' : 'STATEMENT');
  const sequence = isCredit ? count : sender.firstNumber + count - 1;
  const number = `${isCredit ? sender.creditNotePrefix : sender.statementPrefix}${String(sequence).padStart(4, '0')}`;
  if (
    await db.selectFrom('economics_statements').select('id').where('number', '=', number).executeTakeFirst()
  )
    throw new ToolError(
      'conflict',
      `The number ${number} is taken. Choose another prefix in the billing details.`,
    );

  const { number: position } = await tx.nextId('SHEET');
  const row = { ...draft, id, position, sequence, number, total: totalOf(sheet), traceId: tx.traceId };
  await db
    .insertInto('economics_statements')
    .values({ ...row, sheet: JSON.stringify(sheet) })
    .execute();
  await insertRows(
    db,
    'economics_statement_projects',
    projectIds.map((projectId) => ({ statementId: id, projectId })),
  );

  const billed = rollups(
    sheet.lines,
    netOf,
    ({ projectId }) => projectId,
    ({ kind }) => (kind === 'included' ? 'time' : kind),
  );
  await db
    .insertInto('economics_billed')
    .values(
      billed.flatMap(([projectId, kinds]) => kinds.map(([kind, amount]) => ({ projectId, kind, amount }))),
    )
    .onConflict((taken) =>
      taken
        .columns(['projectId', 'kind'])
        .doUpdateSet((eb) => ({ amount: eb('economics_billed.amount', '+', eb.ref('excluded.amount')) })),
    )
    .execute();
  return { ...row, sheet, projectIds, credited: 0, paid: 0 };
}

/** What every event about a statement says of it. */
export function aboutStatement({ id: statementId, number, projectIds, client, currency }: Statement) {
  return {
    statementId,
    number,
    client,
    currency,
    ...(projectIds.length === 1 && { projectId: projectIds[0] }),
  };
}

type Sums = Omit<Statement, 'sheet' | 'projectIds' | 'position' | 'sequence' | 'traceId'>;

export function summaryOf(row: Sums, today: string): z.infer<typeof Summary> {
  const major = (minor: number) => toMajor(minor, row.currency);
  const outstanding = row.kind === 'credit-note' ? 0 : row.total - row.credited - row.paid;
  const status = statusOf(row, outstanding, today);
  return {
    ...row,
    total: major(row.total),
    credited: major(row.credited),
    paid: major(row.paid),
    outstanding: major(outstanding),
    status,
  };
}

function statusOf(
  { kind, credited, paid, dueDate }: Sums,
  outstanding: number,
  today: string,
): z.infer<typeof Summary>['status'] {
  if (kind === 'credit-note') return 'applied';
  if (outstanding < 0) return 'refund-due';
  if (outstanding === 0) return credited !== 0 && paid === 0 ? 'credited' : 'paid';
  if (dueDate !== null && dueDate < today) return 'overdue';
  return paid === 0 ? 'open' : 'partly-paid';
}

export async function showStatement(
  reader: Reader & { now: Date },
  idOrNumber: string,
): Promise<z.infer<typeof Shown>> {
  const { db } = reader;
  const statement = await getStatement(reader, idOrNumber);
  const { id, currency, creditsId, projectIds, traceId } = statement;
  const others = db.selectFrom('economics_statements').select(['id', 'number', 'issueDate', 'total']);
  const creditNotes = await others.where('creditsId', '=', id).orderBy('position').execute();
  const payments = await db
    .selectFrom('economics_payments')
    .select(['id', 'date', 'amount', 'note'])
    .where((eb) => eb.and({ statementId: id, deleted: 0 }))
    .orderBy('date')
    .orderBy('number')
    .execute();
  const shown = {
    ...summaryOf(statement, await todayFor(reader, projectIds)),
    ...presentSheet(statement.sheet, currency),
    projectIds,
    traceId,
    credits: creditsId && (await others.where('id', '=', creditsId).executeTakeFirstOrThrow()).number,
    creditNotes: creditNotes.map((note) => ({ ...note, total: toMajor(note.total, currency) })),
    payments: payments.map((payment) => ({ ...payment, amount: toMajor(payment.amount, currency) })),
  };
  return reader.projects.onlySharedWith ? asOnPaper(shown) : shown;
}

/** A client gets what the PDF has. */
function asOnPaper(shown: z.infer<typeof Shown>): z.infer<typeof Shown> {
  return {
    ...shown,
    traceId: '',
    lines: shown.lines.map((line) => ({ ...line, userId: null })),
    payments: shown.payments.map((payment) => ({ ...payment, note: '' })),
  };
}
