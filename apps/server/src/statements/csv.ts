import { decimalsOf } from '@tutti/team';
import type { Cells } from '@tutti/transfer/model';
import { writeSheet } from '@tutti/transfer/write';
import type { Statement } from './wording.ts';

/** A row for each line and each rate of tax, so that the amounts add up to the total. */
export function statementCsv(statement: Statement): AsyncGenerator<Uint8Array> {
  const { number, issueDate, dueDate, client, currency, lines, taxes } = statement;
  const decimals = decimalsOf(currency);
  const row = (...cells: Cells): Cells => [number, issueDate, dueDate, client, ...cells, currency];
  const rows = [
    ...lines.map((line) =>
      row(
        line.line,
        line.kind,
        line.project,
        line.description,
        line.from,
        line.to,
        line.hours,
        line.hourlyRate,
        line.receipt,
        line.taxPercent,
        line.amount,
      ),
    ),
    ...taxes
      .filter(({ percent }) => percent !== 0)
      .map(({ percent, tax }) =>
        row(null, 'tax', null, `Tax at ${percent}%`, null, null, null, null, null, percent, tax),
      ),
  ];
  const text = (title: string) => ({ title, type: 'text' }) as const;
  const day = (title: string) => ({ title, type: 'day' }) as const;
  const figure = (title: string, places?: number) => ({ title, type: 'number', decimals: places }) as const;
  const columns = [
    text('Number'),
    day('Issued'),
    day('Due'),
    text('Client'),
    figure('Line'),
    text('Kind'),
    text('Project'),
    text('Description'),
    day('From'),
    day('To'),
    figure('Hours', 2),
    figure('Rate', decimals),
    text('Receipt'),
    figure('Tax %'),
    figure('Amount', decimals),
    text('Currency'),
  ];
  return writeSheet({ name: number, columns, pages: [rows] }, 'csv');
}
