import {
  Client,
  LOG_LEVEL_META_KEY,
  type LoggingLevel,
  ProtocolError,
  ProtocolErrorCode,
  type RequestMethod,
  type RequestOptions,
  type ResultTypeMap,
  SseError,
  type StandardSchemaV1Sync,
  specTypeSchemas,
  type Tool,
} from '@modelcontextprotocol/client';
import { type Channel, exactJson, type Party, type Question, type Result, ToolError } from '@tutti/core';
import { z } from 'zod';
import { dial, type Line } from './dial.ts';
import { LISTS, Page, wholeList } from './lists.ts';
import { ProcessTransport } from './process-transport.ts';
import { TimeLimit } from './time-limit.ts';

export interface ConnectionOptions extends Line {
  name: string;
  version: string;
  /** What its callers can answer. The shared connection declares nothing, so it is never asked. */
  capabilities: Party['capabilities'];
  onListChanged: () => void;
  /** `reason` says how the server went away. */
  onLost: (reason: string) => void;
}

interface Exchange {
  channel: Channel;
  limit: TimeLimit;
}

/** One MCP connection to an outside server, and the routing of what the server sends unasked. */
export class Connection {
  readonly #options: ConnectionOptions;
  readonly #exchanges = new Set<Exchange>();
  readonly #watchers = new Map<string, { parties: Map<string, Party>; stop: () => Promise<unknown> }>();
  #client: Client;
  /** The one party that has used it; null once there have been two. */
  #soleParty: Party | null | undefined;
  #logging: { level: LoggingLevel; set: Promise<unknown> } | undefined;
  #closed = false;

