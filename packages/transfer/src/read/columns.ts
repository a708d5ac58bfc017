import { didYouMean, listed, ToolError } from '@tutti/wording';
import { type Format, Kind, type Layout, type ReadOptions } from '../model.ts';
import { quoted } from './faults.ts';
import { FIELDS, type FieldOf } from './fields.ts';
import type { Grid } from './grid.ts';
import { wordOf } from './text.ts';

/** By field, the columns that hold it, best first. */
export type Columns = ReadonlyMap<string, readonly number[]>;

const namesOf = (names: string) => names.split(',').map(wordOf);

const fieldsOf = (kind: Kind) =>
  Object.entries<readonly [title: string, names: string]>(FIELDS[kind]).map(([field, [title, names]]) => ({
    field,
    title,
    names: namesOf(names),
  }));

const KNOWN = new Set(Kind.options.flatMap(fieldsOf).flatMap(({ names }) => names));

/** Without Jira's wrapping of custom fields, or the number that a spreadsheet adds to a repeated name. */
function nameOf(column: string): string {
  // Harvest's "Employee?" is a yes or no.
  if (/^employee\s*\?/i.test(column.normalize('NFKC'))) return '';
  return wordOf(column)
    .replace(/^(customfield|benutzerdefiniertesfeld|benutzerdefiniertefelder)/, '')
    .replace(/\d+$/, '');
}

export function knownColumns({ map = {} }: ReadOptions): (column: string) => boolean {
  const mapped = Object.values(map).filter(Boolean).map(wordOf);
  return (column) => KNOWN.has(nameOf(column)) || mapped.includes(wordOf(column));
}

const LENGTHS = ['duration', 'hours', 'minutes', 'seconds'];

/** Each line is one thing that a kind cannot do without, and any of its fields will do. */
const NEEDS: { [K in Kind]: FieldOf<K>[][] } = {
  time: [['date'], ['duration', 'hours', 'minutes', 'seconds', 'end']],
  issues: [['title']],
  costs: [['date'], ['amount']],
};

/** The first whose names are all there. */
const SIGNATURES: [Format, Kind, string][] = [
  ['tutti-timesheet', 'time', 'tutti reference, worked by'],
  ['tutti-costs', 'costs', 'tutti reference, amount'],
  ['tutti-backlog', 'issues', 'tutti reference, title'],
  ['clockify', 'time', 'duration (h)'],
  ['clockify', 'time', 'duration (decimal)'],
  ['clockify', 'time', 'time (h)'],
  ['harvest', 'time', 'hours, first name, last name'],
  ['toggl', 'time', 'duration, start date, start time'],
  ['jira', 'issues', 'summary, issue key'],
  ['jira', 'issues', 'summary, issue type'],
  ['jira', 'issues', 'summary, work item key'],
  ['jira', 'issues', 'zusammenfassung, vorgangsschlüssel'],
  ['jira', 'issues', 'résumé, clé de ticket'],
  ['jira', 'issues', 'resumen, clave de incidencia'],
];

/** Works out what a table holds, and where. `missing` says what it still needs a column for. */
export function understand({ header, rows }: Grid, { as, map = {} }: ReadOptions) {
  const names = header.map(nameOf);
  const [format, signed] =
    SIGNATURES.find(
      ([, kind, needed]) => (as ?? kind) === kind && namesOf(needed).every((name) => names.includes(name)),
    ) ?? [];
  const readings = kindsWith(Object.keys(map), as ?? signed).map((kind) => {
    const columns = columnsOf(kind, header, map);
    const needs: string[][] = NEEDS[kind];
    const missing = needs
      .filter((fields) => !fields.some((field) => columns.has(field)))
      .map(([field]) => field);
    return { kind, columns, missing };
  });
  const [best] = readings.toSorted(
    (a, b) => Number(a.missing.length > 0) - Number(b.missing.length > 0) || rank(b) - rank(a),
  );
  if (!best) throw new ToolError('invalid_argument', `map: no kind of file has all of these fields.`);

  const layout: Layout = {
    kind: best.kind,
    columns: header
      .map((name, index) => ({ name, example: exampleOf(rows, index) }))
      .filter(({ name }, index) => name && header.indexOf(name) === index),
    fields: fieldsOf(best.kind).map(({ field, title }) => {
      const [index = -1] = best.columns.get(field) ?? [];
      return { field, title, column: header[index] ?? null };
    }),
  };
  return { ...best, format: format ?? 'csv', layout };
}

/** A date and a length make a table time, unless more of it is about issues. */
function rank({ kind, columns }: { kind: Kind; columns: Columns }): number {
  const length = LENGTHS.some((field) => columns.has(field));
  return columns.size + (kind === 'time' && length ? 3 : 0);
}

function kindsWith(fields: string[], only: Kind | undefined): Kind[] {
  const kinds = only ? [only] : Kind.options;
  const known = [...new Set(kinds.flatMap((kind) => Object.keys(FIELDS[kind])))];
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === undefined) return kinds.filter((kind) => fields.every((field) => field in FIELDS[kind]));
  const hint = didYouMean(unknown, known) || ` There are ${known.join(', ')}.`;
  throw new ToolError('invalid_argument', `map: there is no field ${quoted(unknown)}.${hint}`);
}

function columnsOf(kind: Kind, header: string[], map: Record<string, string>): Columns {
  const indexesOf = (names: string[], name: string) =>
    names.flatMap((each, index) => (each === name ? index : []));
  const given = new Map(
    Object.entries(map).map(([field, column]) => {
      const indexes = column ? indexesOf(header.map(wordOf), wordOf(column)) : [];
      if (indexes.length > 0 || !column) return [field, indexes];
      throw new ToolError(
        'invalid_argument',
        `map: there is no column ${quoted(column)}, only ${listed(header)}.`,
      );
    }),
  );

  const taken = [...given.values()].flat();
  const free = header.map((column, index) => (taken.includes(index) ? '' : nameOf(column)));
  // A length that was pointed out must not lose to one that was guessed.
  const overruled = LENGTHS.some((field) => given.get(field)?.length) ? LENGTHS : [];
  const guessed = fieldsOf(kind)
    .filter(({ field }) => !overruled.includes(field))
    .map(({ field, names }) => [field, names.flatMap((name) => indexesOf(free, name))] as const);
  return new Map([...new Map([...guessed, ...given])].filter(([, indexes]) => indexes.length > 0));
}

function exampleOf(rows: string[][], index: number): string {
  const example = rows.slice(0, 50).find((cells) => cells[index]?.trim())?.[index];
  return example?.trim().slice(0, 60) ?? '';
}
