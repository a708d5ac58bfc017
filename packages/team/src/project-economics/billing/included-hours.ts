import {
  carriedSince,
  carriesInto,
  isRetainer,
  type Period,
  periodOn,
  periodsBetween,
  type Terms,
} from '../budgets/terms.ts';

/** What has a claim on a retainer's hours on one day, in seconds. */
export interface Use {
  date: string;
  /** Covered on an issued statement, which nothing can take away. */
  covered?: number;
  /** Billed elsewhere, and so taken from its own period's hours as far as they reach. */
  elsewhere?: number;
  /** Unbilled, and not on this statement. It keeps its period's hours from being carried over. */
  waiting?: number;
}

/**
 * Shares out the hours that fees include, first come, first served. Time takes from its own period, whenever it
 * is billed: what that period and those before it have left, less what later ones have been given of it already.
 */
export function includedHours(history: readonly Terms[], uses: readonly Use[]) {
  const used = new Map<string, Required<Omit<Use, 'date'>>>();
  const useOf = ({ start }: Period) => {
    const use = used.get(start) ?? { covered: 0, elsewhere: 0, waiting: 0 };
    used.set(start, use);
    return use;
  };
  let lastCovered = '';
  for (const { date, covered = 0, elsewhere = 0, waiting = 0 } of uses) {
    const use = useOf(periodOn(history, date));
    use.covered += covered;
    use.elsewhere += elsewhere;
    use.waiting += waiting;
    if (covered > 0 && date > lastCovered) lastCovered = date;
  }

  function roomIn(period: Period): number {
    const last = lastCovered > period.start ? lastCovered : period.start;
    const chain = periodsBetween(history, carriedSince(history, period), last);
    const carries = (from: Period | undefined, into: Period | undefined) =>
      from !== undefined &&
      into !== undefined &&
      isRetainer(from.terms) &&
      isRetainer(into.terms) &&
      carriesInto(from, into);

    let left = 0;
    let owed = 0;
    for (const [at, each] of chain.entries()) {
      if (each.start > period.start) break;
      const { covered, elsewhere, waiting } = useOf(each);
      const own = (each.terms.total ?? 0) - covered - elsewhere - (each.start < period.start ? waiting : 0);
      left = Math.max(0, own + (carries(chain[at - 1], each) ? left : 0));
    }
    for (const [at, each] of [...chain.entries()].toReversed()) {
      if (each.start <= period.start) break;
      owed = carries(chain[at - 1], each)
        ? Math.max(0, owed + useOf(each).covered - (each.terms.total ?? 0))
        : 0;
    }
    return Math.max(0, left - owed);
  }

  let current: { period: Period; room: number } | undefined;
  /** Call it oldest first. Gives the period whose fee applies, if one does, and the seconds that this covers. */
  return function take(date: string, seconds: number): { period: Period; covered: number } | undefined {
    if (!current || date > current.period.end) {
      const period = periodOn(history, date);
      current = { period, room: isRetainer(period.terms) ? roomIn(period) : Infinity };
    }
    const { period, room } = current;
    if (period.terms.fee === null) return undefined;
    const covered = Math.min(seconds, room);
    current.room -= covered;
    useOf(period).covered += covered;
    return { period, covered };
  };
}
