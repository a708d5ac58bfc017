import { z } from 'zod';
import { Actor } from './envelope.ts';

/** One call of a tool, one server's reaction to one event, one step of a workflow, or one try of a job. */
export const Span = z.object({
  /** The span's place in the order of recording, which is apart from the events' order. */
  seq: z.int(),
  id: z.string(),
  traceId: z.string(),
  /** The span that made this call, or that published the event reacted to. */
  parentId: z.string().nullable(),
  kind: z.enum(['call', 'reaction', 'step', 'job']),
  /** The server that did the work. */
  server: z.string(),
  /** The tool, or the event reacted to. */
  name: z.string(),
  /** The server that called, or that published the event; null for a call by a person or an agent. */
  origin: z.string().nullable(),
  /** The id of the event reacted to. */
  eventId: z.string().nullable(),
  projectId: z.string().nullable(),
  actor: Actor,
  /** The API key that the actor came in with. */
  keyId: z.string().optional(),
  startedAt: z.string(),
  durationMs: z.number(),
  /** Null when it succeeded. */
  error: z.object({ code: z.string(), message: z.string() }).nullable(),
  /** A call's arguments without their secrets. Only its caller and admins get them. */
  arguments: z.record(z.string(), z.unknown()).nullable(),
});
export type Span = z.infer<typeof Span>;

/** People paste connection strings into any argument, so a call is never stored with the password of one. */
export function withoutPasswords(text: string): string {
  return text.replaceAll(
    /(?<=:\/\/)(?:[^\s/:@]*:\S{0,500}|[^\s/]*)(?=@)|(?<=\b(?:password|token)=)[^\s&;"]+/gi,
    '[hidden]',
  );
}
