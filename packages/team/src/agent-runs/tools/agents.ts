import {
  checkVersion,
  dayOf,
  defineTool,
  ExpectedVersion,
  idOf,
  Label,
  ProjectName,
  ToolError,
  withChanges,
} from '@tutti/core';
import { AgentSettings, LimitPeriod, ModelPrice } from '@tutti/events';
import { z } from 'zod';
import { microsOf, Usd, usdOf } from '../../shared/dollars.ts';
import { type Context, NAME } from '../context.ts';
import { readLimit, setLimit, type WhichLimit } from '../cost/limit-changes.ts';
import { type Holder, keyHolder, limitsOf, projectHolder, spentIn } from '../cost/limits.ts';
import { setPrice } from '../cost/price-changes.ts';
import { readPrice } from '../cost/prices.ts';
import { agentsOf, changeSettings, findAgent, readKey } from '../keys.ts';

const KeyId = idOf('KEY');

const Spending = z.object({
  todayUsd: z.number(),
  monthUsd: z.number(),
  hasUnpriced: z
    .object({ today: z.boolean(), month: z.boolean() })
    .describe('Whether those leave out usage that has no price.'),
  limits: z.array(z.object({ period: LimitPeriod, maxUsd: z.number() })),
});

async function spendingOf(ctx: Context, holder: Holder): Promise<z.infer<typeof Spending>> {
  const { at } = await ctx.db
    .selectFrom('agent_usage as usage')
    .innerJoin('agent_runs as runs', 'runs.id', 'usage.runId')
    .select(({ fn }) => fn.max<string | null>('usage.at').as('at'))
    .where('usage.micros', 'is', null)
    .where(holder.of === 'key' ? 'runs.keyId' : 'runs.projectId', '=', holder.id)
    .executeTakeFirstOrThrow();
  const today = dayOf(ctx.now, holder.timeZone);
  const lastUnpriced = at ? dayOf(new Date(at), holder.timeZone) : '';
  return {
    hasUnpriced: { today: lastUnpriced === today, month: lastUnpriced.startsWith(today.slice(0, 8)) },
    todayUsd: usdOf(await spentIn(ctx, holder, 'day')),
    monthUsd: usdOf(await spentIn(ctx, holder, 'month')),
    limits: (await limitsOf(ctx, holder.id)).map(({ period, micros }) => ({ period, maxUsd: usdOf(micros) })),
  };
}

const Settings = AgentSettings.extend({ keyId: z.string(), version: z.int() });

export const listAgents = defineTool({
  name: 'list-agents',
  description:
    "List your agents, or as an admin everyone's and each project's, with their limits, rules and cost at list price.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({}),
  output: z.object({
    agents: z.array(
      Settings.extend({
        ...Spending.shape,
        name: z.string(),
        handle: z.string(),
        userId: z.string(),
        hasReported: z.boolean().describe('Whether it has sent a hook or usage.'),
      }),
    ),
    projects: z.array(Spending.extend({ projectId: z.string() })),
  }),
  async run(_input, ctx: Context) {
    const agents = (await agentsOf(ctx)).map(async ({ id: keyId, name, handle, userId }) => ({
      keyId,
      name,
      handle,
      userId,
      ...(await readKey(ctx.db, keyId)),
      ...(await spendingOf(ctx, await keyHolder(ctx, { keyId, userId }))),
    }));
    const projects = (ctx.caller.role === 'admin' ? await ctx.projects.list() : []).map(async ({ id }) => ({
      projectId: id,
      ...(await spendingOf(ctx, await projectHolder(ctx, id))),
    }));
    return { agents: await Promise.all(agents), projects: await Promise.all(projects) };
  },
});

export const setAgentLimit = defineTool({
  name: 'set-agent-limit',
  description:
    "Cap what one of your agents may cost at list price, or as an admin any agent or all those in a project. At 80% its person is warned, and at the limit the run is stopped. A run's limit counts its whole conversation.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({
    keyId: KeyId.optional(),
    projectName: ProjectName.optional().describe('In place of keyId.'),
    period: LimitPeriod,
    maxUsd: Usd.min(0.000_001).nullable().describe('Null lifts the limit.'),
    expectedVersion: ExpectedVersion,
  }),
  output: z.object({ period: LimitPeriod, maxUsd: z.number().nullable(), version: z.int() }),
  async run({ keyId, projectName, period, maxUsd, expectedVersion }, { write, caller }: Context) {
    if ((keyId === undefined) === (projectName === undefined))
      throw new ToolError('invalid_argument', 'keyId, projectName: give one of these.');
    if (projectName && caller.role !== 'admin')
      throw new ToolError('forbidden', "Only an admin can set a project's limit.");
    return write(async (tx) => {
      const which: WhichLimit = keyId
        ? { keyId, userId: (await findAgent({ people: tx.people, caller }, keyId)).userId, period }
        : { projectId: (await tx.projects.resolve(projectName)).id, period };
      checkVersion({ id: 'The limit', ...(await readLimit(tx.db, which)) }, expectedVersion);
      return {
        period,
        maxUsd,
        version: await setLimit(tx, which, maxUsd === null ? null : microsOf(maxUsd)),
      };
    });
  },
});

