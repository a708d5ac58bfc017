import {
  defineTool,
  idOf,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  ToolError,
  text,
} from '@tutti/core';
import { PullRequest, RunStatus } from '@tutti/events';
import { z } from 'zod';
import { pullRequestView, taskView } from '../../scrum-board/view.ts';
import { usdOf } from '../../shared/dollars.ts';
import type { Context } from '../context.ts';
import { reasonNotToStart } from '../cost/limits.ts';
import { isInCharge } from '../keys.ts';
import { TIMELINE_KINDS } from '../migrations.ts';
import { allQuestions, ShownQuestion } from '../questions/questions.ts';
import { letGoOn, stop } from '../runs/lifecycle.ts';
import {
  awaitsReview,
  findRunFor,
  hasWork,
  isLive,
  RunId,
  runsSeenBy,
  ShownRun,
  showRun,
  showRuns,
  Tokens,
} from '../runs/showing.ts';
import { presentTo } from './questions.ts';

export const listRuns = defineTool({
  name: 'list-runs',
  description: "List agents' runs with their tasks and cost, newest first.",
  effect: 'reads',
  input: z.strictObject({
    status: z.union([RunStatus, z.array(RunStatus).min(1).max(5)]).optional(),
    keyId: idOf('KEY').optional(),
    taskId: idOf('TASK').optional(),
    projectName: ProjectName.optional(),
    stage: z
      .enum(['live', 'past'])
      .optional()
      .describe(
        'live: working, waiting or stopped, and not reviewed. past: neither that nor awaiting review.',
      ),
    needsReview: z
      .boolean()
      .default(false)
      .describe('Only unreviewed runs that have finished, or were stopped and left a summary.'),
    withWork: z.boolean().default(false).describe('Only runs that have had a task or changed something.'),
    ...paging(20),
  }),
  output: z.object({ runs: z.array(ShownRun), nextCursor: NextCursor }),
  async run(
    { status, keyId, taskId, projectName, stage, needsReview, withWork, limit, cursor },
    ctx: Context,
  ) {
    let query = runsSeenBy(ctx.db, ctx.caller).selectAll();
    if (status) query = query.where('status', 'in', [status].flat());
    if (keyId) query = query.where('keyId', '=', keyId);
    if (projectName) query = query.where('projectId', '=', (await ctx.projects.find(projectName))?.id ?? '');
    if (taskId) {
      const id = (await ctx.read(taskView)?.find(taskId))?.id ?? taskId;
      query = query.where(
        'id',
        'in',
        ctx.db.selectFrom('agent_run_tasks').select('runId').where('taskId', '=', id),
      );
    }
    if (stage === 'live') query = query.where(isLive);
    if (stage === 'past') query = query.where((eb) => eb.not(eb.or([isLive(eb), awaitsReview(eb)])));
    if (needsReview) query = query.where(awaitsReview);
    if (withWork) query = query.where(hasWork);
    const below = readCursor(cursor, z.int32());
    if (below !== undefined) query = query.where('number', '<', below);

    const rows = await query
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, ({ number }) => number);
    return { runs: await showRuns(ctx, ctx.caller, items), nextCursor };
  },
});

const MOST_LINES = 200;

