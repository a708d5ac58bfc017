import { sum } from 'd3-array';
import { z } from 'zod';
import { usdOf } from '../../shared/dollars.ts';
import { per, roundParts, toMajor } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import type { Measure } from '../costs/totals.ts';

export const minutesOf = (seconds: number) => Math.round((seconds / 60) * 10_000) / 10_000;

export const UnconvertedUsd = z
  .number()
  .describe("Agents' usage that no dollar rate covers, and so is not spend yet.");
export const FlatUsd = z
  .number()
  .describe("The list price of agents' usage under flat subscriptions, which is not spend.");

/** What some labour cost, and the time behind that. */
export const LabourFigures = z.object({
  total: z.number(),
  peopleCost: z.number(),
  agentCost: z.number().describe("Agents' usage, and the time of runs that have none."),
  minutes: z.number().describe("People's time."),
  agentMinutes: z.number(),
  unpricedMinutes: z.number().describe('Time that no rate covers, and so is not in the total.'),
  unpricedRequests: z.int().describe('Requests to models with no price.'),
  unconvertedUsd: UnconvertedUsd,
  flatUsd: FlatUsd,
});

/** A sum is null where an outer join found no labour. */
export type JoinedSums = { [Name in Measure]?: number | null };

function sharesOf({ amount, agentAmount, usageParts }: JoinedSums) {
  const agents = (agentAmount ?? 0) + roundParts(usageParts ?? 0);
  return { all: amount ?? 0, people: (amount ?? 0) - agents, agents };
}

export function labourFigures(sums: JoinedSums, currency: string): z.infer<typeof LabourFigures> {
  const { all, people, agents } = sharesOf(sums);
  return {
    total: toMajor(all, currency),
    peopleCost: toMajor(people, currency),
    agentCost: toMajor(agents, currency),
    minutes: minutesOf(sums.seconds ?? 0),
    agentMinutes: minutesOf(sums.agentSeconds ?? 0),
    unpricedMinutes: minutesOf((sums.unpricedSeconds ?? 0) + (sums.unpricedAgentSeconds ?? 0)),
    unpricedRequests: sums.unpricedRequests ?? 0,
    unconvertedUsd: usdOf(sums.unconvertedMicros ?? 0),
    flatUsd: usdOf(sums.flatMicros ?? 0),
  };
}

export const PerPoint = z.object({
  costPerPoint: z.number().nullable(),
  peopleCostPerPoint: z.number().nullable(),
  agentCostPerPoint: z.number().nullable(),
});

export function perPoint(all: readonly JoinedSums[], points: number | null, currency: string) {
  const shares = all.map(sharesOf);
  const of = (whose: 'all' | 'people' | 'agents') =>
    per(
      sum(shares, (each) => each[whose]),
      points,
      currency,
    );
  return { costPerPoint: of('all'), peopleCostPerPoint: of('people'), agentCostPerPoint: of('agents') };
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
  ...PerPoint.shape,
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
    ...perPoint([row], row.velocity, currency),
  }));
}
