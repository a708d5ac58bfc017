import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { type Outcome, type Result, type Suite } from '@tutti/core';
import type { Caller } from '@tutti/identity';
import { ToolError } from '@tutti/wording';
import type { Endpoint } from './endpoint.ts';

/** Who has come in over MCP, and to what. */
export interface McpDoor {
  suite: Suite;
  endpoint: Endpoint;
  caller: Caller;
  version: string;
}

/** Only a tool's result can carry an error. For a resource or a prompt it is the protocol's. */
export function resultOf(outcome: Outcome): Result {
  if (outcome.ok) return outcome.result;
  throw asProtocolError(outcome.error);
}

export function asProtocolError(error: unknown): unknown {
  if (!(error instanceof ToolError)) return error;
  if (error.cause instanceof ProtocolError) return error.cause;
  const ours = ['internal', 'unavailable', 'interrupted', 'timeout'].includes(error.code);
  return new ProtocolError(
    ours ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams,
    error.message,
  );
}
