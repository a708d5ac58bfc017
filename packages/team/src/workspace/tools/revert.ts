import { defineTool, MOST_TRACES, RevertReport } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';

export const revert = defineTool({
  name: 'revert',
  description:
    "Take back what some traces' calls did to stories, tasks, comments, sprints, time, timers, costs, rates and budgets, newest first. Try it with dryRun first. What has been changed or built on since is a conflict and stays; outside effects are only listed. A member takes back only their own and their agents' work.",
  effect: 'changes',
  input: z.strictObject({
    traceIds: z
      .array(z.string().regex(/^[0-9a-f]{32}$/, "must be a trace's id: 32 hexadecimal digits"))
      .min(1)
      .max(MOST_TRACES),
    dryRun: z.boolean().default(false).describe('Only say what would happen.'),
  }),
  output: RevertReport,
  async run({ traceIds, dryRun }, ctx: Context) {
    return ctx.revert(traceIds, { dryRun });
  },
});
