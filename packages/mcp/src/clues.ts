import type { ServerContext } from '@modelcontextprotocol/server';
import type { RunClues } from '@tutti/core';

const textIn = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

/** `sessionId` and `threadId` are Codex's. */
export function cluesIn({ mcpReq }: ServerContext, connectionId: string | undefined): RunClues {
  const meta: Record<string, unknown> = mcpReq._meta ?? {};
  return {
    name: textIn(meta['tutti/run']),
    conversationId: textIn(meta.sessionId) ?? textIn(meta.threadId),
    toolUseId: textIn(meta['claudecode/toolUseId']),
    connectionId,
  };
}