export const updateAgent = defineTool({
  name: 'update-agent',
  description:
    "Set an agent's rules: the tools that it may use only with its person's approval. Or mark it as on a flat subscription, from now on.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({
    keyId: KeyId,
    approvalFor: z
      .array(Label)
      .max(200)
      .optional()
      .describe("Each a built-in tool's name, SERVER/TOOL or SERVER/*. It replaces the list."),
    flatSubscription: AgentSettings.shape.flatSubscription.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: Settings,
  async run({ keyId, approvalFor: given, flatSubscription, expectedVersion }, ctx: Context) {
    const approvalFor = given && [...new Set(await Promise.all(given.map((rule) => ruleFor(ctx, rule))))];
    return ctx.write(async (tx) => {
      const agent = await findAgent({ people: tx.people, caller: ctx.caller }, keyId);
      const before = await readKey(tx.db, keyId);
      checkVersion({ id: agent.name, ...before }, expectedVersion);
      const after = AgentSettings.parse(withChanges(before, { approvalFor, flatSubscription }));
      return { keyId, ...(await changeSettings(tx, agent, after)) };
    });
  },
});

/** A misspelt rule would hold nothing, so each must name what there is. */
async function ruleFor({ catalog }: Context, rule: string): Promise<string> {
  const slash = rule.indexOf('/');
  const tool = rule.slice(slash + 1);
  const server = slash < 0 ? catalog.serverOf(tool) : rule.slice(0, slash);
  if (server === NAME)
    throw new ToolError('invalid_argument', `approvalFor: an agent needs ${NAME} to ask for approval.`);
  if (tool !== '*') await catalog.find(server, tool);
  else if (catalog.serversIn([server]).join() !== server)
    throw new ToolError('invalid_argument', `approvalFor: ${server} is a group. Name its servers.`);
  return `${server}/${tool}`;
}

export const setModelPrice = defineTool({
  name: 'set-model-price',
  description:
    "Give a model a price, or override its list price, in dollars for a million tokens. It prices that model's unpriced usage, and all to come whose client gives no cost.",
  effect: 'changes',
  role: 'admin',
  peopleOnly: true,
  input: z.strictObject({
    model: Label.toLowerCase(),
    price: z
      .strictObject(ModelPrice.shape)
      .partial({ cachedInput: true, cacheWrite: true })
      .nullable()
      .describe('The two for the cache are by default that of input. Null removes it.'),
  }),
  output: z.object({ pricedRequests: z.int() }),
  async run({ model, price }, ctx: Context) {
    const whole = price && {
      ...price,
      cachedInput: price.cachedInput ?? price.input,
      cacheWrite: price.cacheWrite ?? price.input,
    };
    return ctx.write(async (tx) => ({ pricedRequests: await setPrice(tx, model, whole) }));
  },
});

export const listModelPrices = defineTool({
  name: 'list-model-prices',
  description: 'List the prices that admins have set, and the models whose usage has no price.',
  effect: 'reads',
  role: 'admin',
  input: z.strictObject({}),
  output: z.object({
    prices: z.array(z.object({ model: z.string(), price: ModelPrice })),
    unpriced: z.array(z.object({ model: z.string(), requests: z.int() })),
  }),
  async run(_input, { db }: Context) {
    const rows = await db.selectFrom('agent_prices').selectAll().orderBy('model').execute();
    const unpriced = db
      .selectFrom('agent_usage')
      .select((eb) => ['model', eb.fn.countAll<number>().as('requests')]);
    return {
      prices: rows.flatMap(({ model, price: stored }) => {
        const price = readPrice(stored);
        return price ? { model, price } : [];
      }),
      unpriced: await unpriced
        .where('micros', 'is', null)
        .groupBy('model')
        .orderBy('model')
        .limit(100)
        .execute(),
    };
  },
});
