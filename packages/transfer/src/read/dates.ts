import type { Moment, ReadOptions } from '../model.ts';
import { quoted, Unclear } from './faults.ts';
import { wordOf } from './text.ts';

type Order = NonNullable<ReadOptions['dateOrder']>;

const LANGUAGES = 'tr uk ru hu cs pl fi nb da sv nl pt it es fr de en-GB en'.split(' ');
const CLOCK = /(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?/;
const DAY_MS = 86_400_000;
/** The day that a spreadsheet numbers 1970-01-01. */
const UNIX_SERIAL = 25_569;

let months: Map<string, number> | undefined;

function monthNamed(word: string): number | undefined {
  months ??= new Map([['mrz', 3], ...LANGUAGES.flatMap(monthsIn)]);
  return months.get(wordOf(word));
}

function monthsIn(language: string): [string, number][] {
  return (['long', 'short'] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const name = format.formatToParts(Date.UTC(2001, index)).find(({ type }) => type === 'month');
      return [wordOf(name?.value ?? ''), index + 1];
    });
  });
}

/** Seconds from midnight, on a clock of 12 or 24 hours. */
export function clockIn(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/^(\d{1,2})\s*(?=[ap]\.?m)/i, '$1:00 ');
  const [, hours, minutes, seconds = '0'] = CLOCK.exec(plain) ?? /^(\d{1,2})[.h](\d\d)$/.exec(plain) ?? [];
  let hour = Number(hours);
  if (/(?<![a-z])p\.? ?m\b|nachm|下午|午後/i.test(plain)) hour = (hour % 12) + 12;
  else if (/(?<![a-z])a\.? ?m\b|vorm|上午|午前/i.test(plain) && hour === 12) hour = 0;
  const isReal = hour <= 24 && Number(minutes) < 60 && Number(seconds) < 60;
  return isReal ? hour * 3_600 + Number(minutes) * 60 + Number(seconds) : undefined;
}

/** The real days that a date could be, by the order that it would then be in. */
function readingsOf(date: string): Record<Order, string | undefined> {
  const either = (day: string | undefined) => ({ dmy: day, mdy: day });
  const digits = date.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3').match(/\d+/g) ?? [];
  const [first = '', second = '', third = ''] = digits;
  if (digits.length === 3) {
    if (first.length === 4) return either(dayOf(first, second, third));
    return { dmy: dayOf(third, second, first), mdy: dayOf(third, first, second) };
  }
  // The last name, since a weekday may come first: "mar. 3 feb." is a Tuesday.
  const month =
    digits.length === 2 &&
    date
      .match(/\p{L}+/gu)
      ?.map(monthNamed)
      .findLast(Boolean);
  if (!month) return either(undefined);
  return either(first.length === 4 ? dayOf(first, month, second) : dayOf(second, month, first));
}

/** Whether a cell is written as a date, in whichever order. */
export function isDate(text: string): boolean {
  const { dmy, mdy } = readingsOf(dateIn(text));
  return text.length < 80 && /\D/.test(text) && (dmy ?? mdy) !== undefined;
}

function dayOf(year: string, month: string | number, day: string): string | undefined {
  if (year.length !== 2 && year.length !== 4) return undefined;
  const century = Number(year) < 70 ? 2000 : 1900;
  const fullYear = Number(year) + (year.length === 2 ? century : 0);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const isReal = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return isReal && fullYear >= 1970 && fullYear < 2200 ? date.toISOString().slice(0, 10) : undefined;
}

function dateIn(text: string): string {
  const plain = text.normalize('NFKC');
  return plain.slice(0, CLOCK.exec(plain)?.index);
}

function offsetIn(text: string): number | null {
  const [zone, sign, hours = 0, minutes = 0] =
    /(?<=:\d\d[\d.]*) ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])(\d\d):?(\d\d)?)(?: \(.*\))?$/.exec(text) ?? [];
  return zone ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : null;
}

function fromSerial(text: string): Moment | undefined {
  const days = Number(text.replace(',', '.')) - UNIX_SERIAL;
  if (days < 0) return undefined;
  const day = new Date(Math.floor(days) * DAY_MS).toISOString().slice(0, 10);
  return { day, clock: Math.round((days % 1) * 86_400) || null, offset: null };
}

/** Reads one file's dates. One that can only be day first, or only month first, settles the rest. */
export class Calendar {
  readonly #allDates: () => Iterable<string>;
  readonly #read = new Map<string, Moment | undefined>();
  #orders: Set<Order> | undefined;

  constructor(allDates: () => Iterable<string>, order: Order | undefined) {
    this.#allDates = allDates;
    this.#orders = order && new Set([order]);
  }

  /** Undefined for what is no date. `where` begins the question about one that could be two. */
  moment(text: string, where: () => string): Moment | undefined {
    if (!this.#read.has(text)) this.#read.set(text, this.#parse(text, where));
    return this.#read.get(text);
  }

  #parse(text: string, where: () => string): Moment | undefined {
    if (/^\d{5}([.,]\d+)?$/.test(text)) return fromSerial(text);
    const date = dateIn(text);
    const { dmy, mdy } = readingsOf(date);
    const day = dmy && mdy && dmy !== mdy ? { dmy, mdy }[this.#orderFor(date, where)] : (dmy ?? mdy);
    const clock = text.includes(':') ? clockIn(text) : null;
    return day && clock !== undefined ? { day, clock, offset: offsetIn(text) } : undefined;
  }

  #orderFor(date: string, where: () => string): Order {
    this.#orders ??= new Set(
      [...new Set(this.#allDates())].flatMap((text): Order[] => {
        const { dmy, mdy } = readingsOf(dateIn(text));
        if (dmy && !mdy) return ['dmy'];
        return mdy && !dmy ? ['mdy'] : [];
      }),
    );
    const [only, other] = this.#orders;
    if (only && !other) return only;
    // Those who write dates with points all put the day first.
    if (!only && /\d\.\s*\d/.test(date)) return 'dmy';
    const why = other ? 'the other dates come in both orders' : 'no date in the file settles it';
    throw new Unclear(
      'dateOrder',
      `${where()}: ${quoted(date)} could have the day or the month first, and ${why}.`,
    );
  }
}
