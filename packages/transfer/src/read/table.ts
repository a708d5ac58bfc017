import { hash } from 'node:crypto';
import type { Format, ReadOptions, Remark, Unread } from '../model.ts';
import { meaningsOf } from '../words/headings.ts';
import { unguarded } from '../write/formulas.ts';
import { Cells, type Surroundings } from './cells.ts';
import { Calendar } from './dates.ts';
import { countsDays, secondsIn, unitOfColumn } from './durations.ts';
import { RowFault } from './faults.ts';
import { IMPLIED } from './fields.ts';
import { type Grid, samplesOf } from './grid.ts';
import type { Columns } from './kinds.ts';
import { bareAmount, type DecimalMark, markAmong, numberIn } from './numbers.ts';
import { remembering } from './remembering.ts';
import { isVoid, tidy } from './text.ts';
import { unreadOf } from './unread.ts';
import { Warnings } from './warnings.ts';

const TOTAL = /^((grand |sub)?totals?|sum|(gesamt|zwischen)?summe|gesamt|totaal|totale)\b[^\p{L}]*$/iu;
const FIGURE = /^[\p{Sc}\d\s.,:+-]+(h|min|[A-Z]{3})?$/u;
const UNIT = /^([[(].*[\])]|[-h%\p{Sc}]?)$/u;
/** A template fills these in ahead, so alone they make no row. */
const PREFILLED = ['date', 'key'];

/** A file's rows, read by field. What one cell leaves open, such as the order of a date, the others settle. */
export class Table<Field extends string> implements Surroundings<Field> {
  readonly format: Format;
  readonly grid: Grid;
  readonly skipped: Remark[] = [];
  readonly warnings = new Warnings();
  readonly used = new Set<number>();
  readonly #digests = new Map<string, number>();
  readonly #units: Map<string, number | undefined>;
  /** The columns that make a row one. */
  readonly #telling: number[];
  readonly #columns: Columns;
  readonly #options: ReadOptions;
  readonly #isOwnCsv: boolean;
  #mark: { value: DecimalMark | undefined } | undefined;
  calendar: Calendar;

  constructor(grid: Grid, found: { columns: Columns; format: Format; isCsv: boolean }, options: ReadOptions) {
    this.grid = grid;
    this.format = found.format;
    this.#columns = found.columns;
    this.#options = options;
    this.#units = new Map(grid.header.map((name) => [name, unitOfColumn(name)]));
    const prefilled = PREFILLED.flatMap((field) => found.columns.get(field) ?? []);
    this.#telling = [...found.columns.values()].flat().filter((index) => !prefilled.includes(index));
    this.#isOwnCsv = found.isCsv && found.format.startsWith('tutti');
    const cells = () => grid.rows.flatMap((row) => row.flatMap(datesIn));
    this.calendar = new Calendar(cells, options.dateOrder);
  }

  has(field: Field): boolean {
    return this.#columns.has(field);
  }

  columnsOf(field: Field): readonly number[] {
    return this.#columns.get(field) ?? [];
  }

  /** The second of two rows that are alike has another. */
  digestOf({ cells }: Cells<Field>): string {
    const digest = hash('sha1', cells.join('\u0001'), 'base64url').slice(0, 16);
    const count = (this.#digests.get(digest) ?? 0) + 1;
    this.#digests.set(digest, count);
    return `${digest}.${count}`;
  }

  unitOf(column: string): number | undefined {
    return this.#units.get(column);
  }

  readonly small = remembering((text) => numberIn(text, (written) => this.decimalMark ?? written));

  readonly spelt = remembering((text) => {
    const seconds = secondsIn(text, this.small);
    return seconds === undefined ? undefined : { seconds, countsDays: countsDays(text) };
  });

  /** What there is to say, once the rows have been read. */
  remarks(): { format: Format; skipped: Remark[]; warnings: string[]; unread: Unread[] } {
    const { format, skipped, grid } = this;
    const implied = IMPLIED.flatMap((field) => this.#columns.get(field) ?? []);
    const others = grid.header.flatMap((name, index) =>
      this.used.has(index) || implied.includes(index) ? [] : [[name, samplesOf(grid, index)] as const],
    );
    return { format, skipped, warnings: this.warnings.list(), unread: unreadOf(others) };
  }

  /** What `read` makes of each row that holds data. `anchor` is the field that a row of totals lacks. `meet` sees the faulty ones too. */
  read<Result>(
    anchor: Field,
    read: (row: Cells<Field>) => Result,
    meet?: (row: Cells<Field>) => void,
  ): Result[] {
    const { header, rows, firstRow } = this.grid;
    const isEmpty = (cells: string[]) => this.#telling.every((index) => isVoid(cells[index] ?? ''));
    const last = rows.findLastIndex((cells) => !isEmpty(cells));
    const results: Result[] = [];
    for (const [index, cells] of rows.entries()) {
      if (isEmpty(cells)) continue;
      const row = new Cells(this, cells, firstRow + index);
      if (this.#isFurniture(cells, row.text(anchor), index === last)) continue;
      meet?.(row);
      try {
        if (cells.length > header.length && cells.slice(header.length).some((cell) => cell.trim())) {
          throw new RowFault(
            'It has more cells than there are columns. A separator in a value needs quotes.',
          );
        }
        results.push(read(row));
      } catch (error) {
        if (!(error instanceof RowFault)) throw error;
        this.skipped.push({ row: row.number, reason: error.message });
      }
    }
    return results;
  }

  /** Totals, a row of units, a repeated header and a code fence. */
  #isFurniture(cells: string[], anchor: string, isLast: boolean): boolean {
    const [first = '', second] = this.grid.header;
    if (cells[0] === first && cells[1] === second) return true;
    if (cells === this.grid.rows[0] && cells.every((cell) => UNIT.test(cell.trim()))) return true;
    if (anchor && !TOTAL.test(anchor) && !anchor.startsWith('```')) return false;
    const words = cells.map((cell) => cell.trim()).filter((cell) => cell && !FIGURE.test(cell));
    const [word] = words;
    if (word === undefined) return isLast;
    return words.length === 1 && (TOTAL.test(word) || word.startsWith('```'));
  }

  clean(cell: string | undefined): string {
    if (!cell) return '';
    if (this.#isOwnCsv) return unguarded(tidy(cell));
    return cell.trim() === '-' && !this.format.startsWith('tutti') ? '' : tidy(cell);
  }

  /** The decimal mark that was given, or that the file's other numbers show. */
  get decimalMark(): DecimalMark | undefined {
    if (this.#mark) return this.#mark.value;
    const isFigures = (name: string) =>
      meaningsOf(name).some((word) => /^(hours|amount|rate|points|decimal)$/.test(word));
    const columns = this.grid.header.flatMap((name, index) => (isFigures(name) ? index : []));
    const numeric = ['hours', 'minutes', 'duration', 'points', 'amount'];
    const all = [...columns, ...numeric.flatMap((field) => this.#columns.get(field) ?? [])];
    this.#mark = {
      value:
        this.#options.decimal ??
        markAmong(this.grid.rows.flatMap((cells) => all.map((index) => bareAmount(cells[index] ?? '')))),
    };
    return this.#mark.value;
  }
}

/** A cell that is a date in figures, or the one in a Jira worklog or comment. */
function datesIn(cell: string): string[] {
  const date = /(?:^|;)\s*(\d\d?[/.-]\d\d?[/.-]\d{2,4})(?:$|,? \d\d?:)/.exec(cell)?.[1];
  return date ? [date] : [];
}
