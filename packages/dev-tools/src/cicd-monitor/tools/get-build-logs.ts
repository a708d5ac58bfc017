import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { defineTool, fitting, listed, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { Job, Status } from '../github/shapes.ts';
import { openRepository, Repo, RunId } from '../repository.ts';

const MOST_JOBS = 5;
const LONGEST_LINE = 1_000;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;

export const getBuildLogs = defineTool({
  name: 'get-build-logs',
  description:
    "Get the end of the logs of a run's failed jobs or, if none failed, of its finished ones. A failed job's log ends at its last error, without the clean-up after it.",
  effect: 'reads',
  role: 'member',
  annotations: { openWorldHint: true },
  input: z.strictObject({
    runId: RunId,
    repo: Repo,
    lines: z
      .int()
      .min(1)
      .max(2_000)
      .optional()
      .describe('For each job. By default 100, or as many as fit in 25 kB.'),
  }),
  output: z.object({ status: Status, jobs: z.array(Job.extend({ log: z.string(), totalLines: z.int() })) }),
  async run({ runId, repo, lines }, ctx: Context) {
    const { actions } = await openRepository(ctx, repo);
    const run = await actions.run(runId);
    const ended = (await actions.jobs(run)).filter(({ status }) =>
      ['success', 'failed', 'cancelled'].includes(status),
    );
    const failed = ended.filter(({ status }) => status === 'failed');
    const wanted = failed.length > 0 ? failed : ended;
    if (wanted.length === 0) {
      throw new ToolError(
        'not_found',
        `Run ${runId} has no logs: it is ${run.status}, and none of its jobs has run to its end.`,
      );
    }
    const [shown, leftOut] = [wanted.slice(0, MOST_JOBS), wanted.slice(MOST_JOBS)];
    if (leftOut.length > 0)
      ctx.degrade(`The logs of ${listed(leftOut.map(({ name }) => name))} are left out.`);

    const jobs = [];
    for (const job of shown) {
      const found = await actions.log(job, (log) => endOf(log, lines ?? 100, job.status === 'failed'));
      if (!found) {
        ctx.degrade(`The log of ${job.name} has expired, or was deleted.`);
        continue;
      }
      const end = lines ? found.end : fitting(found.end.toReversed(), 22_000 / shown.length).toReversed();
      jobs.push({ ...job, log: end.join('\n'), totalLines: found.totalLines });
    }
    if (jobs.length > 0) return { status: run.status, jobs };
    throw new ToolError(
      'not_found',
      `The logs of run ${runId} have expired, or were deleted. Run it again for new ones.`,
    );
  },
});

/** Streams a log of any size, and keeps its last lines, or those up to its last error. */
async function endOf(log: ReadableStream<Uint8Array>, count: number, stopsAtError: boolean) {
  const recent: string[] = [];
  let upToError: string[] | undefined;
  let totalLines = 0;
  for await (const line of createInterface({ input: Readable.from(log), crlfDelay: Infinity })) {
    totalLines++;
    if (recent.push(line.slice(0, LONGEST_LINE)) > count) recent.shift();
    if (stopsAtError && line.includes('##[error]')) upToError = [...recent];
  }
  return {
    totalLines,
    end: (upToError ?? recent).map((line) => stripVTControlCharacters(line).replace(TIMESTAMP, '')),
  };
}
