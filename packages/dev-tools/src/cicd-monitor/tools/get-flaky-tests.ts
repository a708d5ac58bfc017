import { defineTool, NextCursor, pageToFit, paging, text } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { workers } from '../../shared/workers.ts';
import type { Context } from '../context.ts';
import { flakyAmong, type Verdict } from '../flakiness.ts';
import { isSameWorkflow, type Run } from '../github/shapes.ts';
import { openRepository, Repo } from '../repository.ts';

const inWorker = workers.functionsOf<typeof import('../in-worker.ts')>('cicd-monitor');

const Flaky = z.object({
  kind: z.enum(['test', 'job']),
  name: z.string(),
  passes: z.int(),
  failures: z.int(),
  commits: z.array(z.string()).optional(),
});

export const getFlakyTests = defineTool({
  name: 'get-flaky-tests',
  description:
    'Find what both passed and failed on one commit: jobs, from recent runs and their re-runs, and single tests, from JUnit XML reports. A failure that a later commit fixed is not flaky.',
  effect: 'reads',
  role: 'member',
  annotations: { openWorldHint: true },
  input: z.strictObject({
    repo: Repo,
    branch: text(255).optional(),
    runs: z.int().min(1).max(500).default(50).describe('How many recent runs to look at.'),
    reportPaths: z
      .array(Path)
      .min(1)
      .max(200)
      .optional()
      .describe(
        'JUnit XML files or folders, all from one commit. With these, GitHub is asked only if repo is given.',
      ),
    ...paging(50),
  }),
  output: z.object({
    flaky: z.array(Flaky),
    total: z.int(),
    runsAnalyzed: z.int(),
    reportsAnalyzed: z.int(),
    nextCursor: NextCursor,
  }),
  async run({ repo, branch, runs, reportPaths, ...page }, ctx: Context) {
    const reports = reportPaths && (await inWorker(ctx, 'flakyTests', { reportPaths }));
    const history = reports && !repo ? undefined : await flakyJobs(ctx, repo, branch, runs);
    if (reports?.reportCount === 1)
      ctx.degrade('One report shows only the tests that were retried in it. Give those of several runs.');

    const all = [
      ...(reports?.flaky ?? []).map((test) => ({ ...test, kind: 'test' }) as const),
      ...(history?.flaky ?? []).map((found) => ({ ...found, kind: 'job', commits: found.settings }) as const),
    ];
    const { items, nextCursor } = pageToFit(all, page);
    return {
      flaky: items,
      total: all.length,
      runsAnalyzed: history?.runCount ?? 0,
      reportsAnalyzed: reports?.reportCount ?? 0,
      nextCursor,
    };
  },
});

async function flakyJobs(ctx: Context, repo: string | undefined, branch: string | undefined, count: number) {
  const { actions } = await openRepository(ctx, repo);
  const runs = (await actions.runs(branch, ({ length }) => length >= count)).runs.slice(0, count);
  const twinsOf = (run: Run) =>
    runs.filter((other) => isSameWorkflow(other, run) && other.commit === run.commit);
  // Jobs cost a request for each run, so they are fetched only where a commit ran twice and may have failed.
  const repeated = runs.filter((run) => {
    const twins = twinsOf(run);
    return (
      twins.some(({ attempt }) => attempt > 1) ||
      (twins.length > 1 && twins.some(({ status }) => status === 'failed'))
    );
  });

  const verdicts: Verdict[] = [];
  for (const [done, run] of repeated.entries()) {
    ctx.progress({ progress: done, total: repeated.length, message: 'Runs read' });
    const { workflow } = runs.find((newest) => isSameWorkflow(newest, run)) ?? run;
    for (const { name, status } of await actions.allJobs(run.id)) {
      if (status !== 'success' && status !== 'failed') continue;
      verdicts.push({ name: `${workflow} › ${name}`, setting: run.commit, passed: status === 'success' });
    }
  }
  if (!runs.some((run) => run.attempt > 1 || twinsOf(run).length > 1)) {
    ctx.degrade('No commit ran twice in these runs, so they cannot show flakiness.');
  }
  return { flaky: flakyAmong(verdicts), runCount: runs.length };
}
