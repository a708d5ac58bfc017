import { listed, ToolError } from '@tutti/wording';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { LIMITS } from '../model.ts';
import { quoted } from './faults.ts';
import { isVoid, tidy } from './text.ts';
import { checkWorkbookSize } from './workbook-size.ts';

/** How far down the column names may be, below a title and the details of the export. */
const HEADER_WITHIN = 30;
const SEPARATORS = [',', ';', '\t', '|'];
const DIALECT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** A table: its column names, and the rows below them. */
export interface Grid {
  header: string[];
  rows: string[][];
  /** The number of `rows[0]` in a spreadsheet. */
  firstRow: number;
  warning?: string;
}

type IsKnown = (column: string) => boolean;

export function gridOfCsv(text: string, isKnown: IsKnown): Grid {
  const data = Buffer.from(withoutEmptyEnd(text));
  const candidates = SEPARATORS.flatMap((delimiter) => {
    const ends = [0];
    const top = parse(data.subarray(0, 1_000_000), {
      ...DIALECT,
      delimiter,
      to: HEADER_WITHIN,
      skip_records_with_error: true,
      on_record(record, { bytes }) {
        ends.push(bytes);
        return record;
      },
    });
    return top.map((cells, index) => ({ cells, index, delimiter, start: ends[index] }));
  });
  const { index, delimiter, start } = likeliestHeader(candidates, isKnown);

  try {
    // From the header on, since the parser is slow over rows that are not as wide as its first.
    const records = parse(data.subarray(start), { ...DIALECT, delimiter, to: LIMITS.rows + 2 });
    return gridOf(records, index);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = index + Number(error.records) + 1;
    const fault =
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'opens a quote that never closes' : 'has a stray quote';
    throw new ToolError('invalid_argument', `Row ${row} ${fault}. Mend it, or export the file again.`);
  }
}

/** The sheet of a workbook with the likeliest column names. */
export async function gridOfXlsx(bytes: Uint8Array, isKnown: IsKnown): Promise<Grid> {
  const sheets = await sheetsIn(bytes);
  const textsOf = (rows: unknown[][]) => rows.map((cells) => cells.map(textOfCell));
  const candidates = sheets.flatMap(({ sheet, data }) =>
    textsOf(data.slice(0, HEADER_WITHIN)).map((cells, index) => ({ cells, index, sheet, data })),
  );
  const { index, sheet, data } = likeliestHeader(candidates, isKnown);
  const others = sheets.filter((other) => other.data !== data && other.data.length > 0);
  const names = listed(
    others.map((other) => quoted(other.sheet)),
    'or',
  );
  return {
    ...gridOf(textsOf(data.slice(index)), index),
    ...(names && {
      warning: `Only the sheet ${quoted(sheet)} is read, not ${names}. Save each as a file of its own.`,
    }),
  };
}

async function sheetsIn(bytes: Uint8Array) {
  const { default: readWorkbook } = await import('read-excel-file/node');
  try {
    checkWorkbookSize(bytes);
    return await readWorkbook(Buffer.from(bytes));
  } catch (cause) {
    if (cause instanceof ToolError) throw cause;
    throw new ToolError('invalid_argument', 'This is a ZIP file, but no XLSX workbook that can be read.', {
      cause,
    });
  }
}

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function textOfCell(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  // A fourth decimal keeps 1.234 from being taken for thousands.
  if (typeof cell === 'number') return String(cell).replace(/\.\d{3}$/, '$&0');
  if (!(cell instanceof Date)) return typeof cell === 'boolean' ? String(cell) : '';
  const seconds = Math.round((cell.getTime() - SPREADSHEET_EPOCH) / 1_000);
  const written = new Date(SPREADSHEET_EPOCH + seconds * 1_000).toISOString().slice(0, 19);
  // A duration or a time of day is stored as that long after the epoch.
  return cell.getUTCFullYear() < 1910
    ? `${Math.floor(seconds / 3_600)}${written.slice(13)}`
    : written.replace('T00:00:00', '');
}

/** The row with the most known column names or, where none has two, the first of the fullest. */
function likeliestHeader<Candidate extends { cells: string[] }>(candidates: Candidate[], isKnown: IsKnown) {
  const scored = candidates.map((candidate) => {
    const filled = candidate.cells.filter((cell) => cell.trim());
    const known = filled.filter(isKnown).length;
    const names = filled.filter((cell) => !/^[\d\s.,:/-]+$/.test(cell)).length;
    return { candidate, score: (known > 1 ? known * 10_000 : 0) + names };
  });
  const [best] = scored.toSorted((a, b) => b.score - a.score);
  if (best?.score) return best.candidate;
  throw new ToolError('invalid_argument', 'The file has no row of column names. Export it again.');
}

/** A spreadsheet may save every row that was ever formatted. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t| \r\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end + Math.max(0, text.slice(end).search(/[\r\n]|$/)));
}

function gridOf([names = [], ...rows]: string[][], headerIndex: number): Grid {
  if (rows.length > LIMITS.rows) {
    const most = LIMITS.rows.toLocaleString('en');
    throw new ToolError('too_large', `The file has over ${most} rows, which is the most. Split it by year.`);
  }
  // A column without a name needs one to be reported and mapped by.
  const header = names.map(
    (name, index) => tidy(name) || (rows.some((cells) => cells[index]?.trim()) ? `Unnamed ${index + 1}` : ''),
  );
  return { header, rows, firstRow: headerIndex + 2 };
}

/** The first cells of a column that hold something. */
export function samplesOf({ rows }: Grid, index: number, count = 40): string[] {
  const samples: string[] = [];
  for (const cells of index < 0 ? [] : rows) {
    const cell = cells[index];
    if (cell && !isVoid(cell) && samples.push(tidy(cell)) === count) break;
  }
  return samples;
}
