import { batches } from '@tutti/core';
import type { Db } from '../context.ts';
import { addingUp, MEASURES, periodsOf, type Sums, sumsOf } from '../totals.ts';

/** What a project's new entries add up to. It is kept as they are planned, so that their commit need not go through them. */
export class Tally {
  count = 0;
  seconds = 0;
  readonly days = new Set<string>();
  readonly #rows = new Map<string, Sums & { period: string; userId: string }>();

  add(entry: Parameters<typeof sumsOf>[0], sign: 1 | -1 = 1): void {
    const { userId, date, seconds } = entry;
    this.count++;
    this.seconds += seconds;
    this.days.add(date);
    const sums = sumsOf(entry, sign);
    for (const period of periodsOf(date)) {
      const row = this.#rows.get(`${period} ${userId}`);
      if (row) for (const measure of MEASURES) row[measure] += sums[measure];
      else this.#rows.set(`${period} ${userId}`, { period, userId, ...sums });
    }
  }

  async addToTotals(db: Db, projectId: string): Promise<void> {
    for (const rows of batches([...this.#rows.values()]))
      await addingUp(
        db.insertInto('time_totals').values(rows.map((row) => ({ ...row, projectId }))),
      ).execute();
  }
}
