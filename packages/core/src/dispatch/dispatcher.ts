import { type Access, ANONYMOUS, authorise, type Caller, withLinks } from '@tutti/identity';
import { eventsHead, StorageError, type Store, type WriteScope } from '@tutti/store';
import { shortened, ToolError } from '@tutti/wording';
import type { Clock } from '../calendar.ts';
import type { Host } from '../declare/context.ts';
import type { Tool } from '../declare/tool.ts';
import type { Log } from '../log.ts';
import { OUTSIDE_TOOL } from '../declare/outside-server.ts';
import { Relay } from './outside-tool.ts';
import { ClientManager } from '../context/asking.ts';
import { KeyedCall, readKey } from './steps/idempotency.ts';
import { OpenSpan } from '../trace/open-span.ts';
import type { Registry } from '../registry/registry.ts';
import { type Answer, type CallRequest, type Outcome, Result } from '../declare/request.ts';
import { argumentsToRecord, outsideArgumentsToRecord } from '../trace/secrets.ts';
import { ToolRun } from '../context/tool-context.ts';
import { rehearse, Write } from '../context/transaction.ts';

export interface DispatcherParts {
  registry: Registry;
  access: Access;
  store: Store;
  clock: Clock;
  host: Host;
  log: Log;
  /** Lets a server handle the log up to `head`, and says what it is still missing. */
  catchUp(server: string, head: () => Promise<number>): Promise<string[]>;
}

/** The one door. Every call is authorised, validated, run and recorded here, whoever makes it. */
export class Dispatcher {
  readonly registry: Registry;
  readonly #parts: DispatcherParts;
  readonly #relay: Relay;

  constructor(parts: DispatcherParts) {
    this.registry = parts.registry;
    this.#parts = parts;
    this.#relay = new Relay(parts.store);
  }

  /** Never rejects: a failure is an outcome, in words that are fit for the caller. */
  async call(given: CallRequest): Promise<Outcome> {
    let span: OpenSpan | undefined;
    let request = given;
    try {
      const args = Result.safeParse(request.args ?? {}).data;
      if (!args) throw new ToolError('invalid_argument', 'arguments: must be an object, such as {}.');
      const { server, parent, traceId } = request;
      // A process or a conversation may hold on to a key for longer than the key lasts.
      const holdsKey = request.caller.keyId !== undefined && !parent;
      const caller = holdsKey
        ? await this.#parts.access.current(request.caller)
        : await withLinks(this.#parts.store.db, request.caller);
      const opening = {
        clock: this.#parts.clock,
        server,
        name: shortened(request.tool, 200),
        caller,
        parent,
        traceId,
      };

      const outside = this.registry.outsideServer(server);
      if (outside) {
        request = { ...request, background: false };
        span = new OpenSpan({ ...opening, arguments: outsideArgumentsToRecord(args) });
        authorise(caller, server, { ...OUTSIDE_TOOL, name: request.tool });
        const answer = await this.#relay.call(outside, args, request, span);
        this.#recordLater(request, span, null);
        return { ok: true, ...answer };
      }

      const tool = request.unlisted ?? this.registry.tool(server, request.tool).tool;
      request = {
        ...request,
        background: request.rehearsal || (request.background && tool.effect === 'reads'),
      };
      span = new OpenSpan({
        ...opening,
        // The rest of a shared trace would name an anonymous caller.
        ...(tool.anonymous(args) && { caller: anonymous(caller), traceId: undefined }),
        ...(tool.unsigned && { signer: anonymous(caller), traceId: undefined }),
        arguments: argumentsToRecord(tool, args),
      });
      authorise(caller, server, tool);
      return { ok: true, ...(await this.#run(tool, args, request, span)) };
    } catch (cause) {
      const error = this.#explain(cause, request, span);
      if (span)
        this.#recordLater(request, span, { code: error.code, message: shortened(error.message, 2_000) });
      return { ok: false, traceId: span?.traceId, error };
    }
  }

  async #run(tool: Tool, args: Result, request: CallRequest, span: OpenSpan): Promise<Answer> {
    const { store } = this.#parts;
    const { call, keyed } = bind(tool, args, request, span.caller);
    const earlier = await keyed?.recall(store.db);
    if (earlier) return earlier;

    const clients = new ClientManager(this, span, { background: request.background, signal: request.signal });
    // A call made by a reaction must not wait for reactions: two of them could wait for each other.
    if (!span.isInReaction) {
      const missing = await this.#parts.catchUp(span.server, () => eventsHead(store.db));
      for (const reason of missing) clients.degraded.add(reason);
    }

    const run = new ToolRun(this.#parts, request, span, clients);
    const returned = await call.run(run.context);

    if (tool.effect === 'reads') {
      if (returned instanceof Write) throw new Error(`${tool.name} is declared to read, but writes.`);
      const answer = run.answer(tool, returned);
      this.#recordLater(request, span, null, run.hasMoreToTell ? (scope) => run.finishIn(scope) : undefined);
      return answer;
    }

    const commit = async (scope: WriteScope) => {
      // A call with the same key may have committed while this one was reading.
      const raced = await keyed?.recall(scope.db);
      if (raced) return raced;
      const answer = run.answer(tool, returned instanceof Write ? await returned.runIn(scope) : returned);
      await run.finishIn(scope);
      await keyed?.remember(scope.db, answer);
      scope.spans.push(span.end());
      return answer;
    };
    return store.write(request.rehearsal ? (scope) => rehearse(scope, commit) : commit);
  }

  /** Reads and refusals are answered first, so that they never wait for the write lock. */
  #recordLater(
    request: CallRequest,
    span: OpenSpan,
    error: { code: string; message: string } | null,
    alongside?: (scope: WriteScope) => Promise<void>,
  ): void {
    if (request.background) return;
    const { store, log } = this.#parts;
    const ended = span.end(error);
    // Events must not linger: the caller's next call may ask for what they cause.
    const recording = alongside
      ? store.write(async (scope) => {
          await alongside(scope);
          scope.spans.push(ended);
        })
      : store.recordSoon(ended);
    recording.catch((err: unknown) => log.warn({ err, traceId: span.traceId }, 'A call went unrecorded'));
  }

  #explain(cause: unknown, { tool, signal }: CallRequest, span: OpenSpan | undefined): ToolError {
    if (cause instanceof ToolError) return cause;
    if (this.#parts.store.isFailure(cause)) {
      return new ToolError('unavailable', StorageError.from(cause).message, { cause });
    }
    if (signal?.aborted) return new ToolError('cancelled', `${tool} was cancelled.`);

    this.#parts.log.error({ err: cause, tool, traceId: span?.traceId }, 'A tool failed');
    const where = span ? ` under trace ${span.traceId}` : '';
    const message = `${tool} failed through a fault in Tutti, and changed nothing. The log has the details${where}.`;
    return new ToolError('internal', message, { cause });
  }
}

/** Validates the arguments. Every write takes an idempotency key, which the tool itself never sees. */
function bind(tool: Tool, args: Result, request: CallRequest, caller: Caller) {
  if (tool.effect === 'reads') return { call: tool.bind(args), keyed: undefined };

  const { idempotencyKey = request.idempotencyKey, ...rest } = args;
  const key = readKey(idempotencyKey);
  const call = tool.bind(rest);
  return { call, keyed: key === undefined ? undefined : new KeyedCall(caller, tool, key, call.input) };
}

/** A client's or key's name would point to the person as surely as their id. */
function anonymous(caller: Caller): Caller {
  return { ...caller, actor: { id: ANONYMOUS, via: caller.actor.via }, keyId: undefined };
}
