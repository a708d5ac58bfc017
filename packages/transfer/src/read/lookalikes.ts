import type { Kind } from '../model.ts';
import { meaningsOf } from '../words/headings.ts';
import { statusNamed } from '../words/meanings.ts';
import { isDate } from './dates.ts';
import { countsDays, secondsIn } from './durations.ts';
import { type FieldOf, LENGTHS } from './fields.ts';
import { type Grid, samplesOf } from './grid.ts';

/** A column whose name is not known, as far as its words and its first cells tell. */
interface Stranger {
  isNamed: (...meanings: string[]) => boolean;
  holds: (fits: (cell: string) => boolean) => boolean;
  isUnique: boolean;
}

interface Lookalike<Field> {
  field: Field;
  /** It is looked for only while the file has none of these either. */
  unless?: readonly Field[];
  fits: (column: Stranger) => boolean;
  /** What else it could be. Then only a person can tell. */
  or?: Field;
}

export const isTicket = (cell: string) => /^[a-z][a-z\d_]+-\d+$/i.test(cell);
const isEmail = (cell: string) => /^[^\s@]+@[^\s@]+$/.test(cell);
const isFigure = (cell: string) => /^\d[\d.,]*$/.test(cell);
/** A column of days is as likely an age. */
const isSpelt = (cell: string) => secondsIn(cell, () => 1) !== undefined && !countsDays(cell);
export const isLength = (cell: string) => isFigure(cell) || isSpelt(cell);
const isWords = (cell: string) => cell.length < 120 && /\p{L}{2}/u.test(cell) && !isDate(cell);

const PEOPLE = [
  'person',
  'assignee',
  'owner',
  'developer',
  'engineer',
  'consultant',
  'resource',
  'technician',
];
const ABOUT_OTHERS = [
  'created',
  'updated',
  'resolved',
  'author',
  'lead',
  'group',
  'team',
  'type',
  'id',
  'parent',
];
const SPANS = ['time', 'hours', 'h', 'minutes', 'seconds', 'duration'];
const NOT_WORKED = ['estimate', 'original', 'remaining', 'rate', 'start', 'end', 'zone', 'status', 'σ'];

const isPerson = ({ isNamed, holds }: Stranger) =>
  isNamed(...PEOPLE) && !isNamed(...ABOUT_OTHERS) && holds(isWords);
const isSpan = ({ isNamed, holds }: Stranger) =>
  isNamed(...SPANS) && !isNamed(...NOT_WORKED) && holds(isLength);

const LOOKALIKES: { [K in Kind]: Lookalike<FieldOf<K>>[] } = {
  time: [
    {
      field: 'date',
      fits: (column) => !column.isNamed('created', 'updated', 'due', 'resolved') && column.holds(isDate),
    },
    {
      field: 'duration',
      unless: [...LENGTHS, 'end'],
      fits: (column) =>
        isSpan(column) ||
        (!column.isNamed(...NOT_WORKED) && column.holds((cell) => isSpelt(cell) && !cell.includes(':'))),
    },
    {
      field: 'person',
      unless: ['firstName', 'email'],
      fits: (column) => isPerson(column) || (column.isNamed('author') && column.holds(isWords)),
    },
    { field: 'email', unless: ['person', 'firstName'], fits: ({ holds }) => holds(isEmail) },
    {
      field: 'task',
      fits: ({ isNamed, holds }) => !isNamed('parent', 'epic', 'project', 'account') && holds(isTicket),
    },
  ],
  issues: [
    {
      field: 'status',
      unless: ['statusCategory'],
      fits: ({ isNamed, holds }) =>
        holds((cell) => statusNamed(cell) !== undefined) ||
        (isNamed('status', 'stage', 'column', 'list', 'section', 'lane') &&
          !isNamed('sla') &&
          holds(isWords)),
    },
    { field: 'assignee', unless: ['email'], fits: isPerson },
    {
      field: 'key',
      fits: ({ isNamed, holds, isUnique }) =>
        !isNamed('parent', 'epic', 'link') && isUnique && holds(isTicket),
    },
    { field: 'timeSpent', unless: ['worklog'], fits: (column) => isSpan(column) && column.isNamed('spent') },
    { field: 'timeSpent', unless: ['worklog', 'estimate'], fits: isSpan, or: 'estimate' },
  ],
  costs: [],
};

export interface Guess {
  field: string;
  /** One is taken. Several, or one with `or`, raise a question. */
  indexes: number[];
  or: string | undefined;
}

/** The columns that look like a field which would otherwise be empty. `settled` has those that are found or left out. */
export function guessColumns(
  kind: Kind,
  grid: Grid,
  settled: ReadonlyMap<string, readonly number[]>,
): Guess[] {
  const taken = new Set([...settled.values()].flat());
  const strangers = grid.header.map((name, index): Stranger | undefined => {
    const cells = taken.has(index) ? [] : samplesOf(grid, index);
    if (cells.length === 0) return undefined;
    const meanings = meaningsOf(name);
    return {
      isNamed: (...wanted) => wanted.some((meaning) => meanings.includes(meaning)),
      holds: (fits) => cells.filter(fits).length >= 0.75 * cells.length,
      isUnique: new Set(cells).size === cells.length,
    };
  });

  const guesses: Guess[] = [];
  const lookalikes: Lookalike<string>[] = LOOKALIKES[kind];
  const isThere = (field: string) =>
    Boolean(settled.get(field)?.length) || guesses.some((guess) => guess.field === field);
  for (const { field, unless = [], fits, or } of lookalikes) {
    if (settled.has(field) || [field, ...unless].some(isThere)) continue;
    const indexes = strangers.flatMap((column, index) =>
      column && !taken.has(index) && fits(column) ? index : [],
    );
    if (indexes.length > 0) guesses.push({ field, indexes, or });
    for (const index of indexes) taken.add(index);
  }
  return guesses;
}
