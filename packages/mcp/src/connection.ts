import { randomUUID } from 'node:crypto';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type InputRequiredResult,
  isSpecType,
  LOG_LEVEL_META_KEY,
  type LoggingLevel,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { type Channel, type Party, type Progress, type RunClues } from '@tutti/core';
import type { Caller } from '@tutti/identity';
import { shortened } from '@tutti/wording';
import { z } from 'zod';
import { cluesIn } from './clues.ts';
import type { McpDoor } from './door.ts';
import { ANSWER_PATIENCE_MS, inRounds } from './rounds.ts';

const RequestEnvelope = z.looseObject({ [CLIENT_INFO_META_KEY]: z.object({ name: z.string() }).optional() });

/**
 * The client at the other end of one MCP server. Before revision 2026-07-28 it says who it is and
 * what it can do once, when it initializes. From then on it does so in each request's envelope.
 */
export class Connection {
  readonly server: Server;
  readonly door: McpDoor;
  /** Set by `logging/setLevel`, which only the earlier revisions have. */
  logLevel: LoggingLevel | undefined;
  readonly #sessionId: string | undefined;

  constructor(server: Server, door: McpDoor, { lasting }: { lasting: boolean }) {
    this.server = server;
    this.door = door;
    this.#sessionId = lasting ? randomUUID() : undefined;
  }

  caller(context?: ServerContext): Caller {
    const { caller } = this.door;
    // The dashboard is a person at work, not an agent.
    if (caller.actor.via !== 'mcp') return caller;
    const client = envelopeOf(context)?.[CLIENT_INFO_META_KEY] ?? this.server.getClientVersion();
    return { ...caller, actor: { ...caller.actor, client: client && shortened(client.name, 100) } };
  }

  clues(context: ServerContext): RunClues {
    return cluesIn(context, this.#sessionId);
  }

  party(context?: ServerContext): Party {
    const envelope = envelopeOf(context);
    const [declared, level] = [envelope?.[CLIENT_CAPABILITIES_META_KEY], envelope?.[LOG_LEVEL_META_KEY]];
    const { elicitation, sampling } =
      (declared && isSpecType.ClientCapabilities(declared)
        ? declared
        : this.server.getClientCapabilities()) ?? {};
    const lasting = this.#sessionId !== undefined;
    return {
      id: this.#sessionId ?? JSON.stringify([this.caller(context).actor, this.door.caller.keyId]),
      lasting,
      capabilities: { ...(elicitation ? { elicitation: {} } : {}), ...(sampling ? { sampling: {} } : {}) },
      logLevel: level && isSpecType.LoggingLevel(level) ? level : this.logLevel,
      onLog:
        lasting && !envelope
          ? (params) => quietly(this.server.notification({ method: 'notifications/message', params }))
          : undefined,
      onResourceUpdated: (uri) => quietly(this.server.sendResourceUpdated({ uri })),
    };
  }

  /** A way back for a request that may report progress, but asks nothing. */
  channel(context: ServerContext, party = this.party(context)): Channel {
    return { party, ...listeners(context), signal: context.mcpReq.signal };
  }

  /** Runs a request during which an outside server may put questions to the client. */
  converse<Answer>(
    context: ServerContext,
    work: (channel: Channel) => Promise<Answer>,
  ): Promise<Answer | InputRequiredResult> {
    const party = this.party(context);
    const { signal, send } = context.mcpReq;
    if (Object.keys(party.capabilities).length === 0) return work(this.channel(context, party));
    if (envelopeOf(context)) return inRounds({ party, context, listeners }, work);
    return work({
      ...this.channel(context, party),
      ask: (question) => send(question, { signal, timeout: ANSWER_PATIENCE_MS }),
    });
  }
}

function envelopeOf(context: ServerContext | undefined) {
  return context?.mcpReq.envelope && RequestEnvelope.safeParse(context.mcpReq.envelope).data;
}

function listeners({ mcpReq }: ServerContext): Pick<Channel, 'onProgress' | 'onLog'> {
  const progressToken = mcpReq._meta?.progressToken;
  const onProgress = (progress: Progress) =>
    quietly(mcpReq.notify({ method: 'notifications/progress', params: { ...progress, progressToken } }));
  return {
    onProgress: progressToken === undefined ? undefined : onProgress,
    onLog: ({ level, data, logger }) => quietly(mcpReq.log(level, data, logger)),
  };
}

/** A client that has gone needs no notice. */
export function quietly(sending: Promise<void>): void {
  sending.catch(() => {});
}
