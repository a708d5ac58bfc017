import {
  Client,
  type CreateMessageRequestParams,
  type CreateMessageResult,
  type ElicitRequestFormParams,
  type ElicitResult,
  type LoggingLevel,
  type LoggingMessageNotificationParams,
  type RequestMethod,
  type RequestOptions,
  type ResultTypeMap,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { Arguments } from '../arguments/fields.ts';
import { exactFetch } from './exact-fetch.ts';

const MOST_LOGGED = 200;
/** The gateway has a time limit of its own, and the person can cancel. */
const FOREVER_MS = 2 ** 31 - 1;

interface Asked<Kind, Params, Answer> {
  id: number;
  kind: Kind;
  params: Params;
  answer: (answer: Answer) => void;
  refuse: () => void;
}
export type Elicitation = Asked<'elicitation', ElicitRequestFormParams, ElicitResult>;
export type Sampling = Asked<'sampling', CreateMessageRequestParams, CreateMessageResult>;
export type LogMessage = LoggingMessageNotificationParams & { id: number; at: number };

export interface SessionState {
  questions: readonly (Elicitation | Sampling)[];
  log: readonly LogMessage[];
  level: LoggingLevel;
  /** Goes up whenever something was said, in either direction. */
  traffic: number;
}

interface Connection {
  server: string;
  client: Client;
  transport: StreamableHTTPClientTransport;
  ready: Promise<unknown>;
}

export const endpointOf = (server: string) => `/mcp/${encodeURIComponent(server)}`;

/**
 * The Inspector as an MCP client. It is connected to one server at a time, from its first request on:
 * a connection holds one of the browser's few streams open, and may cost the server a process.
 */
export class Session {
  state: SessionState = { questions: [], log: [], level: 'debug', traffic: 0 };
  readonly #onListChanged: (server: string) => void;
  readonly #listeners = new Set<() => void>();
  readonly #watchers = new Map<string, () => void>();
  /** The server in use, also while its connection is broken. */
  #server: string | undefined;
  #connection: Connection | undefined;
  #inFlight = 0;
  #lastId = 0;

  constructor(onListChanged: (server: string) => void) {
    this.#onListChanged = onListChanged;
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  async request<M extends RequestMethod>(
    server: string,
    method: M,
    params: Arguments,
    options: RequestOptions = {},
  ): Promise<ResultTypeMap[M]> {
    const sendOn = async ({ client, ready }: Connection) => {
      await ready;
      return client.request({ method, params }, { ...options, timeout: FOREVER_MS });
    };
    const connection = this.#connectionTo(server);
    this.#inFlight++;
    try {
      return await sendOn(connection);
    } catch (error) {
      // Tutti has restarted and forgotten the session, so the request did nothing.
      if (!(error instanceof SdkHttpError && error.status === 404) || this.#server !== server) throw error;
      if (this.#connection === connection) this.#hangUp();
      return await sendOn(this.#connectionTo(server));
    } finally {
      if (--this.#inFlight === 0) for (const question of this.state.questions) question.refuse();
      this.#update({});
    }
  }

  async instructions(server: string): Promise<string | undefined> {
    const { client, ready } = this.#connectionTo(server);
    await ready;
    return client.getInstructions();
  }

  async setLevel(server: string, level: LoggingLevel): Promise<void> {
    this.#update({ level });
    await this.request(server, 'logging/setLevel', { level });
  }

  async watch(server: string, uri: string, onUpdated: () => void): Promise<void> {
    await this.request(server, 'resources/subscribe', { uri });
    this.#watchers.set(uri, onUpdated);
  }

  async unwatch(server: string, uri: string): Promise<void> {
    if (this.#server !== server || !this.#watchers.delete(uri) || !this.#connection) return;
    await this.request(server, 'resources/unsubscribe', { uri });
  }

  readonly end = () => {
    this.#hangUp();
    this.#server = undefined;
    this.#watchers.clear();
    for (const question of this.state.questions) question.refuse();
    this.#update({ log: [] });
  };

  #hangUp(): void {
    if (!this.#connection) return;
    const { server, client, transport, ready } = this.#connection;
    this.#connection = undefined;
    const goodbye = async () => {
      // Only a request that is sent at once, and kept alive, outlives a page that is closing.
      if (!transport.sessionId) await ready;
      const headers = { 'Mcp-Session-Id': transport.sessionId ?? '' };
      await fetch(endpointOf(server), { method: 'DELETE', headers, keepalive: true });
    };
    void Promise.allSettled([goodbye()]).then(() => client.close());
  }

  #connectionTo(server: string): Connection {
    if (this.#connection?.server === server) return this.#connection;
    if (this.#server !== undefined && this.#server !== server) this.end();
    this.#server = server;

    const client = this.#newClient(server);
    const transport = new StreamableHTTPClientTransport(new URL(endpointOf(server), location.origin), {
      fetch: exactFetch,
    });
    const ready = client.connect(transport).then(async () => {
      await client.setLoggingLevel(this.state.level);
      await Promise.allSettled([...this.#watchers.keys()].map((uri) => client.subscribeResource({ uri })));
    });
    const connection = { server, client, transport, ready };
    const giveUp = () => this.#connection === connection && this.#hangUp();
    ready.catch(giveUp);
    // A call whose stream broke would wait for ever, unless its connection is closed.
    let check: Promise<unknown> | undefined;
    client.onerror = () => {
      check ??= client.ping().then(() => (check = undefined), giveUp);
    };
    this.#connection = connection;
    return connection;
  }

  #newClient(server: string): Client {
    const client = new Client(
      { name: 'tutti-inspector', version: '1' },
      { capabilities: { elicitation: { form: {} }, sampling: {} } },
    );
    client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
      params.mode === 'url'
        ? { action: 'decline' }
        : this.#ask<ElicitResult>(mcpReq.signal, (ways) => ({ kind: 'elicitation', params, ...ways })),
    );
    client.setRequestHandler('sampling/createMessage', ({ params }, { mcpReq }) =>
      this.#ask<CreateMessageResult>(mcpReq.signal, (ways) => ({ kind: 'sampling', params, ...ways })),
    );
    client.setNotificationHandler('notifications/message', ({ params }) => {
      const message = { ...params, id: ++this.#lastId, at: Date.now() };
      this.#update({ log: [...this.state.log, message].slice(-MOST_LOGGED) });
    });
    client.setNotificationHandler('notifications/resources/updated', ({ params }) =>
      this.#watchers.get(params.uri)?.(),
    );
    for (const list of ['tools', 'prompts', 'resources'] as const) {
      client.setNotificationHandler(`notifications/${list}/list_changed`, () => this.#onListChanged(server));
    }
    return client;
  }

  /** Shows a question until the person answers it, or the server takes it back. */
  #ask<Answer>(
    signal: AbortSignal,
    pose: (ways: Omit<Asked<never, never, Answer>, 'kind' | 'params'>) => Elicitation | Sampling,
  ): Promise<Answer> {
    const id = ++this.#lastId;
    return new Promise<Answer>((answer, reject) => {
      const refuse = () => reject(new Error('The person did not answer this request.'));
      signal.addEventListener('abort', refuse);
      this.#update({ questions: [...this.state.questions, pose({ id, answer, refuse })] });
    }).finally(() => this.#update({ questions: this.state.questions.filter((open) => open.id !== id) }));
  }

  #update(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes, traffic: this.state.traffic + 1 };
    for (const listener of this.#listeners) listener();
  }
}
