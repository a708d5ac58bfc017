import { counted } from '@tutti/core';
import { groups, sum } from 'd3-array';
import { sql } from 'kysely';
import { decimalsOf, PARTS, share } from '../../shared/money.ts';
import { carriedSince, hoursOf, isRetainer, type Period, periodOn } from '../budgets/terms.ts';
import type { Db } from '../context.ts';
import { ratesOf } from '../rates/list.ts';
import { billRates } from '../reports/statement.ts';
import { dollarRatesOf } from '../usage/dollar-rates.ts';
import { includedHours } from './included-hours.ts';
import type { Item } from './item.ts';
import { type LeftOut, leftOut } from './left-out.ts';
import { type Line, type Rounding } from './sheet.ts';
import type { Source, Unbilled } from './unbilled.ts';

export interface Pricing {
  taxPercent: number;
  /** Null if usage is not billed. */
  usageMarkupPercent: number | null;
  rounding: Rounding | null;
  nameOf: (userId: string | null) => string;
}

/** An item's place on a line. The entry in which a retainer's hours run out is on two, and the billed one decides. */
export interface Piece {
  item: Item;
  /** Its share of the line: seconds as billed, or an amount. */
  weight: number;
  coveredSeconds: number;
  decides: boolean;
}

export type PlannedLine = Omit<Line, 'line'> & { pieces: Piece[] };

/** A project's part of a statement. It prices from the rates themselves, so a repricing of the ledger cannot touch it. */
export async function linesOf(
  source: Source,
  unbilled: Unbilled,
  pricing: Pricing,
): Promise<{ lines: PlannedLine[]; leftOut: LeftOut[] }> {
  const { project, history, items } = unbilled;
  const ofKind = (kind: Item['kind']) => items.filter((item) => item.kind === kind);
  const lineOf: LineOf = (kind, pieces, own) => ({
    kind,
    projectId: project.id,
    project: project.name,
    userId: null,
    from: pieces[0]?.item.date ?? null,
    to: pieces.at(-1)?.item.date ?? null,
    late: pieces.every(({ item }) => item.isLate),
    seconds: null,
    hourlyRate: null,
    amount: 0,
    taxPercent: pricing.taxPercent,
    receipt: '',
    itemCount: pieces.length,
    pieces,
    ...own,
  });

  const fees = ofKind('fee').map((item) => {
    const { start, end, terms } = periodOn(history, item.date);
    const own = isRetainer(terms)
      ? { description: `Retainer, with ${hoursOf(terms.total ?? 0)} hours included`, from: start, to: end }
      : {
          description: item.quantity === terms.fee ? 'Fixed fee' : 'Rest of the fixed fee',
          from: null,
          to: null,
        };
    return lineOf('fee', [whole(item, item.quantity)], { ...own, amount: item.quantity });
  });
  const time = await timeLines(source, unbilled, ofKind('time'), pricing, lineOf);
  const billsUsage = project.billable && pricing.usageMarkupPercent !== null;
  const usage = await usageLines(source.db, unbilled, billsUsage ? ofKind('usage') : [], pricing, lineOf);
  const expenses = ofKind('expense').map((item) =>
    lineOf('expense', [whole(item, item.quantity)], {
      description: [item.title, item.description].filter(Boolean).join(': '),
      amount: item.quantity,
      taxPercent: item.taxPercent ?? pricing.taxPercent,
      receipt: item.receipt,
    }),
  );
  return {
    lines: [...fees, ...time, ...usage.lines, ...expenses],
    leftOut: [
      ...unbilled.leftOut.filter(({ reason }) => billsUsage || reason !== 'unpriced-usage'),
      ...usage.leftOut,
    ],
  };
}

type LineOf = (
  kind: Line['kind'],
  pieces: Piece[],
  own: Partial<Line> & Pick<Line, 'description'>,
) => PlannedLine;

const whole = (item: Item, weight: number): Piece => ({ item, weight, coveredSeconds: 0, decides: true });
const weightOf = (pieces: readonly Piece[]) => sum(pieces, ({ weight }) => weight);

function rounded(seconds: number, rounding: Rounding | null): number {
  if (!rounding) return seconds;
  const step = rounding.minutes * 60;
  return (rounding.direction === 'up' ? Math.ceil : Math.round)(seconds / step) * step;
}

