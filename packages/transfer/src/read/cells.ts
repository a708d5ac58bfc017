import type { Format, Moment } from '../model.ts';
import type { Calendar } from './dates.ts';
import { WORKING_DAY } from './durations.ts';
import { quoted, RowFault, Unclear } from './faults.ts';
import type { Grid } from './grid.ts';
import { bareAmount, type DecimalMark, numberIn } from './numbers.ts';
import { isError } from './text.ts';
import type { Warnings } from './warnings.ts';

const NO_VALUE = /^(n\/?a|none|null|[-–—?])$/i;

/** What a row needs of its table. */
export interface Surroundings<Field extends string> {
  readonly format: Format;
  readonly grid: Grid;
  readonly calendar: Calendar;
  readonly decimalMark: DecimalMark | undefined;
  readonly warnings: Warnings;
  /** The columns that something was taken from. */
  readonly used: Set<number>;
  columnsOf(field: Field): readonly number[];
  unitOf(column: string): number | undefined;
  /** The seconds in a length that is spelt with its units. */
  spelt(text: string): { seconds: number; countsDays: boolean } | undefined;
  /** A count that is never in the thousands unless the file shows so. */
  small(text: string): number | undefined;
  clean(cell: string | undefined): string;
}

/** One row. A value that cannot be read is a fault of the row, which names its column. */
export class Cells<Field extends string> {
  readonly number: number;
  readonly cells: readonly string[];
  readonly #table: Surroundings<Field>;

  constructor(table: Surroundings<Field>, cells: readonly string[], number: number) {
    this.#table = table;
    this.cells = cells;
    this.number = number;
  }

  /** From the first of the field's columns that is not empty. */
  text(field: Field): string {
    for (const index of this.#table.columnsOf(field)) {
      const text = this.at(index);
      if (text) return text;
    }
    return '';
  }

  /** From all of them, as where Jira repeats a column. */
  all(field: Field): string[] {
    return this.#table
      .columnsOf(field)
      .map((index) => this.at(index))
      .filter(Boolean);
  }

  /** A cell by its column, which thereby counts as read. A formula's error is an empty cell, with a warning. */
  at(index: number): string {
    const text = this.#table.clean(this.cells[index]);
    if (!text) return '';
    this.#table.used.add(index);
    if (!text.startsWith('#') || !isError(text)) return text;
    this.#table.warnings.add(
      this.number,
      `${this.#table.grid.header[index]}: ${quoted(text)} is taken as empty`,
    );
    return '';
  }

  /** For what a row can do without: if it cannot be read, that costs the cell and a warning. */
  optional<Value>(read: () => Value): Value | null {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      this.#table.warnings.add(this.number, error.message.replace(/\.$/, ', and is left out'));
      return null;
    }
  }

  /** `text` is a part of the field's cell, if not all of it is the date. */
  moment(field: Field, text = this.#value(field)): Moment | null {
    if (!text) return null;
    const moment = this.#table.calendar.moment(text, () => `Row ${this.number}, ${this.column(field)}`);
    return moment ?? this.fault(field, 'is not a real date', text);
  }

  /** For a count that is never in the thousands unless the file shows so, such as points. */
  small(field: Field): number | null {
    const text = this.#value(field);
    return text ? (this.#table.small(text) ?? this.fault(field, 'is not a number')) : null;
  }

  amount(field: Field): number | null {
    const text = bareAmount(this.#value(field));
    if (!text) return null;
    const settle = () => {
      const mark = this.#table.decimalMark ?? (this.#table.format === 'tutti-costs' ? 'point' : undefined);
      if (mark) return mark;
      const where = `Row ${this.number}, ${this.column(field)}`;
      throw new Unclear('decimal', `${where}: ${quoted(text)} could have decimals or thousands.`);
    };
    return numberIn(text, settle) ?? this.fault(field, 'is not an amount');
  }

  /** In whole seconds. A bare number is in the unit that its column names, or else in `unit`. */
  seconds(field: Field, unit: number | undefined, { fixed = false } = {}): number | null {
    const text = this.#value(field);
    if (!text) return null;
    const spelt = this.#table.spelt(text);
    if (spelt !== undefined) {
      if (spelt.countsDays) this.#table.warnings.add(this.number, WORKING_DAY);
      return Math.round(spelt.seconds);
    }

    const size = fixed ? unit : (this.#table.unitOf(this.column(field)) ?? unit);
    const count = size === 1 ? wholeIn(text) : this.#table.small(text);
    if (count === undefined) return this.fault(field, 'is not a duration such as 1:30, 1.5 h or 90 min');
    if (size !== undefined) return Math.round(count * size);
    const remedy =
      field === 'duration'
        ? 'Map the column to hours, minutes or seconds.'
        : 'Add "(hours)" or "(minutes)" to its name, or leave the column out.';
    const where = `Row ${this.number}, ${this.column(field)}`;
    throw new Unclear('map', `${where}: ${quoted(text)} has no unit. ${remedy}`);
  }

  column(field: Field): string {
    const columns = this.#table.columnsOf(field);
    const index = columns.find((each) => this.#table.clean(this.cells[each])) ?? columns[0] ?? -1;
    return this.#table.grid.header[index] ?? field;
  }

  fault(field: Field, complaint: string, text = this.text(field)): never {
    throw new RowFault(`${this.column(field)}${text ? `: ${quoted(text)}` : ''} ${complaint}.`);
  }

  #value(field: Field): string {
    const text = this.text(field);
    return text && NO_VALUE.test(text) ? '' : text;
  }
}

/** A count of seconds or an id, in which 14.400 can only be thousands. */
export function wholeIn(text: string): number | undefined {
  return numberIn(text, (written) => (written === 'point' ? 'comma' : 'point'));
}
