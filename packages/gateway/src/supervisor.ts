import type { RequestMethod, ResultTypeMap } from '@modelcontextprotocol/client';
import {
  type Channel,
  type OutsideServer,
  type Party,
  type Result,
  type ServerStatus,
  ToolError,
} from '@tutti/core';
import { messageOf } from '@tutti/store';
import { z } from 'zod';
import type { Launch } from './config/launch.ts';
import type { Connection } from './connection/connection.ts';
import { PrivateLines } from './connection/private-lines.ts';
import { Journal } from './journal.ts';
import type { SignIn } from './sign-in/sign-in.ts';

const HEALTH_CHECK_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 300_000;
/** A server that has run this long starts its backoff anew. */
const STEADY_MS = 60_000;
/** A first start may include a download, so it gets at least this, however short the time limit. */
const LEAST_START_MS = 30_000;

/** What a server that lacks a capability is taken to answer, since every door declares them all. */
const NOTHING: Partial<Record<RequestMethod, [Parameters<Connection['offers']>[0], Result]>> = {
  'tools/list': ['tools', { tools: [] }],
  'prompts/list': ['prompts', { prompts: [] }],
  'resources/list': ['resources', { resources: [] }],
  'resources/templates/list': ['resources', { resourceTemplates: [] }],
  'completion/complete': ['completions', { completion: { values: [] } }],
};

export interface SupervisorOptions {
  name: string;
  version: string;
  enabled: boolean;
  /** Whether to keep it running. Otherwise it starts on first use, and again on the next after a failure. */
  keepAlive: boolean;
  /** Throws if its entry cannot be used. It is asked at each start, so that a corrected `.env` counts. */
  launch: () => Launch;
  signInOf: (launch: Launch) => SignIn | undefined;
  onMissingScope: () => void;
  onChange: () => void;
  /** The end of the one that it replaces, which may hold a port or a lock that this one needs. */
  after: Promise<void> | undefined;
}

const plumbing = () => (loaded ??= import('./connection/index.ts'));
let loaded: Promise<typeof import('./connection/index.ts')> | undefined;

/** Runs one outside server: starts it, watches its health, restarts it, and carries calls to it. */
export class Supervisor implements OutsideServer {
  readonly name: string;
  readonly journal = new Journal();
  status: ServerStatus;
  /** Why it is not running. */
  problem: string | undefined;
  /** How it was last started. */
  launch: Launch | undefined;
  about: OutsideServer['about'] = { tools: [] };

  readonly #options: SupervisorOptions;
  readonly #private = new PrivateLines((party, onLost) => this.#connect(party.capabilities, onLost));
  readonly #stopping = new AbortController();
  #shared: Promise<Connection> | undefined;
  #last: Connection | undefined;
  #timer: NodeJS.Timeout | undefined;
  #connections = 0;
  #failures = 0;
  #upSince = 0;

  constructor(options: SupervisorOptions) {
    this.name = options.name;
    this.status = options.enabled ? 'starting' : 'off';
    this.#options = options;
  }

  async start(): Promise<void> {
    if (this.status !== 'off') await this.#sharedConnection().catch(() => {});
  }

  async stop(): Promise<void> {
    this.status = 'off';
    this.#stopping.abort(new Error('It was stopped'));
    clearTimeout(this.#timer);
    await Promise.all([
      this.#private.closeAll(),
      this.#shared?.then(
        (connection) => connection.close(),
        () => {},
      ),
    ]);
  }

