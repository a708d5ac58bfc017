import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Caller } from '@tutti/identity';
import type { ToolError } from '@tutti/wording';
import type { Result } from './arguments/schemas.ts';
import type { Progress } from './context.ts';
import type { StoredFile, Upload } from './files.ts';
import type { Channel } from './outside-server.ts';
import type { RunClues } from './run-clues.ts';
import type { Tool } from './tool.ts';

/** A span that others lie under. One that has ended, even in another process, will do. */
export interface Parent {
  readonly id: string;
  readonly traceId: string;
  readonly server: string;
  readonly causeId: string | null;
  readonly isInReaction?: boolean;
}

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
  /** The file, for a tool that takes one. */
  upload?: Upload | undefined;
  /** Gets the file that a tool gives, which the answer then lacks. */
  onFile?: ((file: StoredFile, bytes: AsyncIterable<Buffer>) => void) | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** From an MCP client: how an outside server's messages and questions get back to it. */
  channel?: Channel | undefined;
  clues?: RunClues | undefined;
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
  /** Whether it is the stored answer to an earlier call with the same idempotency key. */
  isRepeat?: boolean;
}

/** A call of a tool that does not exist begins no trace. */
export type Outcome = ({ ok: true } & Answer) | { ok: false; traceId: string | undefined; error: ToolError };
