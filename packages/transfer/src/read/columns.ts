import { didYouMean, listed, ToolError } from '@tutti/wording';
import { Kind, type Layout, type Question, type ReadOptions } from '../model.ts';
import { nameOf, namesIn } from '../words/headings.ts';
import { quoted } from './faults.ts';
import { FIELDS, type FieldOf, LENGTHS, TICKET_NAMES } from './fields.ts';
import { type Grid, samplesOf } from './grid.ts';
import { likeliestKind } from './kinds.ts';
import { type Guess, guessColumns } from './lookalikes.ts';
import { sourcesOf } from './sources.ts';
import { wordOf } from './text.ts';

type Mapping = Record<string, string>;

const fieldsOf = (kind: Kind, own: Mapping = {}) =>
  Object.entries<readonly [title: string, names: string]>(FIELDS[kind]).map(([field, [title, names]]) => ({
    field,
    title,
    names: namesIn(own[field] ?? names).filter(Boolean),
  }));

const KNOWN = new Set(Kind.options.flatMap((kind) => fieldsOf(kind)).flatMap(({ names }) => names));

export function knownColumns({ map = {} }: ReadOptions): (column: string) => boolean {
  const mapped = Object.values(map).filter(Boolean).map(wordOf);
  return (column) => KNOWN.has(nameOf(column)) || mapped.includes(wordOf(column));
}

/** Each line is one thing that a kind cannot do without, and any of its fields will do. */
const NEEDS: { [K in Kind]: [FieldOf<K>, ...FieldOf<K>[]][] } = {
  time: [['date'], [...LENGTHS, 'end']],
  issues: [['title']],
  costs: [['date'], ['amount']],
};

/** Works out what a table holds, and where. `question` is what it leaves open, and `guessed` what it went by looks for. */
export function understand(grid: Grid, { as, map = {} }: ReadOptions) {
  const { header } = grid;
  const sources = sourcesOf(header.map(nameOf));
  const candidates = kindsWith(Object.keys(map), as).map((kind) => {
    const source = sources.find((each) => each.kind === kind);
    const named = columnsOf(kind, header, map, source?.fields);
    const guesses = source?.format.startsWith('tutti') ? [] : guessColumns(kind, grid, named);
    const all = [...named, ...guesses.map(({ field, indexes }) => [field, indexes] as const)];
    const columns = new Map(all.filter(([, indexes]) => indexes.length > 0));
    const needs: [string, ...string[]][] = NEEDS[kind];
    const missing = needs
      .filter((fields) => !fields.some((field) => columns.has(field)))
      .map(([field]) => field);
    return {
      kind,
      format: source?.format ?? 'csv',
      isSigned: source !== undefined,
      columns,
      missing,
      guesses,
    };
  });
  const { best, isUnsure } = likeliestKind(grid, candidates);
  if (!best) throw new ToolError('invalid_argument', `map: no kind of file has all of these fields.`);

  const { kind, format, columns, missing, guesses } = best;
  const doubt = guesses.find(({ indexes, or }) => indexes.length > 1 || or);
  const layout: Layout = {
    kind,
    columns: header
      .map((name, index) => ({ name, example: samplesOf(grid, index)[0]?.slice(0, 60) ?? '' }))
      .filter(({ name }, index) => name && header.indexOf(name) === index),
    fields: fieldsOf(kind).map(({ field, title }) => {
      const [index = -1] = field === doubt?.field ? [] : (columns.get(field) ?? []);
      return { field, title, column: header[index] ?? null };
    }),
  };
  const aboutColumns = missing.length > 0 ? askFor(missing, layout) : doubt && askWhich(doubt, header);
  const question = isUnsure ? TIME_OR_ISSUES : aboutColumns;
  const guessed = guesses.map(
    ({ field, indexes: [index = 0] }) =>
      `The column ${quoted(header[index] ?? '')} is read as the ${field}, by its looks.`,
  );
  return { kind, format, columns, layout, question, guessed };
}

const TIME_OR_ISSUES: Question = {
  option: 'as',
  cause: 'Each row has a date and a length, and also what an issue has. It could be time or issues.',
};

function askFor(missing: string[], { kind, columns }: Layout): Question {
  const fields = missing.map((field) => `the ${field}`).join(' or ');
  const names = listed(columns.map(({ name }) => name));
  return { option: 'map', cause: `Read as ${kind}, the file has no column for ${fields}. It has ${names}.` };
}

function askWhich({ field, indexes, or }: Guess, header: string[]): Question {
  const names = listed(
    indexes.map((index) => quoted(header[index] ?? '')),
    'or',
  );
  const cause = `${names} could be the ${field}${or ? ` or the ${or}` : ''}. Map it, or map ${field} to nothing to leave it out.`;
  return { option: 'map', cause, field };
}

function kindsWith(fields: string[], only: Kind | undefined): Kind[] {
  const kinds = only ? [only] : Kind.options;
  const known = [...new Set(kinds.flatMap((kind) => Object.keys(FIELDS[kind])))];
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === undefined) return kinds.filter((kind) => fields.every((field) => field in FIELDS[kind]));
  const hint = didYouMean(unknown, known) || ` There are ${known.join(', ')}.`;
  throw new ToolError('invalid_argument', `map: there is no field ${quoted(unknown)}.${hint}`);
}

/** The columns that are mapped, or known by name. A field that is left out has none. */
function columnsOf(kind: Kind, header: string[], map: Mapping, own: Mapping | undefined) {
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
  const overruled: readonly string[] = LENGTHS.some((field) => given.get(field)?.length) ? LENGTHS : [];
  // Beside a ticket, a task is the kind of work.
  const hasTicket = kind === 'time' && namesIn(TICKET_NAMES).some((name) => free.includes(name));
  const beside: Mapping = hasTicket
    ? { task: TICKET_NAMES, activity: `task, ${FIELDS.time.activity[1]}` }
    : {};
  const known = fieldsOf(kind, { ...beside, ...own })
    .filter(({ field }) => !overruled.includes(field))
    .map(({ field, names }) => [field, [...new Set(names)].flatMap((name) => indexesOf(free, name))] as const)
    .filter(([, indexes]) => indexes.length > 0);
  return new Map([...known, ...given]);
}
