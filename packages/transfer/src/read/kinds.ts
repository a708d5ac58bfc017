import type { Kind } from '../model.ts';
import { meaningsOf, nameOf, namesIn } from '../words/headings.ts';
import { clockIn } from './dates.ts';
import { LENGTHS } from './fields.ts';
import { type Grid, samplesOf } from './grid.ts';
import { isLength, isTicket } from './lookalikes.ts';

/** By field, the columns that hold it, best first. */
export type Columns = ReadonlyMap<string, readonly number[]>;

/** A table, taken as one kind. */
export interface Candidate {
  kind: Kind;
  /** Whether it has the columns of a known tool's export of that kind. */
  isSigned: boolean;
  columns: Columns;
  /** The fields that it cannot do without, and has no column for. */
  missing: string[];
}

/** What a list of issues has, and a worklog seldom repeats. */
const PLANNING = [
  'created',
  'resolved',
  'due',
  'points',
  'priority',
  'sprint',
  'parent',
  'estimate',
  'number',
];
const OF_A_LOG = namesIn('work date, work description, billable, logged by');

/** A worklog has its issue's title, type and status, and an issue its time spent. Undefined if only a person can tell. */
function isTime(grid: Grid, time: Candidate, issues: Candidate): boolean | undefined {
  const cellsOf = ({ columns }: Candidate, field: string) => samplesOf(grid, columns.get(field)?.[0] ?? -1);
  const headingOf = ({ columns }: Candidate, field: string) =>
    nameOf(grid.header[columns.get(field)?.[0] ?? -1] ?? '');
  const hasLength =
    LENGTHS.some((field) => cellsOf(time, field).some(isLength)) ||
    (time.columns.has('start') && cellsOf(time, 'end').some((cell) => Boolean(clockIn(cell))));
  if (!hasLength) return false;

  const planning = PLANNING.filter((field) => issues.columns.has(field)).length;
  if (!time.columns.has('date'))
    return (
      planning === 0 && !issues.columns.has('status') && ['task', 'name'].includes(headingOf(issues, 'title'))
    );

  const tickets = cellsOf(time, 'task').filter(isTicket);
  const isLog =
    new Set(tickets).size < tickets.length ||
    grid.header.some(
      (name) => OF_A_LOG.includes(nameOf(name)) || /^(?=.*worklog).+ /.test(meaningsOf(name).join(' ')),
    );
  if (isLog || planning === 0) return true;
  const isPlannedStart =
    headingOf(time, 'date') === nameOf('start date') || !/date|start/.test(headingOf(time, 'date'));
  if (issues.isSigned && (isPlannedStart || planning > 2)) return false;
  return isPlannedStart || planning > 2 ? undefined : true;
}

/** The kind that fits best. `isUnsure` if time and issues fit alike. */
export function likeliestKind<Each extends Candidate>(grid: Grid, candidates: Each[]) {
  const [time, issues] = (['time', 'issues'] as const).map((kind) =>
    candidates.find((each) => each.kind === kind),
  );
  const signed = candidates.find(({ kind, isSigned }) => isSigned && kind !== 'issues');
  if (signed) return { best: signed, isUnsure: false };

  const verdict = time && issues?.missing.length === 0 ? isTime(grid, time, issues) : null;
  const lessLikely = verdict ? issues : time;
  const loser = verdict === null ? undefined : lessLikely;
  const rank = ({ kind, columns, missing, isSigned }: Candidate) =>
    (missing.length === 0 ? 1_000 : 0) +
    (isSigned ? 100 : 0) +
    (kind === 'time' && LENGTHS.some((field) => columns.has(field)) ? 3 : 0) +
    columns.size;
  const [best] = candidates.filter((each) => each !== loser).toSorted((a, b) => rank(b) - rank(a));
  return { best, isUnsure: verdict === undefined };
}
