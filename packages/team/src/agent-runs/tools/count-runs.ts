import { Day, defineTool, ProjectName, startOfDay } from '@tutti/core';
import type { ReviewDecision } from '@tutti/events';
import { group, sum } from 'd3-array';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { awaitsReview, hasWork, runsSeenBy } from '../runs/showing.ts';

const Counts = z.object({
  runs: z.int(),
  accepted: z.int(),
  sentBack: z.int(),
  takenBack: z.int(),
  awaitingReview: z.int(),
  lost: z.int().describe('And not reviewed.'),
});

export const countRuns = defineTool({
  name: 'count-runs',
  description:
    'Count the runs that had a task or changed something by how they ended, in all and for each agent.',
  effect: 'reads',
  input: z.strictObject({
    projectName: ProjectName.optional(),
    since: Day.optional().describe('Only runs that began on or after this day.'),
  }),
  output: Counts.extend({
    agents: z.array(Counts.extend({ keyId: z.string(), agent: z.string(), userId: z.string() })),
  }),
  async run({ projectName, since }, ctx: Context) {
    let runs = runsSeenBy(ctx.db, ctx.caller).where(hasWork);
    if (projectName) runs = runs.where('projectId', '=', (await ctx.projects.find(projectName))?.id ?? '');
    if (since)
      runs = runs.where('startedAt', '>=', startOfDay(since, await ctx.people.timeZone()).toISOString());
    const kinds = ['keyId', 'agent', 'userId', 'status', 'decision'] as const;
    const rows = await ctx.readLong(
      runs
        .select(kinds)
        .select(({ fn }) => [
          fn.countAll<number>().as('count'),
          fn.countAll<number>().filterWhere(awaitsReview).as('awaiting'),
        ])
        .groupBy(kinds)
        .orderBy('agent'),
    );

    function countsOf(some: typeof rows): z.infer<typeof Counts> {
      const judged = (as: ReviewDecision) => sum(some, (row) => (row.decision === as ? row.count : 0));
      return {
        runs: sum(some, ({ count }) => count),
        accepted: judged('accept'),
        sentBack: judged('send-back'),
        takenBack: judged('take-back'),
        awaitingReview: sum(some, ({ awaiting }) => awaiting),
        lost: sum(some, ({ decision, status, count }) => (!decision && status === 'lost' ? count : 0)),
      };
    }
    const agents = [...group(rows, ({ keyId }) => keyId).values()].flatMap((own) =>
      own.slice(0, 1).map((agent) => ({ ...agent, ...countsOf(own) })),
    );
    return { ...countsOf(rows), agents };
  },
});
