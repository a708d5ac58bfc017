import type { Batch, Moment, TimeRow } from '../model.ts';
import type { Cells } from '../read/cells.ts';
import { clockIn } from '../read/dates.ts';
import { HOUR } from '../read/durations.ts';
import type { FieldOf } from '../read/fields.ts';
import { isTicket } from '../read/lookalikes.ts';
import { remembering } from '../read/remembering.ts';
import type { Table } from '../read/table.ts';
import { wordOf } from '../read/text.ts';
import { nameOf } from '../words/headings.ts';
import { answerNamed } from '../words/meanings.ts';
import { LONGEST_SECONDS, label, people, rowOf } from './common.ts';

type Field = FieldOf<'time'>;

export const LONGEST_NOTE = 4_000;
const DAY = 24 * HOUR;

/** Toggl, Clockify, Harvest, Tempo, Tutti's timesheet, and any table with a date and a length. */
export function readTime(table: Table<Field>): Batch {
  const { warnings } = table;
  const person = people();
  // The known tools write a bare number only for hours. Elsewhere it takes a fraction to show that.
  const hasFraction = (cells: string[]) =>
    table.columnsOf('duration').some((at) => /^\d+[.,]\d\d?$/.test(cells[at] ?? ''));
  const unit = table.format !== 'csv' || table.grid.rows.some(hasFraction) ? HOUR : undefined;

  // Beside a column of hours, one called "Time" may as well be the time of day.
  const [duration = -1] = table.columnsOf('duration');
  const mayBeTimeOfDay = nameOf(table.grid.header[duration] ?? '') === 'time';
  // Beside a first name, "Nom" is the last.
  const nameFields: Field[] = table.has('lastName') ? ['firstName', 'lastName'] : ['firstName', 'person'];
  const [answerIn, clockOf] = [remembering(answerNamed), remembering(clockIn)];

  function isBillable(row: Cells<Field>, seconds: number): boolean | null {
    const text = row.text('billable');
    if (text) {
      const answer = answerIn(text);
      return answer ? answer === 'yes' : row.fault('billable', 'is neither yes nor no');
    }
    const billed = row.seconds('billableHours', HOUR, { fixed: true });
    if (billed && Math.abs(billed - seconds) > 60)
      warnings.add(row.number, 'An entry of which only a part is billable counts as billable');
    return billed === null ? null : billed > 0;
  }

  const rows = table.read('date', (row): TimeRow => {
    const date = row.moment('date') ?? row.fault('date', 'is empty');
    const start = { day: date.day, clock: clockOf(row.text('start')) ?? date.clock, offset: date.offset };
    const seconds = lengthOf(row, start, { unit, mayBeTimeOfDay });
    const whole = table.has('firstName') && !table.has('lastName') ? '' : row.text('person');
    const name =
      whole ||
      nameFields
        .map((field) => row.text(field))
        .join(' ')
        .trim();
    const task = label(row.text('task'));
    if (seconds > DAY) warnings.add(row.number, 'An entry is longer than 24 hours');
    return {
      who: person(name, row.text('email')),
      start,
      seconds,
      cells: table.digestOf(row),
      task,
      taskTitle: label(
        row.text('taskTitle') || (table.has('summary') && isTicket(task) ? row.text('summary') : ''),
      ),
      activity: label(row.text('activity')),
      description: warnings.within(row.number, row.text('description') || row.text('summary'), LONGEST_NOTE),
      billable: row.optional(() => isBillable(row, seconds)),
      workedBy: table.has('workedBy') && wordOf(row.text('workedBy')) === 'agent' ? 'agent' : 'person',
      // Last, since on Node 20 adding to an object that began as a spread is ten times as slow.
      ...rowOf(row),
    };
  });
  return { kind: 'time', rows, ...table.remarks() };
}

/** The most exact length that the row has. Clock times come last: a timer may have been paused or corrected. */
function lengthOf(
  row: Cells<Field>,
  start: Moment,
  { unit, mayBeTimeOfDay }: { unit: number | undefined; mayBeTimeOfDay: boolean },
): number {
  const fixed = { fixed: true };
  const lengths = [
    ['seconds', () => row.seconds('seconds', 1, fixed)],
    ['minutes', () => row.seconds('minutes', 60, fixed)],
    ['duration', () => (mayBeTimeOfDay && row.text('hours') ? null : row.seconds('duration', unit))],
    ['hours', () => row.seconds('hours', HOUR, fixed)],
    ['end', () => untilEnd(row, start)],
  ] as const;
  for (const [field, read] of lengths) {
    const seconds = read();
    if (seconds === null) continue;
    if (seconds <= 0) row.fault(field, 'is no time at all, or less');
    if (seconds > LONGEST_SECONDS) row.fault(field, 'is over 10,000 hours');
    return seconds;
  }
  return row.fault(row.column('hours') === 'hours' ? 'duration' : 'hours', 'is empty');
}

function untilEnd(row: Cells<Field>, start: Moment): number | null {
  const clock = clockIn(row.text('end'));
  if (clock === undefined || start.clock === null) return null;
  const end = row.moment('endDate') ?? (/\d[-/.]\S+[-/.]\d/.test(row.text('end')) ? row.moment('end') : null);
  if (!end) return (clock - start.clock + DAY) % DAY;
  const shift = ((end.offset ?? 0) - (start.offset ?? 0)) * 60;
  return (Date.parse(end.day) - Date.parse(start.day)) / 1_000 + clock - start.clock - shift;
}
