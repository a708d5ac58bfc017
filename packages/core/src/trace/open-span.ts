import { randomUUID } from 'node:crypto';
import { catalog, type Envelope, type EventName, type EventPayload, type Span } from '@tutti/events';
import type { Caller } from '@tutti/identity';
import type { SpanDraft, WriteScope } from '@tutti/store';
import { shortened } from '@tutti/wording';
import type { Clock } from '../calendar.ts';
import type { Parent } from '../declare/request.ts';

const LONGEST_ERROR = 2_000;

interface Opening {
  /** A workflow's step gives its own, so that it is the same after a restart. */
  step?: { id: string; startedAt: Date };
  clock: Clock;
  server: string;
  /** The tool called, or the event reacted to. */
  name: string;
  caller: Caller;
  /** Whom its events and its span name, if not the caller. */
  signer?: Caller;
  /** The call or reaction that makes this call. */
  parent?: Parent | undefined;
  /** The trace that it joins, if it has neither a parent nor a cause. */
  traceId?: string | undefined;
  /** The event that this is a reaction to. */
  cause?: Envelope;
  /** By default a reaction if it has a cause, and otherwise a call. */
  kind?: 'job';
}

/** A call or a reaction in progress. It stamps the events that it publishes, and ends as a span. */
export class OpenSpan {
  readonly id: string;
  readonly traceId: string;
  readonly server: string;
  caller: Caller;
  signer: Caller;
  readonly startedAt: Date;
  /** The event at the top of this part of the trace, if a reaction led here. */
  readonly causeId: string | null;
  /** Whether a reaction is waiting for it. */
  readonly isInReaction: boolean;
  /** The first project that the work touched. */
  projectId: string | undefined;
  name: string;
  /** As they may be kept. */
  arguments: Record<string, unknown> | null = null;
  hasPublished = false;
  hasEnded = false;
  readonly #opening: Opening;
  readonly #began = performance.now();

  constructor(opening: Opening) {
    const { clock, server, caller, parent, cause } = opening;
    this.#opening = opening;
    this.traceId = cause?.traceId ?? parent?.traceId ?? opening.traceId ?? newTraceId();
    this.server = server;
    this.name = opening.name;
    this.caller = caller;
    this.signer = opening.signer ?? caller;
    this.id = opening.step?.id ?? randomHex().slice(-16);
    this.startedAt = opening.step?.startedAt ?? clock();
    this.isInReaction = cause !== undefined || parent?.isInReaction === true;
    this.causeId = cause?.id ?? parent?.causeId ?? null;
    this.projectId = cause?.projectId;
  }

  attribute(run: string): void {
    this.caller = { ...this.caller, actor: { ...this.caller.actor, run } };
    this.signer = this.#opening.signer ?? this.caller;
  }

  publish<E extends EventName>(
    scope: WriteScope,
    name: E,
    payload: EventPayload<E>,
    source = this.server,
    actor = this.signer.actor,
  ): void {
    const checked = catalog[name].payload.parse(payload);
    const projectId = 'projectId' in checked ? checked.projectId : undefined;
    this.projectId ??= projectId;
    this.hasPublished = true;
    scope.events.push({
      id: randomUUID(),
      name,
      payload: checked,
      at: this.#opening.clock().toISOString(),
      source,
      projectId,
      actor,
      traceId: this.traceId,
      spanId: this.id,
      causeId: this.causeId,
    });
  }

  end(error: Span['error'] = null): SpanDraft {
    const { parent, cause, step, clock, kind = step ? 'step' : 'call' } = this.#opening;
    this.hasEnded = true;
    const ms = step ? clock().getTime() - step.startedAt.getTime() : performance.now() - this.#began;
    return {
      id: this.id,
      traceId: this.traceId,
      parentId: cause?.spanId ?? parent?.id ?? null,
      kind: cause ? 'reaction' : kind,
      server: this.server,
      name: this.name,
      origin: cause?.source ?? parent?.server ?? null,
      eventId: cause?.id ?? null,
      projectId: this.projectId ?? null,
      actor: this.signer.actor,
      keyId: this.signer.keyId,
      startedAt: this.startedAt.toISOString(),
      durationMs: Math.max(0, Math.round(ms * 100) / 100),
      error: error && { code: error.code, message: shortened(error.message, LONGEST_ERROR) },
      arguments: this.arguments,
    };
  }
}

/** A W3C trace id. It begins with the time, so that new traces land together in the index. */
export function newTraceId(): string {
  return Date.now().toString(16).padStart(12, '0') + randomHex().slice(-20);
}

function randomHex(): string {
  return randomUUID().replaceAll('-', '');
}
