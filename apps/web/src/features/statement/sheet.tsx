import { useQuery } from '@tanstack/react-query';
import type { Project, WorkedBy } from '@tutti/events';
import { group } from 'd3-array';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { type ToolOutput, usePersonName, wholeListQuery } from '../../api/index.ts';
import { formatDay, formatDayRange, formatMoney } from '../../ui/index.ts';
import { stopwatch } from '../time/duration.ts';
import type { Range } from '../time/periods.ts';
import { secondsOf } from '../time/rows.ts';
import { titleOf } from '../time/subject.tsx';
import classes from './sheet.module.css';

type Statement = ToolOutput<'project-economics', 'get-client-statement'>;
type Line = Statement['agents'][number];

interface SheetProps {
  project: Project;
  range: Range;
  statement: Statement;
  /** Whether its lines start out open. */
  open: boolean;
}

/** What the client gets. In print it is all that shows. */
export function Sheet({ project, range, statement: { people, agents, total }, open }: SheetProps) {
  const money = (amount: number | null) => (amount === null ? '–' : formatMoney(amount, project.currency));
  const long = (day: string) => formatDay(day, { dateStyle: 'long' });
  const unrated = people.filter(({ amount }) => amount === null);
  const row = (line: Line, workedBy: WorkedBy, figures: string[]) => (
    <LineRows key={`${line.userId} ${line.from}`} {...{ project, line, workedBy, figures, open }} />
  );

  return (
    <article className={classes.sheet} aria-label="Statement">
      <header>
        <h2>{project.name}</h2>
        {project.client && <p>For {project.client}</p>}
        <p>
          Billable time from {long(range.startDate)} to {long(range.endDate)}
        </p>
      </header>
      {people.length > 0 && (
        <table aria-label="People's time">
          <Head titles={["People's time", 'Time', 'Per hour', 'Amount']} />
          {people.map((line) => row(line, 'person', [money(line.hourlyRate), money(line.amount)]))}
          <Total cells={[stopwatch(secondsOf(people)), '', money(total)]} />
        </table>
      )}
      {unrated.length > 0 && (
        <p>
          <b>The amount leaves out {stopwatch(secondsOf(unrated))}, which has no bill rate.</b>
        </p>
      )}
      {agents.length > 0 && (
        <table aria-label="Agents' time">
          <Head titles={["Agents' time, not charged", 'Time']} />
          {agents.map((line) => row(line, 'agent', []))}
          <Total cells={[stopwatch(secondsOf(agents))]} />
        </table>
      )}
      <footer>
        Time is in hours, minutes and seconds. Each line's amount is its time at its rate, rounded once.
      </footer>
    </article>
  );
}

function Head({ titles }: { titles: string[] }) {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** Not a `tfoot`, which would be printed on every page. */
function Total({ cells }: { cells: string[] }) {
  return (
    <tbody>
      <tr className={classes.total}>
        <th scope="row">Total</th>
        {cells.map((cell) => (
          <td key={cell}>{cell}</td>
        ))}
      </tr>
    </tbody>
  );
}

interface LineProps {
  project: Project;
  line: Line;
  workedBy: WorkedBy;
}

function LineRows({ figures, open, ...props }: LineProps & { figures: string[]; open: boolean }) {
  const { line, workedBy } = props;
  const [isOpen, setOpen] = useState(open);
  const name = usePersonName()(line.userId);
  const [rate, amount] = figures;
  return (
    <tbody>
      <tr className={classes.line}>
        <th scope="row">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <ChevronRight size={14} />
            {workedBy === 'agent' ? `Agents of ${name}` : name}
          </button>{' '}
          <span>{formatDayRange(line.from, line.to)}</span>
        </th>
        <td>{stopwatch(line.seconds)}</td>
        {rate && <td>{rate}</td>}
        {amount && <td>{amount}</td>}
      </tr>
      {isOpen && <TaskRows {...props} />}
    </tbody>
  );
}

/** A line's time by task, with each task's entries, oldest first. */
function TaskRows({ project, line: { userId, from, to }, workedBy }: LineProps) {
  const filter = { projectName: project.id, userId, startDate: from, endDate: to, billable: true, workedBy };
  const { data, error } = useQuery(
    wholeListQuery('time-tracking', 'list-time-entries', filter, (page) => page.entries),
  );
  if (!data) {
    return (
      <tr className={classes.entry}>
        <td>{error?.message ?? 'Loading…'}</td>
      </tr>
    );
  }
  const tasks = group(data.toReversed(), ({ taskId, activity }) => taskId ?? `activity ${activity}`);
  return [...tasks].flatMap(([key, entries]) => [
    <tr key={key} className={classes.task}>
      <td>{entries[0] && titleOf(entries[0])}</td>
      <td>{stopwatch(secondsOf(entries))}</td>
    </tr>,
    ...entries.map(({ id, date, description, seconds }) => (
      <tr key={`${key} ${id}`} className={classes.entry}>
        <td>
          {formatDay(date)}
          {description && ` · ${description}`}
        </td>
        <td>{stopwatch(seconds)}</td>
      </tr>
    )),
  ]);
}
