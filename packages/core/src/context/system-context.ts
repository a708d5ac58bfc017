import { type Caller, SYSTEM } from '@tutti/identity';
import type { Host } from '../declare/context.ts';
import type { Parent } from '../declare/request.ts';
import type { Server } from '../declare/server.ts';
import type { RunningSuite, SystemContext } from '../declare/unattended.ts';

export const SYSTEM_CALLER: Caller = { actor: SYSTEM, role: 'admin', projects: null };

export function systemContext(
  suite: RunningSuite & { host: Host },
  { name: server }: Server,
  signal: AbortSignal,
  parent?: Parent,
): SystemContext {
  return {
    host: suite.host,
    signal,
    suite,
    async call(tool, args) {
      const request = {
        server,
        tool: tool.name,
        unlisted: tool,
        args,
        caller: SYSTEM_CALLER,
        signal,
        parent,
      };
      const outcome = await suite.call(request);
      if (outcome.ok) return outcome.result;
      throw outcome.error;
    },
  };
}
