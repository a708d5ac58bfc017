import { type Caller, SYSTEM } from '@tutti/identity';
import type { Server } from '../declare/server.ts';
import type { SystemContext } from '../declare/unattended.ts';
import type { Suite } from '../suite.ts';

const caller: Caller = { actor: SYSTEM, role: 'admin', projects: null };

export function systemContext(suite: Suite, server: Server, signal: AbortSignal): SystemContext {
  return {
    host: suite.host,
    signal,
    suite,
    async call(tool, args) {
      const request = { server: server.name, tool: tool.name, unlisted: tool, args, caller, signal };
      const outcome = await suite.call(request);
      if (outcome.ok) return outcome.result;
      throw outcome.error;
    },
  };
}
