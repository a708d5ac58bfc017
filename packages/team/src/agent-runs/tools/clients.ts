import { defineTool, Instant, Label, text } from '@tutti/core';
import { group } from 'd3-array';
import { z } from 'zod';
import { Usd } from '../../shared/dollars.ts';
import type { Context } from '../context.ts';
import { price, recordUsage, uncounted } from '../cost/usage.ts';
import { agentCalling, noteReporting } from '../keys.ts';
import { attend, type Sign } from '../runs/attending.ts';
import { announce } from '../runs/finding.ts';
import { handIn } from '../runs/finishing.ts';
import { finish, wait } from '../runs/lifecycle.ts';
import { readRun } from '../runs/run.ts';
import { Count } from './working.ts';

// What coding clients tell by themselves. No server lists these tools: the telemetry and hook doors call them.

const ConversationId = text(500).min(1).optional();

export const ClientRequest = z.strictObject({
  id: text(1_000).min(1),
  conversationId: ConversationId,
  model: Label,
  tokens: z.strictObject({ input: Count, cachedInput: Count, cacheWrite: Count, output: Count }),
  costUsd: Usd.optional(),
  at: Instant.optional(),
});

export const recordClientUsage = defineTool({
  name: 'record-usage',
  description: "Record a batch of a client's requests to models.",
  effect: 'adds',
  routine: true,
  unrecorded: ['requests'],
  input: z.strictObject({ requests: z.array(ClientRequest) }),
  output: z.object({ recorded: z.int() }),
  async run({ requests }, ctx: Context) {
    const agent = agentCalling(ctx.caller);
    const conversations = await Promise.all(
      [...group(requests, ({ conversationId }) => conversationId)].map(async ([conversationId, own]) => ({
        conversationId,
        priced: await price(ctx.db, agent, own, ctx.now),
      })),
    );
    return ctx.write(async (tx) => {
      let recorded = 0;
      for (const { conversationId, priced } of conversations) {
        const fresh = await uncounted(tx.db, priced);
        const { run } =
          fresh.length > 0 ? await attend(tx, { ...tx.actor, agent }, { conversationId }, 'usage') : {};
        if (run) await recordUsage(tx, run, fresh);
        recorded += fresh.length;
      }
      return { recorded };
    });
  },
});

const SIGNS = {
  start: 'read',
  prompt: 'prompt',
  'before-tool': 'read',
  pause: 'rest',
  end: 'rest',
} satisfies Record<string, Sign>;

export const noteHook = defineTool({
  name: 'note-hook',
  description: "Take a client's hook as a sign of life, and say whether the client must stop.",
  effect: 'changes',
  routine: true,
  input: z.strictObject({
    event: z.enum(['start', 'prompt', 'before-tool', 'pause', 'end']),
    conversationId: ConversationId,
    toolUseId: text(500)
      .optional()
      .describe("Given before one of Tutti's own tools, if its call will carry the same."),
    call: text(100).optional().describe("Or else that call's `callPrint`."),
    isSummary: z.boolean().default(false).describe('Whether the tool is finish-run.'),
  }),
  output: z.object({ stopReason: z.string().nullable() }),
  async run({ event, conversationId, isSummary, ...coming }, ctx: Context) {
    const agent = agentCalling(ctx.caller);
    const clues = { conversationId };
    const { run: runId } = ctx.caller.actor;
    const ending = event === 'end' && runId ? await readRun(ctx.db, runId) : undefined;
    if (ending?.status === 'working' || ending?.status === 'waiting') await handIn(ctx, ending);

    return ctx.write(async (tx) => {
      await noteReporting(tx.db, agent);
      const { run, refusal = null } = await attend(tx, { ...tx.actor, agent }, clues, SIGNS[event]);
      if (!run) return { stopReason: refusal };
      // Only once, or a stopped agent could loop on that.
      const mayLeaveSummary = isSummary && run.summary === null;
      if (run.status === 'stopped' && !mayLeaveSummary)
        return { stopReason: `${run.id} is stopped. ${run.stopReason}` };

      if (event === 'before-tool') await announce(tx, run, coming);
      if (event === 'pause' && run.status === 'working') await wait(tx, run, 'prompt');
      if (event === 'end' && (run.status === 'working' || run.status === 'waiting')) await finish(tx, run);
      return { stopReason: null };
    });
  },
});