export const getRun = defineTool({
  name: 'get-run',
  description: `A run's receipt: its tasks, the last ${MOST_LINES} lines of its timeline and of its changes, its questions and links, and its tokens and cost by model.`,
  effect: 'reads',
  input: z.strictObject({ runId: RunId }),
  output: ShownRun.extend({
    timeline: z.array(
      z.object({
        at: z.string(),
        kind: z.enum(TIMELINE_KINDS),
        text: z.string(),
        userId: z.string().nullable(),
      }),
    ),
    changes: z.array(
      z.object({
        at: z.string(),
        traceId: z.string(),
        server: z.string(),
        tool: z.string(),
        about: z.string().nullable(),
      }),
    ),
    pullRequests: z.array(PullRequest).describe('Those of its tasks, as they are now.'),
    questions: z.array(ShownQuestion),
    models: z
      .array(
        z.object({
          model: z.string(),
          requests: z.int(),
          tokens: Tokens,
          costUsd: z.number().nullable().describe('Null if it has no price.'),
        }),
      )
      .describe("Empty for anyone but admins and the key's person."),
  }),
  async run({ runId }, ctx: Context) {
    const { db, caller } = ctx;
    const run = await findRunFor(db, caller, runId);
    const timeline = db
      .selectFrom('agent_timeline')
      .selectAll()
      .where('runId', '=', run.id)
      .orderBy('number', 'desc');
    const changes = db
      .selectFrom('agent_changes')
      .selectAll()
      .where('runId', '=', run.id)
      .orderBy('at', 'desc')
      .orderBy('traceId', 'desc');
    const questions = allQuestions(db)
      .where('questions.runId', '=', run.id)
      .orderBy('questions.number', 'desc');
    const usage = db
      .selectFrom('agent_usage')
      .select((eb) => [
        'model',
        eb.fn.countAll<number>().as('requests'),
        eb.fn.sum<number | null>('micros').as('micros'),

        ...Tokens.keyof().options.map((kind) => eb.fn.sum<number>(kind).as(kind)),
      ])
      .where('runId', '=', run.id)
      .groupBy('model')
      .orderBy('model');
    const models = isInCharge(caller, run) ? await usage.execute() : [];
    const shown = await showRun(ctx, caller, run);
    const byTask =
      shown.tasks.length > 0
        ? await ctx.read(pullRequestView)?.of(shown.tasks.map(({ id }) => id))
        : undefined;
    return {
      ...shown,
      pullRequests: [
        ...new Map([...(byTask?.values() ?? [])].flat().map((each) => [each.id, each])).values(),
      ],
      timeline: (await timeline.limit(MOST_LINES).execute()).toReversed(),
      changes: (await changes.limit(MOST_LINES).execute()).toReversed(),
      questions: (await questions.limit(MOST_LINES).execute()).toReversed().map(presentTo(caller)),
      models: models.map((row) => ({
        ...row,
        tokens: row,
        costUsd: row.micros === null ? null : usdOf(row.micros),
      })),
    };
  },
});

export const stopRun = defineTool({
  name: 'stop-run',
  description:
    "Stop an agent's run. Its writes are refused, and a client with hooks ends before its next tool. It keeps its task.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ runId: RunId, reason: text(500).optional() }),
  output: ShownRun,
  async run({ runId, reason }, ctx: Context) {
    return ctx.write(async (tx) => {
      const run = await findRunFor(tx.db, ctx.caller, runId);
      if (run.status === 'stopped') return showRun(tx, ctx.caller, run);
      const { id, name } = await tx.people.get();
      return showRun(
        tx,
        ctx.caller,
        await stop(tx, run, `${name} stopped it${reason ? `: ${reason}` : '.'}`, id),
      );
    });
  },
});

export const resumeRun = defineTool({
  name: 'resume-run',
  description:
    "Let a stopped run go on, as its key's person or an admin. Its limit for a run counts from nothing again. Prompt its client to continue.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ runId: RunId }),
  output: ShownRun,
  async run({ runId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const run = await findRunFor(tx.db, ctx.caller, runId);
      if (!isInCharge(ctx.caller, run))
        throw new ToolError('forbidden', `Only ${run.agent}'s person or an admin can let it go on.`);
      if (run.status !== 'stopped') throw new ToolError('conflict', `${run.id} is not stopped.`);
      const reason = await reasonNotToStart(tx, { ...run, projectId: run.heldSince && run.projectId });
      if (reason) throw new ToolError('conflict', `${reason} Raise it first.`);
      return showRun(tx, ctx.caller, await letGoOn(tx, run));
    });
  },
});
