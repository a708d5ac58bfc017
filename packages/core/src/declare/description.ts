import type { ToolAnnotations } from '@modelcontextprotocol/server';
import type { EventName, Role } from '@tutti/events';
import { z } from 'zod';

// A declaration as it is told to clients.

export type ServerStatus = 'running' | 'starting' | 'failed' | 'needs-sign-in' | 'off';

/**
 * Whom a tool is for. `/mcp/agent` lists the tools of an agent's working loop, and a group lists those
 * and the general ones. The dashboard's are listed only by their own server.
 */
export type Audience = 'agent' | 'general' | 'dashboard';

export const ObjectSchema = z.looseObject({
  type: z.literal('object'),
  properties: z.record(z.string(), z.json()),
  required: z.array(z.string()).optional(),
});

export interface ToolDescription {
  name: string;
  description: string;
  role: Role;
  openToClients?: boolean;
  audience: Audience;
  annotations: ToolAnnotations;
  /** The arguments and result fields that no client should store either. */
  secrets: readonly string[];
  inputSchema: z.infer<typeof ObjectSchema>;
  outputSchema: z.infer<typeof ObjectSchema>;
}

type Subscription = EventName | '*';

export interface ServerDescription {
  name: string;
  description: string;
  group: string | null;
  role: 'bidirectional' | 'publisher' | 'subscriber' | 'pass-through';
  /** A built-in server is only ever running or off. */
  status: ServerStatus;
  tools: ToolDescription[];
  publishes: readonly EventName[];
  subscribes: readonly Subscription[];
  reactions: { on: readonly Subscription[]; effect: string }[];
  calls: { server: string; tool: string }[];
  reads: { server: string; view: string }[];
}
