import { fileBehind } from '@tutti/events/files';
import { type Cell, Paper, type Text, WIDTH } from './paper.ts';
import {
  dayInWords,
  daysInWords,
  footnoteOf,
  type Line,
  type Printing,
  type Statement,
  withDecimals,
} from './wording.ts';

const HALF = WIDTH / 2;
const label = (text: string): Text => ({ text, size: 7.5, muted: true });
const across = (...texts: Text[]): Cell[] => [{ x: 0, width: WIDTH, texts }];

/** All above "Since its issue" is as it was issued. */
export function statementPdf({ statement, decimals }: Printing): Promise<Buffer> {
  const { kind, number, issueDate, sender } = statement;
  const title = `${kind === 'credit-note' ? 'Credit note' : 'Statement'} ${number}`;
  const paper = new Paper({
    Title: title,
    Author: sender.name,
    Creator: 'Tutti',
    CreationDate: new Date(issueDate),
  });
  const money = (amount: number) => withDecimals(amount, decimals);

  paper.row(across({ text: title, size: 20, weight: 'bold' }), { gap: 14 });
  drawHeading(paper, statement);
  drawLines(paper, statement, money);
  drawTotals(paper, statement, money);
  for (const [heading, text] of [
    ['Note', statement.note],
    ['How to pay', statement.paymentDetails],
  ] as const)
    if (text) paper.row(across(label(heading), { text }), { gap: 12 });
  paper.row(across(label(footnoteOf(statement))));
  return paper.finish((page, pages) => `${number} · Page ${page} of ${pages}`);
}

function drawHeading(paper: Paper, statement: Statement): void {
  const { sender, recipient, issueDate, dueDate, startDate, endDate, credits } = statement;
  const party = (heading: string, { name, address, taxId }: typeof sender, x: number): Cell => ({
    x,
    width: HALF - 20,
    texts:
      name || address || taxId
        ? [
            label(heading),
            { text: name, weight: 'bold' },
            { text: address },
            { text: taxId && `Tax ID: ${taxId}` },
          ]
        : [],
  });
  paper.row([party('For', recipient, 0), party('From', sender, HALF)], { gap: 16 });
  const fact = (heading: string, text: string, x: number, width = HALF / 2): Cell => ({
    x,
    width,
    texts: [label(heading), { text }],
  });
  paper.row(
    [
      fact('Period', daysInWords(startDate, endDate), 0, HALF),
      fact('Issued', dayInWords(issueDate), HALF),
      dueDate ? fact('Due', dayInWords(dueDate), HALF * 1.5) : fact('Corrects', credits ?? '', HALF * 1.5),
    ],
    { gap: 22 },
  );
}

function drawLines(
  paper: Paper,
  { lines, currency, taxes }: Statement,
  money: (amount: number) => string,
): void {
  const hasRates = taxes.length > 1;
  const columns = (first: Text[], figures: string[], style: Omit<Text, 'text'> = {}): Cell[] => {
    const widths = [55, 72, hasRates ? 45 : 0, 100];
    let x = WIDTH - widths.reduce((sum, width) => sum + width);
    const cells: Cell[] = [{ x: 0, width: x - 6, texts: first }];
    for (const [index, width] of widths.entries()) {
      if (width > 0)
        cells.push({ x, width, align: 'right', texts: [{ ...style, text: figures[index] ?? '' }] });
      x += width;
    }
    return cells;
  };
  paper.onNewPage = () => {
    paper.row(columns([label('Description')], ['Hours', 'Rate', 'Tax', `Amount in ${currency}`], label('')), {
      gap: 3,
    });
    paper.rule({ strong: true });
  };
  paper.onNewPage();

  for (const [index, line] of lines.entries()) {
    if (line.projectId !== lines[index - 1]?.projectId) {
      paper.skip(5);
      paper.row(across({ text: line.project, weight: 'bold' }), { gap: 4, keep: 45 });
    }
    const { hours, hourlyRate, taxPercent, amount } = line;
    const figures = [
      hours === null ? '' : withDecimals(hours, 2),
      hourlyRate === null ? '' : money(hourlyRate),
      `${taxPercent}%`,
      money(amount),
    ];
    paper.row(columns([{ text: line.description }, label(detailOf(line))], figures), { gap: 4 });
    paper.rule();
  }
  paper.onNewPage = undefined;
}

function detailOf({ from, to, late, receipt }: Line): string {
  return [
    from && to && daysInWords(from, to),
    late && 'from an earlier period',
    receipt && `Receipt: ${fileBehind(receipt)?.name ?? receipt}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function drawTotals(paper: Paper, statement: Statement, money: (amount: number) => string): void {
  const { net, taxes, total, currency, payments, creditNotes, outstanding } = statement;
  const from = WIDTH - 290;
  const sum = (text: string, amount: number, style: Omit<Text, 'text'> = {}) =>
    paper.row(
      [
        { x: from, width: 165, texts: [{ ...style, text }] },
        { x: from + 165, width: 125, align: 'right', texts: [{ ...style, text: money(amount) }] },
      ],
      { gap: 3 },
    );

  paper.reserve(55 + 16 * taxes.length);
  paper.skip(6);
  sum('Net', net);
  for (const { percent, net: taxed, tax } of taxes) sum(`Tax at ${percent}% on ${money(taxed)}`, tax);
  paper.rule({ from, strong: true });
  sum(`Total in ${currency}`, total, { weight: 'bold', size: 10.5 });
  paper.skip(14);
  if (payments.length + creditNotes.length === 0) return;

  paper.row([{ x: from, width: 290, texts: [label('Since its issue')] }], { gap: 2, keep: 45 });
  for (const note of creditNotes) sum(`Credit note ${note.number}`, note.total);
  for (const { date, amount } of payments)
    sum(`${amount < 0 ? 'Refunded' : 'Paid'} on ${dayInWords(date)}`, -amount);
  paper.rule({ from });
  sum(statement.status === 'paid' ? 'Paid in full' : 'Outstanding', outstanding, { weight: 'bold' });
  paper.skip(14);
}
