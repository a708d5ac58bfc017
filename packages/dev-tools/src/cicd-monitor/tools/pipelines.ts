import { defineTool, fitting, NextCursor, pageOf, paging, readCursor, text } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { Job, Run } from '../github/shapes.ts';
import { openRepository, Repo, RunId } from '../repository.ts';
import { announce } from '../results.ts';

export const listPipelines = defineTool({
  name: 'list-pipelines',
  description: "List a repository's GitHub Actions runs, newest first.",
  effect: 'reads',
  role: 'member',
  annotations: { openWorldHint: true },
  input: z.strictObject({ repo: Repo, branch: text(255).optional(), ...paging(20) }),
  output: z.object({ repo: z.string(), pipelines: z.array(Run), total: z.int(), nextCursor: NextCursor }),
  async run({ branch, limit, cursor, ...input }, ctx: Context) {
    const { actions } = await openRepository(ctx, input.repo);
    // The cursor is a run, not a position, which new runs would shift.
    const lastSeen = readCursor(cursor, z.int());
    const unseen = (runs: readonly Run[]) => {
      if (lastSeen === undefined) return runs;
      const at = runs.findIndex(({ id }) => id === lastSeen);
      return at === -1 ? runs.filter(({ id }) => id < lastSeen) : runs.slice(at + 1);
    };
    const { runs, total } = await actions.runs(branch, (sofar) => unseen(sofar).length > limit);
    const { items, nextCursor } = pageOf(unseen(runs), limit, ({ id }) => id);
    return { repo: actions.repo, pipelines: items, total, nextCursor };
  },
});

export const getPipelineStatus = defineTool({
  name: 'get-pipeline-status',
  description:
    "Get a run's latest attempt with its jobs, failed ones first. The first look at a finished attempt tells the rest of the suite of it.",
  effect: 'reads',
  role: 'member',
  annotations: { openWorldHint: true },
  input: z.strictObject({ runId: RunId, repo: Repo }),
  output: Run.extend({ repo: z.string(), jobs: z.array(Job), jobCount: z.int() }),
  async run({ runId, repo }, ctx: Context) {
    const repository = await openRepository(ctx, repo);
    const run = await repository.actions.run(runId);
    const jobs = await repository.actions.jobs(run);
    // It is told only once, so not by someone who cannot see the project that it belongs to.
    if (ctx.projects.includes(repository.projectId ?? null))
      ctx.afterwards((tx) => announce(tx, repository, run, jobs));
    const failedFirst = jobs.toSorted(
      (a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'),
    );
    return { ...run, repo: repository.actions.repo, jobs: fitting(failedFirst), jobCount: jobs.length };
  },
});
