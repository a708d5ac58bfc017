import { levelOfField } from './levels.ts';

const MOST_FIELDS = 16;
/** How many fields, such as a host or a thread, may stand between two that surely belong to a header. */
const LONGEST_GAP = 4;
/** How many words a program's name may have beyond its first. */
const LONGEST_NAME = 3;

/** Blanks and bars part fields, except inside square brackets. Neither can match in two ways, so they are linear. */
const FIELD = String.raw`[^ \t|[]*(?:\[[^[\]]*(?:\[[^[\]]*\][^[\]]*)*\][^ \t|[]*)*`;
const GAP = String.raw`(?:[ \t|]+(?![ \t|])|$)`;
const FIELDS = new RegExp(String.raw`((?=[^ \t|])${FIELD}(?![^ \t|])|[^ \t|]+)( *\|)?`, 'g');

const TIME =
  /\d:\d\d?:\d|\d{4}[-/.]\d\d[-/.]\d\d|^\[?1\d{9}(?:\d{3}|\.\d+)?\]?$|^\d{6}(?:\d\d)?$|^\[[\s\d.:/]*\d\.\d{3}/;
const DETAIL =
  /^(?:[^a-z]*\d[^a-z]*|\[.*\]|\(.*\)|[^\w"'{]+|[\w$-]+(?:\.[\w$-]+)+|[\w.-]+:\d+\]?|UTC|GMT|[A-Z]{1,2}[SDE]T|[AP]M)$/;
const EXCEPTION = /(?:Error|Exception):?$/;
const PROCESS = /\[\d+\]:$/;

/** Where the header of a text log's lines ends, and what is in it. */
export interface Header {
  /** How many fields every line has before its message. */
  fields: number;
  /** The mark after a logger's or program's name, which follows those fields and may have several words. */
  closer: ':' | '-' | undefined;
  /** The fields that tell the time, from the first to the last. */
  time: [number, number] | undefined;
  level: number | undefined;
}

/**
 * Learns a header from the columns of some lines. It reaches at least to the last column that is a
 * time or a level on nearly every line, then over ids and bracketed details, up to the logger's name.
 */
export function learnHeader(sample: readonly string[]): Header {
  const all = sample.map((whole) => {
    const line = whole.slice(0, 1_000);
    const found = [...line.matchAll(FIELDS)].slice(0, MOST_FIELDS + LONGEST_NAME);
    return { fields: found.map(([, field = '']) => field), isPiped: (at: number) => found[at]?.[2] };
  });
  const timed = all.filter(({ fields }) =>
    fields.slice(0, LONGEST_GAP + 1).some((field) => TIME.test(field)),
  );
  const rows = timed.length >= all.length / 5 ? timed : all;
  const share = (test: (row: (typeof rows)[number]) => unknown) =>
    rows.filter(test).length / (rows.length || 1);
  const column = (at: number, test: (field: string) => unknown) =>
    share(({ fields }) => test(fields[at] ?? ''));

  const header: Header = { fields: 0, closer: undefined, time: undefined, level: undefined };
  for (let at = 0; at <= header.fields + LONGEST_GAP && at < MOST_FIELDS; at++) {
    const isNear = header.level === undefined || at === header.fields;
    if (header.level === undefined && column(at, levelOfField) >= 0.8) header.level = at;
    else if (isNear && column(at, (field) => TIME.test(field)) >= 0.9)
      header.time = [header.time?.[0] ?? at, at];
    else if (share((row) => row.isPiped(at)) < 0.9) {
      if (column(at, (field) => PROCESS.test(field)) >= 0.5) break;
      continue;
    }
    header.fields = at + 1;
    if (column(at, (field) => field.endsWith(':')) >= 0.9) return header;
  }
  if (header.fields === 0) return header;

  const closedWithin = (closer: ':' | '-', width: number) =>
    share(({ fields }) =>
      fields.slice(header.fields, header.fields + width).some((field) => closes(field, closer)),
    );
  for (; header.fields < MOST_FIELDS; header.fields++) {
    const at = header.fields;
    if (closedWithin(':', 1) >= 0.9) return { ...header, closer: ':' };
    if (closedWithin('-', 1) >= 0.95) {
      const isAroundName = column(at + 2, (field) => field === '-') >= 0.95;
      return { ...header, fields: at + (isAroundName ? 3 : 1) };
    }
    if (closedWithin('-', 2) >= 0.95) return { ...header, closer: '-' };
    if (column(at, (field) => DETAIL.test(field) && !EXCEPTION.test(field)) < 0.95) break;
  }

  // Prose has colons too, so a name that is further off needs a second sign: a host, a process id or a level.
  const hasSign =
    new Set(rows.map(({ fields }) => fields[header.fields])).size <= rows.length / 20 ||
    column(header.fields + 1, (field) => PROCESS.test(field) || levelOfField(field)) >= 0.1;
  if (header.level !== undefined || !hasSign || closedWithin(':', 2) < 0.8) return header;
  return { ...header, closer: ':' };
}

/** Compiles a header to one expression. The function gives undefined for a line that does not begin so. */
export function splitterFor({ fields, closer, time, level }: Header) {
  const captured = [...new Set([time?.[1], level])]
    .filter((at) => at !== undefined)
    .toSorted((a, b) => a - b);
  const fixed = Array.from(
    { length: fields },
    (_, at) => (captured.includes(at) ? `(${FIELD})` : FIELD) + GAP,
  );
  const name = `(?:${FIELD}${GAP}){0,${LONGEST_NAME}}?`;
  const closing = {
    ':': `(?:${name}(${FIELD})(?<=:)(?<!Error:|Exception:)${GAP})?`,
    '-': `(?:${name}-${GAP})?`,
  };
  const pattern = new RegExp(`^[ \\t]*${fixed.join('')}${closer ? closing[closer] : ''}`);
  const timeGroup = time ? captured.indexOf(time[1]) + 1 : 0;
  // Without a column of its own, a level may still close the header, as in `ann@shop ERROR:`.
  const levelGroup = level === undefined ? captured.length + 1 : captured.indexOf(level) + 1;

  return (line: string) => {
    const match = fields > 0 ? pattern.exec(line) : null;
    if (!match || (time && !TIME.test(match[timeGroup] ?? ''))) return undefined;
    const field = match[levelGroup] ?? '';
    const stated = level === undefined && field.endsWith(']:') ? undefined : levelOfField(field);
    if (!time && level !== undefined && !stated) return undefined;
    return { head: match[0], level: stated, message: line.slice(match[0].length) };
  };
}

function closes(field: string, closer: ':' | '-'): boolean {
  return closer === '-' ? field === '-' : field.endsWith(':') && !EXCEPTION.test(field);
}
