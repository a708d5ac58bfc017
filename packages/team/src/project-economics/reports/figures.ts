import { z } from 'zod';
import type { Db } from '../context.ts';
import type { Total } from '../costs/totals.ts';
import { per, toMajor } from '../money.ts';

export const minutesOf = (seconds: number) => Math.round((seconds / 60) * 10_000) / 10_000;

/** What some labour cost, and the time behind that. */
export const LabourFigures = z.object({
  total: z.number(),
  minutes: z.number().describe("People's time."),
  agentMinutes: z.number(),
  unpricedMinutes: z.number().describe('Time that no rate covers, and so is not in the total.'),
});

type Sums = Pick<Total, 'amount' | 'seconds' | 'agentSeconds' | 'unpricedSeconds' | 'unpricedAgentSeconds'>;

/** A sum is null where an outer join found no labour. */
export function labourFigures(sums: { [Name in keyof Sums]: number | null }, currency: string) {
  return {
    total: toMajor(sums.amount ?? 0, currency),
    minutes: minutesOf(sums.seconds ?? 0),
    agentMinutes: minutesOf(sums.agentSeconds ?? 0),
    unpricedMinutes: minutesOf((sums.unpricedSeconds ?? 0) + (sums.unpricedAgentSeconds ?? 0)),
  };
}

export const SprintCost = z.object({
  sprintId: z.string(),
  name: z.string(),
  status: z.enum(['planned', 'active', 'closed']),
  startDate: z.string(),
  endDate: z.string(),
  atClose: z.number().nullable().describe('Its cost as it closed. Late timesheets move total, never this.'),
  ...LabourFigures.shape,
  velocity: z.number().nullable().describe('The points that it completed; null until it closes.'),
  costPerPoint: z.number().nullable(),
});

/** The sprints that have started, or only the last few that have closed, oldest first. */
export async function sprintCostsOf(
  db: Db,
  { id, currency }: { id: string; currency: string },
  lastClosed?: number,
) {
  const started = db
    .selectFrom('economics_sprints as sprint')
    .leftJoin('economics_totals as sums', (join) =>
      join.on('sums.projectId', '=', id).on('dimension', '=', 'sprint').onRef('key', '=', 'sprint.id'),
    )
    .selectAll('sums')
    .selectAll('sprint')
    .where('sprint.projectId', '=', id)
    .where('status', '!=', 'planned');
  const rows = lastClosed
    ? (
        await started.where('status', '=', 'closed').orderBy('closedSeq', 'desc').limit(lastClosed).execute()
      ).reverse()
    : await started.orderBy('closedSeq', (order) => order.asc().nullsLast()).execute();
  return rows.map((row) => ({
    ...row,
    ...labourFigures(row, currency),
    sprintId: row.id,
    atClose: row.atClose === null ? null : toMajor(row.atClose, currency),
    costPerPoint: per(row.amount ?? 0, row.velocity, currency),
  }));
}
