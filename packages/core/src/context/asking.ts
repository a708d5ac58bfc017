import { Projects } from '@tutti/identity';
import type { Result } from '../declare/arguments/schemas.ts';
import type { Call } from '../declare/call.ts';
import type { TableSet } from '../declare/context.ts';
import type { CallRequest } from '../declare/request.ts';
import type { View } from '../declare/view.ts';
import type { OpenSpan } from '../trace/open-span.ts';
import type { Kernel } from './kernel.ts';

interface Asker extends Pick<CallRequest, 'background' | 'signal'> {
  /** A write made for a read or a reaction would be made again with every refresh or retry. */
  onlyReads: boolean;
}

/** How one call or reaction gets data from other servers: from a view, or through the dispatcher within its own trace. */
export class Asking {
  /** Sentences about what could not be had. They end up in the answer's `degraded`. */
  readonly degraded = new Set<string>();
  readonly #kernel: Kernel;
  readonly #span: OpenSpan;
  readonly #asker: Asker;

  constructor(kernel: Kernel, span: OpenSpan, asker: Asker) {
    this.#kernel = kernel;
    this.#span = span;
    this.#asker = asker;
  }

  readonly ask = async <Answer>(call: Call<Answer>, args: Result): Promise<Answer | undefined> => {
    const { server, tool } = call;
    if (!this.#kernel.registry.isRunning(server)) {
      this.degraded.add(`${server} is off, so this answer lacks what its ${tool} would add.`);
      return undefined;
    }
    await this.#checkMayAsk(call);
    // A key that may use a server may use all of it, with what that server declares that it asks.
    const caller = { ...this.#span.caller, servers: undefined };
    const { background, signal } = this.#asker;
    const outcome = await this.#kernel.dispatch({
      server,
      tool,
      args,
      caller,
      parent: this.#span,
      background,
      signal,
    });
    if (!outcome.ok) throw outcome.error;

    const { result } = outcome;
    if (Array.isArray(result.degraded))
      for (const reason of result.degraded) this.degraded.add(String(reason));
    return call.result.parse(result);
  };

  readonly read = <Queries>(view: View<Queries>): Queries | undefined => {
    const { registry, store } = this.#kernel;
    const reader = registry.server(this.#span.server);
    if (!reader.reads.includes(view))
      throw new Error(`${reader.name} must list ${view.server}'s ${view.name} in its reads.`);
    if (!registry.running.some(({ views }) => views.includes(view))) {
      this.degraded.add(`${view.server} is off, so this answer lacks what its ${view.name} would add.`);
      return undefined;
    }
    const projects = new Projects(store.db, this.#span);
    return view.open(<Tables extends TableSet>() => ({ db: store.db.withTables<Tables>(), projects }));
  };

  readonly rehearse = async (
    call: Pick<CallRequest, 'server' | 'tool' | 'args' | 'caller'>,
  ): Promise<boolean> => {
    const { running } = this.#kernel.registry;
    if (!running.some(({ name, transactional }) => name === call.server && transactional)) return false;
    const outcome = await this.#kernel.dispatch({ ...call, parent: this.#span, rehearsal: true });
    if (outcome.ok) return true;
    throw outcome.error;
  };

  async #checkMayAsk({ server, tool }: Call): Promise<void> {
    const { registry } = this.#kernel;
    const asker = registry.server(this.#span.server);
    if (!asker.calls.some((call) => call.server === server && call.tool === tool))
      throw new Error(`${asker.name} must list ${server}'s ${tool} in its calls before it asks.`);
    if (this.#asker.onlyReads && (await registry.writes(server, tool)))
      throw new Error(
        `${asker.name} asked ${tool}, which writes, from a read or a reaction. Call it from a job.`,
      );
  }
}
