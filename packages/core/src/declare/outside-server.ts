import type {
  ClientCapabilities,
  CreateMessageRequest,
  ElicitRequest,
  Tool as ListedTool,
  LoggingLevel,
  LoggingMessageNotification,
  RequestMethod,
  ResultTypeMap,
} from '@modelcontextprotocol/server';
import type { Requirement } from '@tutti/identity';
import type { Result } from './arguments/schemas.ts';
import type { Progress } from './context.ts';
import type { ServerStatus } from './description.ts';

/** An outside tool may do anything, so no viewer gets one. */
export const OUTSIDE_TOOL: Requirement = { role: 'member', perProject: true, needsLink: true };

/** An MCP server that Tutti did not write, as the dispatcher and the MCP door use it. */
export interface OutsideServer {
  readonly name: string;
  readonly status: ServerStatus;
  /** What it says of itself. Empty until it has been reached. */
  readonly about: {
    title?: string | undefined;
    instructions?: string | undefined;
    tools: readonly ListedTool[];
  };
  /** Starts it if need be. It never rejects: `status` tells how that went. */
  start(): Promise<void>;
  /** A failure is a `ToolError`. If the server itself refused, its `cause` is the protocol's error. */
  request<M extends RequestMethod>(method: M, params: Result, channel: Channel): Promise<ResultTypeMap[M]>;
  /** Starts or stops telling a party of changes to a resource. */
  watch(uri: string, party: Party, wanted: boolean): Promise<void>;
  /** Lets go of all that was kept for a party that has gone. */
  release(party: Party): void;
}

export interface OutsideServers {
  list(): readonly OutsideServer[];
  /** Calls back when a server comes or goes, or what it offers changes. */
  onChange(listener: (server: string) => void): () => void;
}

/** One caller, as far as messages from a server are concerned. No party gets another's. */
export interface Party {
  readonly id: string;
  /** Whether it has a session. Without one, two clients of one person may look the same. */
  readonly lasting: boolean;
  /** Which questions it can answer. */
  readonly capabilities: Pick<ClientCapabilities, 'elicitation' | 'sampling'>;
  readonly logLevel?: LoggingLevel | undefined;
  readonly onLog?: ((message: LoggingMessageNotification['params']) => void) | undefined;
  readonly onResourceUpdated?: ((uri: string) => void) | undefined;
}

export type Question = CreateMessageRequest | ElicitRequest;

/** The way back to the caller during one request. */
export interface Channel {
  readonly party: Party;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly onLog?: Party['onLog'];
  readonly ask?: ((question: Question) => Promise<unknown>) | undefined;
}
