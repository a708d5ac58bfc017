import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { formatDay, formatDayRange, formatMoney, formatNumber, WebLink } from '../../ui/index.ts';
import paper from '../statement/sheet.module.css';
import type { Range } from '../time/periods.ts';
import { formatHours, type Line, type Preview, type Statement } from './answers.ts';
import classes from './billing.module.css';

interface SheetProps {
  title: string;
  sheet: Preview | Statement;
  range: Range;
  /** The rows of the work behind a line, for when it is opened. */
  workOf: (line: Line) => ReactNode;
}

const long = (day: string) => formatDay(day, { dateStyle: 'medium' });

/** A statement, a credit note or a preview, as its PDF has it. */
export function Sheet({ title, sheet, range, workOf }: SheetProps) {
  const { lines, taxes, rounding, currency } = sheet;
  const issued = 'number' in sheet ? sheet : undefined;
  const party = ({ name, address, taxId }: Preview['sender']) =>
    [name, address, taxId && `Tax ID: ${taxId}`].filter(Boolean).join('\n');
  const sum = (label: string, amount: number, className?: string) => (
    <tr key={label} className={className}>
      <th scope="row">{label}</th>
      <td colSpan={3}>{formatMoney(amount, currency)}</td>
    </tr>
  );
  return (
    <article className={`${paper.sheet} ${classes.sheet}`} aria-label={title}>
      <h2>{title}</h2>
      <Facts facts={{ For: party(sheet.recipient), From: party(sheet.sender) }} />
      <Facts
        facts={{
          Period: `${long(range.startDate)} – ${long(range.endDate)}`,
          Issued: issued && long(issued.issueDate),
          Due: issued?.dueDate && long(issued.dueDate),
          Corrects: issued?.credits,
        }}
      />
      <table aria-label="Lines">
        <thead>
          <tr>
            <th scope="col">Description</th>
            <th scope="col">Hours</th>
            <th scope="col">Rate</th>
            <th scope="col">Amount</th>
          </tr>
        </thead>
        {lines.map((line, index) => (
          <Fragment key={`${line.line} ${line.description}`}>
            {line.projectId !== lines[index - 1]?.projectId && (
              <tbody>
                <tr className={classes.project}>
                  <th scope="rowgroup" colSpan={4}>
                    {line.project}
                  </th>
                </tr>
              </tbody>
            )}
            <LineRows line={line} currency={currency} showsTax={taxes.length > 1} workOf={workOf} />
          </Fragment>
        ))}
        <tbody className={classes.sums}>
          {sum('Net', sheet.net, paper.line)}
          {taxes.map(({ percent, net, tax }) =>
            sum(`Tax at ${formatNumber(percent, 3)}% on ${formatMoney(net, currency)}`, tax),
          )}
          {sum('Total', sheet.total, paper.total)}
        </tbody>
      </table>
      <Facts facts={{ Note: sheet.note, 'How to pay': sheet.paymentDetails }} />
      <footer>
        {rounding &&
          `Each entry is rounded ${rounding.direction === 'up' ? 'up to a multiple of' : 'to the nearest'} ${rounding.minutes} minutes. `}
        {lines.some(({ seconds, hourlyRate }) => hourlyRate !== null && (seconds ?? 0) % 36 !== 0) &&
          'Hours are shown to two decimals. Amounts are worked out from the exact time.'}
      </footer>
    </article>
  );
}

function Facts({ facts }: { facts: Record<string, string | null | undefined> }) {
  const given = Object.entries(facts).filter(([, text]) => text);
  if (given.length === 0) return null;
  return (
    <dl className={classes.facts}>
      {given.map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function LineRows({
  line,
  currency,
  showsTax,
  workOf,
}: Pick<SheetProps, 'workOf'> & { line: Line; currency: string; showsTax: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const { description, from, to, late, hours, hourlyRate, amount, taxPercent, receipt } = line;
  const isUnpriced = line.kind === 'time' && hours !== null && hourlyRate === null;
  const details = [
    from && to && formatDayRange(from, to),
    late && 'from an earlier period',
    showsTax && `${formatNumber(taxPercent, 3)}% tax`,
  ];
  return (
    <tbody>
      <tr className={paper.line}>
        <th scope="row">
          <button
            type="button"
            aria-expanded={isOpen}
            disabled={line.itemCount === 0}
            onClick={() => setOpen(!isOpen)}
          >
            <ChevronRight size={14} />
            {description}
          </button>{' '}
          <span>{details.filter(Boolean).join(' · ')}</span>
        </th>
        <td>{hours !== null && formatHours(hours)}</td>
        <td>{hourlyRate !== null && formatMoney(hourlyRate, currency)}</td>
        <td>{isUnpriced ? 'No rate' : formatMoney(amount, currency)}</td>
      </tr>
      {isOpen && workOf(line)}
      {isOpen && receipt && (
        <tr className={paper.entry}>
          <td colSpan={4} className={classes.receipt}>
            <WebLink link={receipt} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
