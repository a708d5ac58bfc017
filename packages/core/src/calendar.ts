import { Temporal } from 'temporal-polyfill';

export type Clock = () => Date;

/** Calls that come together ask for the same second. */
let lastAsked = { second: Number.NaN, timeZone: '', day: '' };

/** The date, as `YYYY-MM-DD`, that a person in `timeZone` sees at an instant. */
export function dayOf(instant: Date, timeZone: string): string {
  const second = Math.floor(instant.getTime() / 1_000);
  if (second !== lastAsked.second || timeZone !== lastAsked.timeZone) {
    const there = Temporal.Instant.fromEpochMilliseconds(second * 1_000).toZonedDateTimeISO(timeZone);
    lastAsked = { second, timeZone, day: there.toPlainDate().toString() };
  }
  return lastAsked.day;
}

/** The instant at which a day begins in `timeZone`. */
export function startOfDay(day: string, timeZone: string): Date {
  return new Date(Temporal.PlainDate.from(day).toZonedDateTime(timeZone).epochMilliseconds);
}

export function addDays(day: string, days: number): string {
  return Temporal.PlainDate.from(day).add({ days }).toString();
}

/** Negative when `to` is the earlier day. */
export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}

/** The instant at which the clocks in `timeZone` show that many seconds past a day's midnight. */
export function instantAt(day: string, seconds: number, timeZone: string): Date {
  return new Date(
    Temporal.PlainDateTime.from(day).add({ seconds }).toZonedDateTime(timeZone).epochMilliseconds,
  );
}
