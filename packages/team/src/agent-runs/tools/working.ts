import { randomUUID } from 'node:crypto';
import { defineTool, Label, listOf, Prose, text } from '@tutti/core';
import { LimitPeriod, RunStatus } from '@tutti/events';
import { z } from 'zod';
import { Usd, usdOf } from '../../shared/dollars.ts';
import type { Context } from '../context.ts';
import { standingsOf } from '../cost/limits.ts';
import { price, recordUsage, uncounted } from '../cost/usage.ts';
import { agentCalling, readKey } from '../keys.ts';
import { handIn } from '../runs/finishing.ts';
import { finish } from '../runs/lifecycle.ts';
import { about, addToTimeline, callersRun, changeRun, readRun } from '../runs/run.ts';

const Brief = z.object({ runId: z.string(), status: RunStatus, stopReason: z.string().nullable() });

const briefOf = ({ id, status, stopReason }: { id: string } & Omit<z.infer<typeof Brief>, 'runId'>) => ({
  runId: id,
  status,
  stopReason,
});

export const whoAmI = defineTool({
  name: 'who-am-i',
  description:
    'Your key, person, projects and run, what is left of your cost limits, and which tools need approval.',
  audience: 'agent',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({}),
  output: z.object({
    keyId: z.string(),
    agent: z.string(),
    handle: z.string().optional(),
    userId: z.string(),
    role: z.string(),
    projects: z.array(z.object({ id: z.string(), name: z.string() })),
    run: Brief.extend({ heldTaskId: z.string().nullable(), costUsd: z.number() }).nullable(),
    limits: z.array(z.object({ of: z.enum(['key', 'project']), period: LimitPeriod, leftUsd: z.number() })),
    approvalFor: z.array(z.string()),
  }),
  async run(_input, ctx: Context) {
    const { actor, role } = ctx.caller;
    const keyId = agentCalling(ctx.caller);
    const run = actor.run ? await readRun(ctx.db, actor.run) : undefined;
    const standings = await standingsOf(ctx, run ?? { keyId, userId: actor.id });
    return {
      keyId,
      agent: actor.key ?? keyId,
      handle: (await ctx.people.agents()).find(({ id }) => id === keyId)?.handle,
      userId: actor.id,
      role,
      projects: (await ctx.projects.list()).filter(({ archived }) => !archived),
      run: run
        ? { ...briefOf(run), heldTaskId: run.heldSince && run.taskId, costUsd: usdOf(run.micros) }
        : null,
      limits: standings.map((limit) => ({
        ...limit,
        leftUsd: usdOf(Math.max(0, limit.limitMicros - limit.spentMicros)),
      })),
      approvalFor: (await readKey(ctx.db, keyId)).approvalFor,
    };
  },
});

export const reportProgress = defineTool({
  name: 'report-progress',
  description: "Say in one line what you are doing now. People see it on your task's card.",
  audience: 'agent',
  effect: 'adds',
  input: z.strictObject({ text: text(500).min(1) }),
  output: Brief,
  async run({ text: progress }, ctx: Context) {
    return ctx.write(async (tx) => {
      const run = await callersRun(tx.db, ctx.caller);
      if (run.progress === progress) return briefOf(run);
      await addToTimeline(tx, run, 'progress', progress);
      tx.publish('agent:progress-reported', { ...about(run), text: progress });
      return briefOf(await changeRun(tx, run, { progress }));
    });
  },
});

export const Count = z.int().min(0).max(1_000_000_000);

export const reportUsage = defineTool({
  name: 'report-usage',
  description:
    "Record one request to a model, for an agent whose client sends no telemetry. Its cost goes to your run, and to its task's budget.",
  effect: 'adds',
  input: z.strictObject({
    model: Label,
    inputTokens: Count.default(0).describe('Not cached.'),
    outputTokens: Count.default(0).describe('With reasoning.'),
    cachedInputTokens: Count.default(0),
    cacheWriteTokens: Count.default(0),
    costUsd: Usd.optional().describe("By default from the model's price."),
    requestId: Label.optional().describe('Makes a repeat count once.'),
  }),
  output: Brief.extend({
    costUsd: z.number().nullable().describe('Of this request. Null if its model has no price.'),
  }),
  async run({ model, costUsd, requestId = randomUUID(), ...counts }, ctx: Context) {
    const {
      inputTokens: input,
      cachedInputTokens: cachedInput,
      cacheWriteTokens: cacheWrite,
      outputTokens: output,
    } = counts;
    const request = { id: requestId, model, costUsd, tokens: { input, cachedInput, cacheWrite, output } };
    const priced = await price(ctx.db, agentCalling(ctx.caller), [request], ctx.now);
    const micros = priced[0]?.micros ?? null;
    return ctx.write(async (tx) => {
      const [before, fresh] = [await callersRun(tx.db, ctx.caller), await uncounted(tx.db, priced)];
      const run = fresh.length > 0 ? await recordUsage(tx, before, fresh) : before;
      return { ...briefOf(run), costUsd: micros === null ? null : usdOf(micros) };
    });
  },
});

export const finishRun = defineTool({
  name: 'finish-run',
  description:
    'End your run with a summary for its reviewer. Your task moves to In review. A stopped run only leaves its summary.',
  audience: 'agent',
  effect: 'changes',
  input: z.strictObject({
    summary: Prose.min(1).describe('What you did, and what is left.'),
    links: listOf(text(2_000), (joined) => joined.split('\n'))
      .default([])
      .describe('Pull requests, branches or files.'),
  }),
  output: Brief,
  async run({ summary, links }, ctx: Context) {
    const found = await callersRun(ctx.db, ctx.caller);
    if (found.status !== 'stopped') await handIn(ctx, found, links);
    return ctx.write(async (tx) => {
      const run = await readRun(tx.db, found.id);
      const left = { summary, links: JSON.stringify(links) };
      if (run.status !== 'stopped' && run.status !== 'finished') return briefOf(await finish(tx, run, left));
      tx.publish('agent:progress-reported', { ...about(run), text: 'Left a summary.' });
      return briefOf(await changeRun(tx, run, left));
    });
  },
});
