import { callTo, Day, defineTool, ProjectName } from '@tutti/core';
import { z } from 'zod';
import { toMajor } from '../../shared/money.ts';
import { checkPeriod } from '../../shared/period.ts';
import type * as time from '../../time-tracking/tools/timesheet.ts';
import type { Context } from '../context.ts';
import { ratesOf } from '../rates/list.ts';
import { billableStretches, statementLines, totalOf } from '../reports/statement.ts';

export const listTimeDrafts = callTo<typeof time.listTimeDrafts>('time-tracking', 'list-time-drafts');

const Line = z.object({
  userId: z.string(),
  from: z.string().describe('The first day with time on this line.'),
  to: z.string(),
  seconds: z.int(),
  entryCount: z.int(),
});

export const getClientStatement = defineTool({
  name: 'get-client-statement',
  description:
    "A project's billable time in a period, at its bill rates: a line for each person and rate, rounded once. Agents' own running time is listed apart and not charged. list-time-entries gives a line's entries.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    startDate: Day.describe('The first day to include.'),
    endDate: Day.describe('The last day to include.'),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    currency: z.string().nullable().describe('Null in a workspace without projects.'),
    people: z.array(
      Line.extend({
        hourlyRate: z.number().nullable().describe('Null where no bill rate covers the time.'),
        amount: z.number().nullable(),
      }),
    ),
    agents: z.array(Line),
    total: z.number().describe("The sum of the lines' amounts."),
    draftCount: z.int().optional().describe('The unconfirmed drafts in the period, which it leaves out.'),
  }),
  async run({ startDate, endDate, projectName }, ctx: Context) {
    checkPeriod(startDate, endDate);
    const project = await ctx.projects.find(projectName);
    if (!project) return { currency: null, people: [], agents: [], total: 0 };

    const rates = await ratesOf(ctx.db, project.id);
    const billable = billableStretches(ctx.db, { projectId: project.id, startDate, endDate }, rates);
    const lines = statementLines(await ctx.readLong(billable), rates);

    const { currency } = project;
    const major = (minor: number | null) => (minor === null ? null : toMajor(minor, currency));
    return {
      currency,
      people: lines
        .filter(({ workedBy }) => workedBy === 'person')
        .map((line) => ({ ...line, hourlyRate: major(line.rate), amount: major(line.amount) })),
      agents: lines.filter(({ workedBy }) => workedBy === 'agent'),
      total: toMajor(totalOf(lines), currency),
      draftCount: (await ctx.ask(listTimeDrafts, { projectName: project.id, startDate, endDate, limit: 1 }))
        ?.draftCount,
    };
  },
});
