import type { Call } from '../declare/call.ts';
import type { OpenSpan } from '../trace/open-span.ts';
import type { Registry } from '../registry/registry.ts';
import type { CallRequest, Outcome, Result } from '../declare/request.ts';

interface Door {
  readonly registry: Registry;
  call(request: CallRequest): Promise<Outcome>;
}

/** How one call or reaction gets data from other servers: through the dispatcher, within its own trace. */
export class ClientManager {
  /** Sentences about what could not be had. They end up in the answer's `degraded`. */
  readonly degraded = new Set<string>();
  readonly #door: Door;
  readonly #span: OpenSpan;
  readonly #inherited: Pick<CallRequest, 'background' | 'signal'>;

  constructor(door: Door, span: OpenSpan, inherited: Pick<CallRequest, 'background' | 'signal'> = {}) {
    this.#door = door;
    this.#span = span;
    this.#inherited = inherited;
  }

  async callTool(server: string, tool: string, args: Result): Promise<Result> {
    const asker = this.#door.registry.server(this.#span.server);
    if (!asker.calls.some((call) => call.server === server && call.tool === tool)) {
      throw new Error(`${asker.name} must list ${server}'s ${tool} in its calls before it asks.`);
    }
    // A key that may use a server may use all of it, with what that server declares that it asks.
    const caller = { ...this.#span.caller, servers: undefined };
    const outcome = await this.#door.call({
      server,
      tool,
      args,
      caller,
      parent: this.#span,
      ...this.#inherited,
    });
    if (outcome.ok) return outcome.result;
    throw outcome.error;
  }

  readonly rehearse = async (
    call: Pick<CallRequest, 'server' | 'tool' | 'args' | 'caller'>,
  ): Promise<boolean> => {
    if (!this.#door.registry.running.some(({ name, transactional }) => name === call.server && transactional))
      return false;
    const outcome = await this.#door.call({ ...call, parent: this.#span, rehearsal: true });
    if (outcome.ok) return true;
    throw outcome.error;
  };

  readonly ask = async <Answer>(call: Call<Answer>, args: Result): Promise<Answer | undefined> => {
    if (!this.#door.registry.isRunning(call.server)) {
      this.degraded.add(`${call.server} is off, so this answer lacks what its ${call.tool} would add.`);
      return undefined;
    }
    const result = await this.callTool(call.server, call.tool, args);
    if (Array.isArray(result.degraded))
      for (const reason of result.degraded) this.degraded.add(String(reason));
    return call.result.parse(result);
  };
}
