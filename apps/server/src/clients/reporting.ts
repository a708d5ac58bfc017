import { type Caller, type Suite, type Tool, ToolError } from '@tutti/core';
import { noteHook, recordClientUsage } from '@tutti/team';

const SERVER = 'agent-runs';

export const REPORTS = { server: SERVER, names: [recordClientUsage.name, noteHook.name] };

/** What a client reports is not held to the rate limit: a refused batch is lost usage, and a refused hook a missed stop. */
export async function agentWith(suite: Suite, token: string): Promise<Caller> {
  const caller = await suite.access.byKey(token, 'api');
  const advice = '"tutti connect" makes one.';
  if (!caller)
    throw new ToolError(
      'unauthenticated',
      `Send "Authorization: Bearer KEY" with an agent's key that is not revoked.`,
      { advice },
    );
  if (!caller.actor.agent) throw new ToolError('forbidden', "This takes an agent's key.", { advice });
  return caller;
}

/** Calls one of the tools that agent-runs keeps for clients. */
export async function report(suite: Suite, caller: Caller, tool: Tool, args: object) {
  if (!suite.registry.isRunning(SERVER)) throw new ToolError('not_found', `The server ${SERVER} is off.`);
  const outcome = await suite.call({
    server: SERVER,
    tool: tool.name,
    unlisted: tool,
    args,
    caller,
  });
  if (outcome.ok) return outcome.result;
  throw outcome.error;
}
