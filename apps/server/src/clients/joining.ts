import { type Caller, hasRole, idOf, Label, type Suite, ToolError } from '@tutti/core';
import { z } from 'zod';

// What `tutti connect` and `tutti disconnect` do in a workspace, whether they have opened it or come over HTTP.

export const Wishes = z.strictObject({
  name: Label,
  /** The key that the client has already. Without it, one is made. */
  keyId: idOf('KEY').optional(),
  maxRunUsd: z.number().min(0.000_001).max(1_000_000).optional(),
  dollarRates: z
    .array(z.strictObject({ projectId: Label, perDollar: z.number().positive() }))
    .max(200)
    .default([]),
});
export type Wishes = z.infer<typeof Wishes>;

export const Joined = z.object({ id: z.string(), key: z.string().optional() });
export const Standing = z.object({ keyId: z.string(), maxRunUsd: z.number().nullable() });
export const MissingRates = z.object({
  missing: z.array(z.object({ projectId: z.string(), projectName: z.string(), currency: z.string() })),
});

const Agents = z.object({
  agents: z.array(
    z.object({ keyId: z.string(), limits: z.array(z.object({ period: z.string(), maxUsd: z.number() })) }),
  ),
});

async function call(suite: Suite, caller: Caller, server: string, tool: string, args: object) {
  const outcome = await suite.call({ server, tool, args, caller, background: true });
  if (outcome.ok) return outcome.result;
  throw outcome.error;
}

/** The projects whose usage cannot be converted yet. Only an admin is told, as no one else can set a rate. */
export async function missingRates(suite: Suite, person: Caller): Promise<z.infer<typeof MissingRates>> {
  if (person.actor.agent)
    throw new ToolError('forbidden', "TUTTI_API_KEY holds an agent's key, which cannot make keys.");
  if (person.role !== 'admin' || !suite.registry.isRunning('project-economics')) return { missing: [] };
  return MissingRates.parse(await call(suite, person, 'project-economics', 'list-dollar-rates', {}));
}

/** The key comes after the rates, so that a refused rate leaves none behind. */
export async function join(suite: Suite, person: Caller, wishes: Wishes): Promise<z.infer<typeof Joined>> {
  const { name, keyId, maxRunUsd, dollarRates } = wishes;
  const { missing } = await missingRates(suite, person);
  for (const { projectId, perDollar } of dollarRates) {
    if (missing.some((project) => project.projectId === projectId))
      await call(suite, person, 'project-economics', 'set-dollar-rate', {
        projectName: projectId,
        perDollar,
      });
  }
  const joined = keyId
    ? { id: keyId }
    : Joined.parse(
        await call(suite, person, 'workspace', 'create-api-key', { name, kind: 'agent', role: 'member' }),
      );
  if (maxRunUsd !== undefined)
    await call(suite, person, 'agent-runs', 'set-agent-limit', {
      keyId: joined.id,
      period: 'run',
      maxUsd: maxRunUsd,
    });
  return joined;
}

/** A call of the agent's own would open a run, so its person makes these two for it. */
function personOf(suite: Suite, { actor: { id, via, key } }: Caller): Promise<Caller> {
  return suite.callerFor({ id, via, key });
}

export async function standingOf(suite: Suite, agent: Caller): Promise<z.infer<typeof Standing>> {
  const keyId = agent.actor.agent ?? '';
  if (!hasRole(agent, 'member')) return { keyId, maxRunUsd: null };
  const { agents } = Agents.parse(
    await call(suite, await personOf(suite, agent), 'agent-runs', 'list-agents', {}),
  );
  const limit = agents.find((each) => each.keyId === keyId)?.limits.find(({ period }) => period === 'run');
  return { keyId, maxRunUsd: limit?.maxUsd ?? null };
}

/** An agent may give up its own key, which is the one change to keys that widens nothing. */
export async function leave(suite: Suite, agent: Caller): Promise<void> {
  await call(suite, await personOf(suite, agent), 'workspace', 'revoke-api-key', { id: agent.actor.agent });
}
