/** What the clients and the checker agree on. At this rate most entries cost a fraction of a cent. */
export const TERMS = {
  project: 'Apollo',
  agentsProject: 'Hermes',
  budgetCents: 200_000,
  rateCents: 4_525,
  thresholds: [50, 80, 100],
};

/** A write that was answered. */
export interface Write {
  /** Its idempotency key, which is also its description or title. */
  key: string;
  kind: 'time' | 'cost' | 'task';
  /** Minutes of time, or cents of a cost. */
  size: number;
  id: string;
}

/** What a write adds to the spend, worked out with none of Tutti's code. */
export function centsOf({ kind, size }: Pick<Write, 'kind' | 'size'>): number {
  return kind === 'time' ? Math.floor((size * TERMS.rateCents + 30) / 60) : size;
}

/** An agent's job that was answered to its end. */
export interface Job {
  /** Its run's name, and its task's title, question and summary. */
  name: string;
  taskId: string;
  /** What it spent, in millionths of a dollar. */
  micros: number;
  /** The answer that reached it. */
  heard: string;
}
