import { z } from 'zod';
import { share, toMajor } from '../../shared/money.ts';
import { hoursOf } from '../budgets/terms.ts';
import type { Tables } from '../tables.ts';
import type { PlannedLine } from './lines.ts';
import { idOfItem } from './settled.ts';
import { type Line } from './sheet.ts';

export type LineItem = Tables['economics_statement_items'];

/** The work behind a statement's lines, as it is kept. */
export function lineItemsOf(statementId: string, lines: readonly PlannedLine[]): LineItem[] {
  return lines
    .flatMap(({ pieces }, index) => pieces.map((piece) => ({ ...piece, line: index + 1 })))
    .map(({ item, line, weight, decides }, position) => {
      const { sourceId, date, userId, taskId, title, description, runId } = item;
      const place = { statementId, line, position, itemId: idOfItem(item, statementId), sourceId };
      return {
        ...place,
        decides: Number(decides),
        weight,
        date,
        userId,
        taskId,
        title,
        description,
        runId,
        creditedBy: null,
      };
    });
}

export const ShownItem = z.object({
  itemId: z.string().describe("An entry's or a cost's id, or one for a fee or for usage."),
  date: z.string().nullable(),
  userId: z.string().nullable(),
  taskId: z.string().nullable(),
  title: z.string().describe("Its task's title, or its activity or category, on the day of issue."),
  description: z.string(),
  runId: z.string().nullable().describe('The run behind it, which has a receipt.'),
  seconds: z.int().nullable(),
  hours: z.number().nullable(),
  amount: z.number().nullable().describe("Its share of the line's amount, unless it is time."),
  creditedBy: z.string().nullable(),
});

/** `weight` is that of the whole line. */
export function presentItem(
  item: LineItem,
  line: Pick<Line, 'seconds' | 'amount'>,
  weight: number,
  currency: string,
): z.infer<typeof ShownItem> {
  const isTime = line.seconds !== null;
  return {
    ...item,
    itemId: item.sourceId,
    date: item.date || null,
    seconds: isTime ? item.weight : null,
    hours: isTime ? hoursOf(item.weight) : null,
    amount: isTime || weight === 0 ? null : toMajor(share(line.amount, item.weight, weight), currency),
  };
}
