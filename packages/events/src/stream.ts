import { z } from 'zod';
import { Envelope } from './envelope.ts';
import { Span } from './span.ts';

/** What `/ws` sends. */
export const StreamFrame = z.discriminatedUnion('type', [
  /** The first frame: the stream goes on after `seq`. Another `workspaceId` means another log. */
  z.object({ type: z.literal('hello'), workspaceId: z.string(), seq: z.int() }),
  z.object({ type: z.literal('events'), events: z.array(Envelope) }),
  /** Calls and reactions as they finish, for clients that ask with `spans=true`. Never replayed. */
  z.object({ type: z.literal('spans'), spans: z.array(Span) }),
  /** All that someone with the role `client` hears: what they see may have changed. */
  z.object({ type: z.literal('changed') }),
  /** Sent every 15 seconds, so that a browser can tell a quiet stream from a dead one. */
  z.object({ type: z.literal('heartbeat') }),
]);
export type StreamFrame = z.infer<typeof StreamFrame>;
