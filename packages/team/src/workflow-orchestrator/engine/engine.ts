import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineTask, NOBODY, OpenSpan, openTransaction, Pump, type RunningSuite, SYSTEM } from '@tutti/core';
import { NAME, type Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { beginRun, readRun } from '../runs.ts';
import { nextRunOf } from '../triggers.ts';
import { liveWorkflows, toWorkflow } from '../workflows.ts';
import { Runner } from './runner.ts';

const MOST_AT_ONCE = 16;
/** A run that takes longer than this is waiting for something, and holds up no other. */
const LONGEST_TURN_MS = 30;
/** Timers do not follow a machine's sleep or a change of its clock, so none is trusted for long. */
const LONGEST_NAP_MS = 10_000;

export const runWorkflows = defineTask({
  name: 'run-workflows',
  everyMs: () => 1_000,
  async run({ suite, signal }) {
    await using _engine = new Engine(suite, signal);
    if (!signal.aborted) await once(signal, 'abort');
  },
});

/** Takes up each run that is due, and starts the workflows whose time has come. */
class Engine {
  readonly #suite: RunningSuite;
  readonly #signal: AbortSignal;
  readonly #pump: Pump;
  readonly #unsubscribe: () => void;
  /** By workflow: its runs take turns, so that they act in the order of their causes. */
  readonly #busy = new Map<string, Promise<void>>();
  #nap: NodeJS.Timeout | undefined;

  constructor(suite: RunningSuite, signal: AbortSignal) {
    this.#suite = suite;
    this.#signal = signal;
    this.#pump = new Pump(
      () => this.#round(),
      (err) => suite.log.warn({ err }, 'Workflows are waiting for the database'),
    );
    this.#unsubscribe = suite.bus.subscribePattern('workflow:*', this.#pump.wake);
    this.#pump.wake();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#unsubscribe();
    await this.#pump.stop();
    clearTimeout(this.#nap);
    await Promise.all(this.#busy.values());
  }

  async #round(): Promise<void> {
    const db = this.#suite.store.db.withTables<Tables>();
    const now = this.#suite.clock().toISOString();
    const scheduled = await liveWorkflows(db)
      .select(['id', 'nextRunAt'])
      .where('nextRunAt', 'is not', null)
      .execute();
    for (const { id, nextRunAt } of scheduled)
      if (nextRunAt && nextRunAt <= now) await this.#startOnSchedule(id, nextRunAt);

    const oldestDue = db
      .selectFrom('workflow_runs')
      .select(({ fn }) => ['workflowId', fn.min('number').as('number')])
      .where('dueAt', '<=', now)
      .groupBy('workflowId')
      .orderBy('number');
    for (const { workflowId, number } of await oldestDue.execute()) {
      if (this.#busy.has(workflowId) || this.#busy.size >= MOST_AT_ONCE || this.#signal.aborted) continue;
      this.#takeUp(workflowId, `RUN-${number}`);
      await this.#giveWay(workflowId);
    }

    const next = await db
      .selectFrom('workflow_runs')
      .select('dueAt')
      .where('dueAt', '>', now)
      .orderBy('dueAt')
      .limit(1)
      .executeTakeFirst();
    const waits = [next?.dueAt, ...scheduled.map(({ nextRunAt }) => nextRunAt)].map((at) =>
      at ? Date.parse(at) - Date.parse(now) : Infinity,
    );
    clearTimeout(this.#nap);
    this.#nap = setTimeout(this.#pump.wake, Math.max(0, Math.min(LONGEST_NAP_MS, ...waits)));
  }

  /** While people are calling, runs begin one by one, with a rest after each. */
  async #giveWay(workflowId: string): Promise<void> {
    const { presence } = this.#suite.store;
    if (!presence.hasOthersThan(NOBODY)) return;
    const began = performance.now();
    await Promise.race([this.#busy.get(workflowId), sleep(LONGEST_TURN_MS)]);
    await presence.giveWay(NOBODY, performance.now() - began);
  }

  #takeUp(workflowId: string, runId: string): void {
    const { store, log } = this.#suite;
    let traceId: string | undefined;
    const work = async () => {
      const run = await readRun(store.db.withTables<Tables>(), runId);
      traceId = run?.traceId;
      if (run) await new Runner(this.#suite, run, this.#signal).proceed();
      this.#busy.delete(workflowId);
      this.#pump.wake();
    };
    const failed = (err: unknown) => {
      // The run stays due, and the next nap's end takes it up again.
      log.error({ err, runId, traceId }, 'A workflow run could not go on');
      this.#busy.delete(workflowId);
    };
    this.#busy.set(workflowId, work().catch(failed));
  }

  /** Times that were missed while Tutti was off make one run, not one each. */
  #startOnSchedule(id: string, due: string): Promise<void> {
    const { store, clock } = this.#suite;
    const span = new OpenSpan({
      clock,
      server: NAME,
      name: 'schedule',
      caller: { actor: SYSTEM, role: 'admin', projects: null },
    });
    return store.write(async (scope) => {
      const tx: Tx = openTransaction<Tables>(scope, span, clock());
      const row = await liveWorkflows(tx.db)
        .selectAll()
        .where('id', '=', id)
        .where('nextRunAt', '=', due)
        .executeTakeFirst();
      if (!row) return;
      const workflow = toWorkflow(row);
      await tx.db
        .updateTable('workflow_workflows')
        .set({ nextRunAt: nextRunOf(workflow.definition, tx.now) })
        .where('id', '=', id)
        .execute();
      await beginRun(tx, workflow, { trigger: 'schedule', payload: { scheduledFor: due }, causeId: null });
      scope.spans.push(span.end());
    });
  }
}