  request<M extends RequestMethod>(method: M, params: Result, channel: Channel): Promise<ResultTypeMap[M]> {
    const tool = () =>
      method === 'tools/call' ? this.about.tools.find(({ name }) => name === params.name) : undefined;
    const hints = tool()?.annotations;
    const repeatable =
      method !== 'tools/call' || hints?.readOnlyHint === true || hints?.idempotentHint === true;
    const alone = !channel.party.lasting && !method.endsWith('/list');

    return this.#use(channel.party, { alone, repeatable }, async (connection) => {
      const [capability, nothing] = NOTHING[method] ?? [];
      if (capability && !connection.offers(capability)) return z.custom<ResultTypeMap[M]>().parse(nothing);
      return connection.request(method, params, channel, tool());
    });
  }

  watch(uri: string, party: Party, wanted: boolean): Promise<void> {
    return this.#use(party, { alone: false, repeatable: true }, (connection) =>
      connection.watch(uri, party, wanted),
    );
  }

  release(party: Party): void {
    this.#private.release(party);
    for (const { uri } of this.#last?.watches() ?? []) this.#last?.watch(uri, party, false).catch(() => {});
  }

  /** A connection may have died unnoticed. If that can do no harm, the request goes once more on a new one. */
  async #use<Answer>(
    party: Party,
    { alone, repeatable }: { alone: boolean; repeatable: boolean },
    work: (connection: Connection) => Promise<Answer>,
  ): Promise<Answer> {
    const { asToolError, isBroken, needsSignIn, neverArrived, reasonOf } = await plumbing();
    const attempt = async () => {
      const shared = await this.#sharedConnection();
      const guarded = (connection: Connection) =>
        work(connection).catch(async (error: unknown) => {
          if (isBroken(error) && (neverArrived(error) || needsSignIn(error)))
            await this.#drop(connection, reasonOf(error));
          throw error;
        });
      return PrivateLines.neededBy(party) && !this.launch?.shared
        ? this.#private.use(party, { alone }, guarded)
        : guarded(shared);
    };

    try {
      return await attempt().catch((error: unknown) => {
        if (isBroken(error) && (repeatable || neverArrived(error) || needsSignIn(error))) return attempt();
        throw error;
      });
    } catch (error) {
      throw asToolError(this.name, error, (text) => this.journal.hide(text));
    }
  }

  #sharedConnection(): Promise<Connection> {
    if (this.status === 'off')
      return Promise.reject(
        new ToolError('unavailable', `${this.name} is off. An admin can turn it on in Settings.`),
      );
    this.#shared ??= this.#bringUp();
    return this.#shared;
  }

  async #bringUp(): Promise<Connection> {
    const { lacksScope, needsSignIn, reasonOf } = await plumbing();
    clearTimeout(this.#timer);
    let connection: Connection | undefined;
    try {
      await this.#options.after;
      this.launch = this.#options.launch();
      this.journal.secrets = this.launch.secrets;
      connection = await this.#connect({}, (reason) => this.#goDown('failed', `${reason}.`));
      this.about = await connection.introduce();
      for (const { uri, party } of this.#last?.watches() ?? [])
        await connection.watch(uri, party, true).catch(() => {});
    } catch (error) {
      await connection?.close();
      const cause = error instanceof ToolError ? (error.cause ?? error) : error;
      const target = this.launch?.target;
      const hasOwnKey =
        target?.kind !== 'stdio' &&
        Object.keys(target?.headers ?? {}).some((name) => /^authorization$/i.test(name));
      if ((needsSignIn(cause) || lacksScope(cause)) && !hasOwnKey)
        this.#goDown('needs-sign-in', 'It needs a sign-in, which an admin can give in Settings.');
      else
        this.#goDown(
          'failed',
          needsSignIn(cause)
            ? 'It refused the credentials in its Authorization header (HTTP 401).'
            : reasonOf(cause),
        );
      const lastWords = this.journal.output.at(-1)?.text;
      throw new ToolError(
        'unavailable',
        `${this.name} is not running. ${this.problem}${lastWords ? ` It last printed: ${lastWords}` : ''}`,
      );
    }

    this.#last = connection;
    this.#upSince = performance.now();
    this.#enter('running');
    this.#watchHealth(connection);
    return connection;
  }

  async #connect(capabilities: Party['capabilities'], onLost: (reason: string) => void): Promise<Connection> {
    const { Connection } = await plumbing();
    const { name, version } = this.#options;
    const launch = this.launch ?? this.#options.launch();
    const patienceMs = Math.max(launch.timeLimitMs, LEAST_START_MS);
    const giveUp = new AbortController();
    const abort = () => giveUp.abort(this.#stopping.signal.reason);
    this.#stopping.signal.addEventListener('abort', abort);
    using _patience = setTimeout(
      () => giveUp.abort(new Error(`It did not answer within ${patienceMs / 1_000} s`)),
      patienceMs,
    );
    try {
      this.#stopping.signal.throwIfAborted();
      const line = {
        launch,
        signIn: this.#options.signInOf(launch),
        onMissingScope: this.#options.onMissingScope,
        journal: this.journal,
        number: ++this.#connections,
        signal: giveUp.signal,
      };
      return await Connection.open({
        ...line,
        name,
        version,
        capabilities,
        onLost,
        onListChanged: () => void this.#reintroduce(),
      });
    } catch (cause) {
      throw new ToolError(
        'unavailable',
        this.journal.hide(`${name} could not be reached: ${messageOf(cause)}`),
        { cause },
      );
    } finally {
      this.#stopping.signal.removeEventListener('abort', abort);
    }
  }

  async #reintroduce(): Promise<void> {
    const about = await this.#shared?.then((connection) => connection.introduce()).catch(() => undefined);
    if (!about) return;
    this.about = about;
    this.#options.onChange();
  }

  #watchHealth(connection: Connection): void {
    if (!this.#options.keepAlive || this.status !== 'running') return;
    const check = async () => {
      // A server that is at work on a call may not get to a ping. That call's time limit judges it.
      const failure = connection.isBusy ? undefined : await connection.checkHealth().catch(messageOf);
      if (failure && !connection.isBusy) await this.#drop(connection, `It stopped answering: ${failure}.`);
      else if (connection.isOpen) this.#watchHealth(connection);
    };
    this.#timer = setTimeout(() => void check(), HEALTH_CHECK_MS).unref();
  }

  async #drop(connection: Connection, reason: string): Promise<void> {
    if (connection.isOpen && connection === this.#last) this.#goDown('failed', reason);
    await connection.close();
  }

  #goDown(status: 'failed' | 'needs-sign-in', problem: string): void {
    if (this.status === 'off') return;
    if (this.status === 'running' && performance.now() - this.#upSince > STEADY_MS) this.#failures = 0;
    this.#shared = undefined;
    clearTimeout(this.#timer);
    this.#enter(status, this.journal.hide(problem));
    if (!this.#options.keepAlive || status !== 'failed') return;
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => void this.start(), waitMs).unref();
  }

  #enter(status: ServerStatus, problem?: string): void {
    if (this.status === 'off' || (status === this.status && problem === this.problem)) return;
    this.status = status;
    this.problem = problem;
    this.#options.onChange();
  }
}
