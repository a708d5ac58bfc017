import {
  type CoreTables,
  causeOf,
  defineTool,
  Label,
  NextCursor,
  pageOf,
  paging,
  readCursor,
  ToolError,
} from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';

const FailedJob = z.object({
  id: z.string(),
  server: z.string(),
  name: z.string(),
  traceId: z.string(),
  attempts: z.int(),
  error: z.string().nullable(),
});

const Which = z.strictObject({ jobId: Label });

function present(job: CoreTables['jobs'] | undefined) {
  if (job) return { ...job, traceId: causeOf(job).traceId };
  throw new ToolError('not_found', 'jobId: there is no such failed job.', {
    advice: 'See list-failed-jobs.',
  });
}

const subjectOf = ({ id, server, name }: z.infer<typeof FailedJob>) => ({ server, jobId: id, job: name });

export const listFailedJobs = defineTool({
  name: 'list-failed-jobs',
  description:
    'List the jobs, such as a message to send, that a server has given up on, with the last error.',
  effect: 'reads',
  role: 'admin',
  input: z.strictObject(paging()),
  output: z.object({ jobs: z.array(FailedJob), nextCursor: NextCursor }),
  async run({ limit, cursor }, ctx: Context) {
    const rows = await ctx.db
      .selectFrom('jobs')
      .selectAll()
      .where('dueAt', 'is', null)
      .where('id', '>', readCursor(cursor, Label) ?? '')
      .orderBy('id')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, ({ id }) => id);
    return { jobs: items.map(present), nextCursor };
  },
});

export const retryJob = defineTool({
  name: 'retry-job',
  description: 'Try a failed job once more, now. If it fails again, it returns to list-failed-jobs.',
  effect: 'changes',
  role: 'admin',
  input: Which,
  output: FailedJob,
  async run({ jobId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const failed = tx.db.updateTable('jobs').where('id', '=', jobId).where('dueAt', 'is', null);
      const job = present(
        await failed.set({ dueAt: tx.now.toISOString() }).returningAll().executeTakeFirst(),
      );
      tx.publish('workspace:job-retried', subjectOf(job));
      return job;
    });
  },
});

export const dismissJob = defineTool({
  name: 'dismiss-job',
  description: 'Drop a failed job, which then never runs.',
  effect: 'deletes',
  peopleOnly: true,
  role: 'admin',
  input: Which,
  output: FailedJob,
  async run({ jobId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const failed = tx.db.deleteFrom('jobs').where('id', '=', jobId).where('dueAt', 'is', null);
      const job = present(await failed.returningAll().executeTakeFirst());
      tx.publish('workspace:job-dismissed', subjectOf(job));
      return job;
    });
  },
});