  static async open(options: ConnectionOptions): Promise<Connection> {
    const connection = new Connection(options);
    const { client, transport } = await dial(options, () => connection.#newClient());
    connection.#client = client;

    const lose = (reason: string) => {
      if (connection.#closed) return;
      void connection.close();
      options.onLost(reason);
    };
    client.onclose = () =>
      lose(transport instanceof ProcessTransport ? `It ${transport.ending}` : 'It closed the connection');
    // An HTTP+SSE stream that reconnects by itself begins a session which no one has initialized.
    client.onerror = (error) => error instanceof SseError && lose('Its stream ended');
    if (connection.#isModern) {
      const lists = { toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true };
      client.listen(lists).catch(() => {});
    }
    return connection;
  }

  private constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#client = this.#newClient();
  }

  get isOpen(): boolean {
    return !this.#closed;
  }

  get isBusy(): boolean {
    return this.#exchanges.size > 0;
  }

  get isWatched(): boolean {
    return this.#watchers.size > 0;
  }

  offers(capability: 'tools' | 'prompts' | 'resources' | 'completions' | 'logging'): boolean {
    return this.#client.getServerCapabilities()?.[capability] !== undefined;
  }

  async introduce() {
    const client = this.#client;
    const timeout = this.#options.launch.timeLimitMs;
    const { tools } = this.offers('tools') ? await this.#send('tools/list', {}, { timeout }) : { tools: [] };
    const { name, title } = client.getServerVersion() ?? {};
    return { title: title ?? name, instructions: client.getInstructions(), tools };
  }

  async checkHealth(): Promise<void> {
    const options = { timeout: this.#options.launch.timeLimitMs };
    await (this.#isModern ? this.#client.discover(options) : this.#client.ping(options)).catch(
      (error: unknown) => {
        // Even a refusal is a sign of life.
        if (!(error instanceof ProtocolError)) throw error;
      },
    );
  }

  /** `tool` is the one that is called, as the server lists it. */
  async request<M extends RequestMethod>(
    method: M,
    params: Result,
    channel: Channel,
    tool?: Tool,
  ): Promise<ResultTypeMap[M]> {
    const { name, launch } = this.#options;
    const { party } = channel;
    // Servers log as they work, so only a request that does work makes a party the cause of a message.
    if (!method.endsWith('/list'))
      this.#soleParty = this.#soleParty === undefined || this.#soleParty?.id === party.id ? party : null;

    const stop = new AbortController();
    const cancel = () => stop.abort(new ToolError('cancelled', 'The call was cancelled.'));
    using limit = new TimeLimit(launch.timeLimitMs, () => {
      const silence = `${name} gave no answer and no progress for ${launch.timeLimitMs / 1_000} s, so the call was cancelled.`;
      stop.abort(new ToolError('timeout', `${silence} Its "timeoutMs" in the config sets that limit.`));
    });
    const exchange = { channel, limit };
    this.#exchanges.add(exchange);
    if (channel.signal?.aborted) cancel();
    channel.signal?.addEventListener('abort', cancel);
    try {
      return await this.#send(
        method,
        await this.#withLogLevel(params, party.logLevel),
        {
          signal: stop.signal,
          timeout: 2 ** 31 - 1,
          onprogress(progress) {
            limit.restart();
            channel.onProgress?.(progress);
          },
        },
        tool,
      );
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      this.#exchanges.delete(exchange);
      channel.signal?.removeEventListener('abort', cancel);
    }
  }

  async watch(uri: string, party: Party, wanted: boolean): Promise<void> {
    const watchers = this.#watchers.get(uri);
    if (wanted) {
      const parties = watchers?.parties ?? new Map<string, Party>();
      if (!watchers) this.#watchers.set(uri, { parties, stop: await this.#subscribe(uri) });
      parties.set(party.id, party);
    } else if (watchers?.parties.delete(party.id) && watchers.parties.size === 0) {
      this.#watchers.delete(uri);
      await watchers.stop();
    }
  }

  /** Every subscription, so that they can be ended, or carried over to a new connection. */
  watches(): { uri: string; party: Party }[] {
    return [...this.#watchers].flatMap(([uri, { parties }]) =>
      [...parties.values()].map((party) => ({ uri, party })),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#options.journal.forget(this.#options.number);
    await this.#client.close();
  }

  get #isModern(): boolean {
    return this.#client.getProtocolEra() === 'modern';
  }

  async #send<M extends RequestMethod>(
    method: M,
    params: Result,
    options: RequestOptions,
    tool?: Tool,
  ): Promise<ResultTypeMap[M]> {
    const [client, list] = [this.#client, LISTS[method]];
    let result: Result;
    if (list) {
      const pageAt = (cursor?: string) =>
        client.request({ method, params: { ...params, cursor } }, Page, options);
      result = await wholeList(list, pageAt, (text) => this.#options.journal.print(text));
    } else if (tool && this.#isModern) {
      // This repeats arguments in headers, where `x-mcp-header` says so. Judging the result is left to the caller.
      const { name, inputSchema } = tool;
      result = await client.callTool(
        { ...params, name },
        { ...options, toolDefinition: { name, inputSchema } },
      );
    } else if (method === 'tools/call' && !this.#isModern) {
      // Given no schema, the SDK looks for one by a validation that fails, which is costly.
      result = await client.request({ method, params }, specTypeSchemas.CallToolResult, options);
    } else return client.request({ method, params }, options);
    return z.custom<ResultTypeMap[M]>().parse(result);
  }

  async #subscribe(uri: string): Promise<() => Promise<unknown>> {
    const client = this.#client;
    if (this.#isModern) {
      const subscription = await client.listen({ resourceSubscriptions: [uri] });
      return () => subscription.close();
    }
    await client.subscribeResource({ uri });
    return () => client.unsubscribeResource({ uri });
  }

  /** Earlier revisions set a level for the connection, and later ones for each request. */
  async #withLogLevel(params: Result, level: LoggingLevel | undefined): Promise<Result> {
    if (level === undefined || !this.offers('logging')) return params;
    if (this.#isModern)
      return { ...params, _meta: Object.assign({ [LOG_LEVEL_META_KEY]: level }, params._meta) };
    if (level !== this.#logging?.level)
      this.#logging = { level, set: this.#client.setLoggingLevel(level).catch(() => {}) };
    await this.#logging.set;
    return params;
  }

  #newClient(): Client {
    const { version, capabilities, journal, onListChanged } = this.#options;
    const client = new Client({ name: 'tutti', version }, { capabilities });

    if (capabilities.elicitation) {
      client.setRequestHandler('elicitation/create', (question) =>
        this.#ask(question, specTypeSchemas.ElicitResult),
      );
    }
    if (capabilities.sampling) {
      client.setRequestHandler('sampling/createMessage', (question) =>
        this.#ask(question, specTypeSchemas.CreateMessageResult),
      );
    }
    for (const list of ['tools', 'prompts', 'resources'] as const) {
      client.setNotificationHandler(`notifications/${list}/list_changed`, onListChanged);
    }
    client.setNotificationHandler('notifications/resources/updated', ({ params: { uri } }) => {
      for (const party of this.#watchers.get(uri)?.parties.values() ?? []) party.onResourceUpdated?.(uri);
    });
    client.setNotificationHandler('notifications/message', ({ params }) => {
      journal.print(
        `(${params.level}) ${typeof params.data === 'string' ? params.data : exactJson(params.data)}`,
      );
      // A log message does not say which call it is about. With two parties, it could be either's.
      if (this.#soleParty) ([...this.#exchanges].at(-1)?.channel ?? this.#soleParty).onLog?.(params);
    });
    return client;
  }

  /** Only a party's own connection is ever asked, so any of its open requests leads to the right caller. */
  async #ask<Answer>(question: Question, shape: StandardSchemaV1Sync<unknown, Answer>): Promise<Answer> {
    const ask = [...this.#exchanges].findLast(({ channel }) => channel.ask)?.channel.ask;
    if (!ask)
      throw new ProtocolError(ProtocolErrorCode.InvalidRequest, 'No call is open whose caller could answer.');

    const releases = [...this.#exchanges].map(({ limit }) => limit.hold());
    try {
      const answer = shape['~standard'].validate(await ask(question));
      if (!answer.issues) return answer.value;
      throw new ProtocolError(ProtocolErrorCode.InternalError, "The caller's answer was malformed.");
    } finally {
      for (const release of releases) release();
    }
  }
}