/** What fees cover, a line for each period; then the rest, a line for each person and rate, rounded once. */
async function timeLines(
  source: Source,
  unbilled: Unbilled,
  entries: readonly Item[],
  pricing: Pricing,
  lineOf: LineOf,
) {
  const { project, history, earlier } = unbilled;
  const waiting = earlier.map(({ date, seconds }) => ({ date, waiting: seconds }));
  const take = includedHours(history, [...(await hoursTaken(source, unbilled, entries[0])), ...waiting]);
  const rateOn = billRates(await ratesOf(source.db, project.id));

  const included: (Piece & { period: Period })[] = [];
  const charged: (Piece & { rate: number | null })[] = [];
  for (const item of entries) {
    const seconds = rounded(item.quantity, pricing.rounding);
    const { period, covered = 0 } = take(item.date, seconds) ?? {};
    const isCovered = period !== undefined && covered === seconds;
    const piece = { item, coveredSeconds: covered };
    if (period && (isCovered || covered > 0))
      included.push({ ...piece, weight: covered, decides: isCovered, period });
    if (!isCovered)
      charged.push({
        ...piece,
        weight: seconds - covered,
        decides: true,
        rate: rateOn(item.userId, item.date),
      });
  }

  const coveredLines = groups(included, ({ period }) => period).map(([{ terms }, pieces]) =>
    lineOf('included', pieces, {
      description: `Time included in the ${isRetainer(terms) ? 'retainer' : 'fixed fee'}`,
      seconds: weightOf(pieces),
    }),
  );
  const chargedLines = groups(
    charged,
    ({ item }) => item.isLate,
    ({ item }) => item.userId,
    ({ rate }) => rate,
  ).flatMap(([, people]) =>
    people.flatMap(([userId, rates]) =>
      rates.map(([hourlyRate, pieces]) => {
        const seconds = weightOf(pieces);
        const amount = share(hourlyRate ?? 0, seconds, 3_600);
        return lineOf('time', pieces, {
          description: pricing.nameOf(userId),
          userId,
          seconds,
          hourlyRate,
          amount,
        });
      }),
    ),
  );
  return [...coveredLines, ...chargedLines];
}

/** What settled time has taken of the retainers that the first entry, or any after it, could draw on. */
export async function hoursTaken(
  { db, run }: Source,
  { project, history }: Pick<Unbilled, 'project' | 'history'>,
  first: { date: string } | undefined,
) {
  if (!first || !history.some(isRetainer)) return [];
  return run(
    db
      .selectFrom('settled_items')
      .select(['date', sql<number>`sum("coveredSeconds")`.as('covered')])
      .select(
        sql<number>`sum(case standing when 'billed-elsewhere' then quantity else 0 end)`.as('elsewhere'),
      )
      .where((eb) => eb.and({ projectId: project.id, kind: 'time' }))
      .where('date', '>=', carriedSince(history, periodOn(history, first.date)))
      .groupBy('date'),
  );
}

/** Usage in parts, as whole minor units. */
export const markedUp = (parts: number, percent: number) =>
  share(parts, 10_000 + Math.round(percent * 100), 10_000 * PARTS);

/** One line, converted at each day's dollar rate, marked up, and rounded once. Less than a cent waits for more. */
async function usageLines(
  db: Db,
  { project }: Unbilled,
  usage: readonly Item[],
  pricing: Pricing,
  lineOf: LineOf,
) {
  const { currency } = project;
  const rates = currency === 'USD' ? [{ startsOn: '', perDollar: 1 }] : await dollarRatesOf(db, project);
  const pieces = usage.flatMap((item) => {
    const rate = rates.findLast(({ startsOn }) => startsOn <= item.date);
    return rate
      ? whole(item, Math.round((item.quantity * rate.perDollar * 10 ** decimalsOf(currency) * PARTS) / 1e6))
      : [];
  });
  const markup = pricing.usageMarkupPercent ?? 0;
  const amount = markedUp(weightOf(pieces), markup);
  const runs = counted(new Set(pieces.map(({ item }) => item.runId)).size, 'run');
  const description = `Agents' usage in ${runs}${markup === 0 ? ', at cost' : ''}`;
  return {
    lines: amount === 0 ? [] : [lineOf('usage', pieces, { description, amount })],
    leftOut: leftOut(project, 'unconverted-usage', { count: usage.length - pieces.length }),
  };
}
