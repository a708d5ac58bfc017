import type { Caller, Progress, Result, Suite, Tool } from '@tutti/core';
import { z } from 'zod';

/** Who is moving data in or out, and how they hear of it or stop it. */
export interface Transfer {
  suite: Suite;
  caller: Caller;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Calls one of the tools behind import and export through the dispatcher, and throws its refusal. */
export async function callTransfer<Output extends z.ZodObject>(
  { suite, ...request }: Transfer & { background?: boolean },
  { server, tool }: { server: string; tool: Tool & { output: Output } },
  args: Result,
): Promise<z.output<Output>> {
  const { name } = suite.registry.server(server);
  const outcome = await suite.call({ ...request, server: name, tool: tool.name, unlisted: tool, args });
  if (!outcome.ok) throw outcome.error;
  // The dispatcher has checked it against this very output.
  return z.custom<z.output<Output>>().parse(outcome.result);
}

/** Marks a workspace's exports, so that it knows its own rows when they come back. */
export function tagOf(suite: Suite): string {
  return suite.store.workspaceId.slice(0, 8);
}
