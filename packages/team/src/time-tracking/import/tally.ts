import { mondayOf } from '../../shared/period.ts';
import { type Counted, TotalsChange } from '../totals.ts';

/** What a project's new entries add up to. It is kept as they are planned, so that their commit need not go through them. */
export class Tally {
  count = 0;
  seconds = 0;
  readonly totals = new TotalsChange();
  readonly #projectId: string;
  readonly #mondays = new Map<string, string>();
  readonly #weeks = new Map<string, Counted & { projectId: string }>();

  constructor(projectId: string) {
    this.#projectId = projectId;
  }

  get days(): Iterable<string> {
    return this.#mondays.keys();
  }

  /** An entry for each week of each person, and one for their agents'. */
  get weeks() {
    return [...this.#weeks.values()];
  }

  add(entry: Counted): void {
    const projectId = this.#projectId;
    this.count++;
    this.seconds += entry.seconds;
    this.totals.add({ projectId, entry, sign: 1 });
    const monday = this.#mondays.get(entry.date) ?? mondayOf(entry.date);
    this.#mondays.set(entry.date, monday);
    const week = `${monday} ${entry.workedBy} ${entry.userId}`;
    if (!this.#weeks.has(week)) this.#weeks.set(week, { ...entry, projectId });
  }
}
