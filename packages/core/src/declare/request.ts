import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Caller } from '@tutti/identity';
import type { ToolError } from '@tutti/wording';
import { z } from 'zod';
import type { Progress } from './context.ts';
import type { Tool } from './tool.ts';
import type { Channel } from './outside-server.ts';
import type { Parent } from '../trace/open-span.ts';

export const Result = z.record(z.string(), z.unknown());
export type Result = z.infer<typeof Result>;

/** A call of a tool, whichever door it came through. */
export interface CallRequest {
  server: string;
  tool: string;
  /** The tool itself, where a server's task or webhook calls one that the server does not list. */
  unlisted?: Tool | undefined;
  args: unknown;
  caller: Caller;
  /** Used when the arguments carry none. */
  idempotencyKey?: string | undefined;
  /** A read that should leave no span or event, such as a dashboard's refresh. Writes ignore it. */
  background?: boolean | undefined;
  /** Rolls back whatever it writes, and leaves no span. */
  rehearsal?: boolean | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** From an MCP client: how an outside server's messages and questions get back to it. */
  channel?: Channel | undefined;
  /** For calls that belong together, such as the assistant's steps. By default each begins a trace. */
  traceId?: string | undefined;
  /** The call or reaction on whose behalf one server asks another. */
  parent?: Parent | undefined;
}

export interface Answer {
  traceId: string;
  result: Result;
  /** An outside tool's result, as it came. */
  raw?: CallToolResult;
}

/** A call of a tool that does not exist begins no trace. */
export type Outcome = ({ ok: true } & Answer) | { ok: false; traceId: string | undefined; error: ToolError };
