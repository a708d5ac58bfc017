import { z } from 'zod';
import { EVENT_NAME, type EventName, type EventPayload } from './catalog.ts';

export const Actor = z.object({
  id: z.string(),
  via: z.enum(['web', 'api', 'mcp', 'cli', 'workflow', 'assistant', 'import', 'system']),
  /** The MCP client's name. */
  client: z.string().optional(),
  /** The API key's name. */
  key: z.string().optional(),
  /** The key's id, if it is an agent's. The work is then the agent's own, and not its person's. */
  agent: z.string().optional(),
  /** The agent's run. */
  run: z.string().optional(),
});
export type Actor = z.infer<typeof Actor>;

const Header = z.object({
  /** The event's place in the log: 1, 2, 3, with no gaps. */
  seq: z.int(),
  id: z.string(),
  at: z.string(),
  /** The server that published it. */
  source: z.string(),
  projectId: z.string().optional(),
  /** Who began the trace. A reaction's events keep the actor of their cause. */
  actor: Actor,
  traceId: z.string(),
  /** The call or reaction that published it. */
  spanId: z.string(),
  /** The event that was being reacted to. */
  causeId: z.string().nullable(),
  /** The event that this one takes back. */
  undoes: z.object({ seq: z.int(), traceId: z.string() }).optional(),
});
export type EnvelopeHeader = z.infer<typeof Header>;

/** An event as the log keeps it. Checking `name` narrows `payload`. */
export type Envelope<E extends EventName = EventName> = {
  [Name in E]: EnvelopeHeader & { name: Name; payload: EventPayload<Name> };
}[E];

const Sealed = Header.extend({ name: z.string().regex(EVENT_NAME), payload: z.looseObject({}) });

/** Payloads are checked against the catalog as they are published, so readers check only the rest. */
export const Envelope = z.custom<Envelope>((value) => Sealed.safeParse(value).success, 'Not an event');

export function isOneOf<E extends EventName>(
  event: Envelope,
  names: readonly E[],
): event is Envelope & Envelope<E> {
  return names.some((name) => name === event.name);
}
