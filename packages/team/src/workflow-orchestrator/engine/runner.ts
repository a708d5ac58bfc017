import { hash } from 'node:crypto';
import {
  type Caller,
  OpenSpan,
  type Outcome,
  openTransaction,
  type Result,
  type RunningSuite,
  ToolError,
} from '@tutti/core';
import { unmet } from '../conditions.ts';
import { NAME } from '../context.ts';
import { type Step, stepAt, titleOf } from '../definition.ts';
import type { Tables } from '../migrations.ts';
import { afterStep, currentRecord, dataOf, type Ending, type Run, withRecord } from '../run.ts';
import { moveRun } from '../runs.ts';
import { fillFields, fillText } from '../templates.ts';

const TOOL_LIMIT_SECONDS = 60;
const APPROVAL_LIMIT_SECONDS = 7 * 86_400;
const LARGEST_RESULT = 1_000_000;

/** Asking again would get the same refusal. */
const FINAL: readonly ToolError['code'][] = ['invalid_argument', 'forbidden', 'unauthenticated', 'too_large'];
/** The call was given up on, and may still have taken effect. */
const UNCERTAIN: readonly ToolError['code'][] = ['timeout', 'cancelled', 'interrupted'];

/** Takes one run as far as it can go now. Each move is stored before the next, so it can end at any point. */
export class Runner {
  readonly #suite: RunningSuite;
  /** Aborts when this process must stop. */
  readonly #signal: AbortSignal;
  #run: Run | undefined;

  constructor(suite: RunningSuite, run: Run, signal: AbortSignal) {
    this.#suite = suite;
    this.#run = run;
    this.#signal = signal;
  }

  async proceed(): Promise<void> {
    while (
      this.#run?.dueAt &&
      this.#run.dueAt <= this.#suite.clock().toISOString() &&
      !this.#signal.aborted
    ) {
      const run = this.#run;
      const step = stepAt(run.plan, run.at ?? '');
      if (!step) throw new Error(`${run.id} is due, but has no step to take.`);
      try {
        await this.#take(run, step);
      } catch (error) {
        if (!(error instanceof ToolError) || this.#suite.store.isFailure(error.cause)) throw error;
        await this.#end({ status: 'failed', error: error.message });
      }
    }
  }

  async #take(run: Run, step: Step): Promise<void> {
    const caller = await this.#suite.access.current({
      actor: { id: run.author, via: 'workflow' },
      keyId: run.keyId ?? undefined,
    });
    const { decision } = currentRecord(run) ?? {};
    if (decision) return this.#end(decision);
    if (step.type === 'tool') return this.#call(run, step, { ...caller, impliedProjectId: run.projectId });

    if (step.type === 'condition') {
      const failing = unmet(step.conditions ?? {}, dataOf(run));
      return this.#end(
        failing.length === 0
          ? { status: 'completed' }
          : { status: 'not-met', error: `Not met: ${failing.join(', ')}.` },
      );
    }

    if (run.status === 'waiting') return this.#end({ status: 'declined', error: 'No one decided in time.' });
    const message = fillText(step.message ?? `Let ${run.name} go on?`, dataOf(run));
    const dueAt = this.#inSeconds(step.timeoutSeconds ?? APPROVAL_LIMIT_SECONDS);
    return this.#move((now) => ({
      ...withRecord(run, now, { status: 'awaiting-approval', message }),
      status: 'waiting',
      approver: step.approver ?? run.author,
      dueAt,
    }));
  }

  async #call(run: Run, step: Step, caller: Caller): Promise<void> {
    const { server = '', tool = '', retries = 0 } = step;
    const record = currentRecord(run);
    if (record?.status === 'running' && !record.isSafeToRepeat)
      return this.#askPerson('Tutti stopped while the call was under way.');

    const args = fillFields(step.arguments ?? {}, dataOf(run));
    const known = await this.#suite.catalogFor(caller).find(server, tool);
    const { readOnlyHint, idempotentHint, openWorldHint } = known?.annotations ?? {};
    // A built-in write commits together with its idempotency key, so calling it again cannot act twice.
    const isSafeToRepeat = Boolean(
      readOnlyHint || idempotentHint || (known && !known.isOutside && !openWorldHint),
    );
    const shown = (fields: Result) =>
      Object.fromEntries(
        Object.entries(fields).map(([name, value]) => [
          name,
          known?.secrets.includes(name) ? '[hidden]' : value,
        ]),
      );
    const attempts = (record?.attempts ?? 0) + (record?.status === 'running' ? 0 : 1);
    await this.#move((now) =>
      withRecord(run, now, { status: 'running', attempts, isSafeToRepeat, arguments: shown(args) }),
    );
    if (!this.#run) return;

    const outcome = await this.#send(this.#run, step, caller, args);
    if (outcome.ok) {
      const result = shown(outcome.result);
      return this.#end({
        status: 'completed',
        result: JSON.stringify(result).length <= LARGEST_RESULT ? result : {},
      });
    }
    // The step stays marked as under way, for whichever process comes next.
    if (this.#signal.aborted) return;
    // A database that was away for a moment is no fault of the step, which is taken up again too.
    if (this.#suite.store.isFailure(outcome.error.cause)) throw outcome.error;

    const { code, message: error } = outcome.error;
    const wantsRetry = attempts <= retries && !FINAL.includes(code);
    if (UNCERTAIN.includes(code) && !isSafeToRepeat) {
      const hasWayOn = step.fallback?.length || (code !== 'interrupted' && !wantsRetry);
      return hasWayOn ? this.#end({ status: 'failed', error }) : this.#askPerson(error);
    }
    if (!wantsRetry) return this.#end({ status: 'failed', error });
    const dueAt = this.#inSeconds((step.retryDelaySeconds ?? 1) * 2 ** (attempts - 1));
    return this.#move((now, current) => ({
      ...withRecord(current, now, { status: 'retrying', error }),
      dueAt,
    }));
  }

  async #send(
    run: Run,
    { server = '', tool = '', timeoutSeconds = TOOL_LIMIT_SECONDS }: Step,
    caller: Caller,
    args: Result,
  ): Promise<Outcome> {
    const stop = new AbortController();
    const abort = () => stop.abort();
    this.#signal.addEventListener('abort', abort);
    using _limit = setTimeout(abort, Math.min(timeoutSeconds, 86_400) * 1_000);
    const idempotencyKey = `${run.id} ${run.at}`;
    const outcome = await this.#suite.call({
      server,
      tool,
      args,
      caller,
      idempotencyKey,
      parent: this.#spanOf(run),
      signal: stop.signal,
    });
    this.#signal.removeEventListener('abort', abort);
    if (outcome.ok || !stop.signal.aborted) return outcome;
    return {
      ...outcome,
      error: new ToolError('timeout', `It took longer than its limit of ${timeoutSeconds} s.`),
    };
  }

  #askPerson(error: string): Promise<void> {
    const message =
      'No one knows whether this call took effect, and repeating it may not be safe. Check, then retry it, skip it or fail it.';
    return this.#move((now, run) => ({
      ...withRecord(run, now, { status: 'outcome-unknown', message, error }),
      status: 'waiting',
      approver: run.author,
      dueAt: null,
    }));
  }

  #end(ending: Ending): Promise<void> {
    return this.#move((now, run) => afterStep(run, now, ending));
  }

  /** If someone has cancelled the run meanwhile, nothing is stored and the runner lets go of it. */
  async #move(change: (now: Date, run: Run) => Run): Promise<void> {
    const { store, clock } = this.#suite;
    const before = this.#run;
    if (!before) return;
    const wanted = change(clock(), before);
    const span = this.#spanOf(before);
    const { endedAt, status, error = '' } = wanted.steps.find(({ path }) => path === before.at) ?? {};

    this.#run = await store.write(async (scope) => {
      const run = await moveRun(openTransaction<Tables>(scope, span, clock()), before, wanted);
      const failure = status === 'failed' || status === 'declined' ? { code: status, message: error } : null;
      if (run && endedAt) scope.spans.push(span.end(failure));
      return run;
    });
  }

  /** The step's span lies under whatever began the run, and its tool's call lies under the step. */
  #spanOf(run: Run): OpenSpan {
    const { clock } = this.#suite;
    const step = stepAt(run.plan, run.at ?? '');
    const span = new OpenSpan({
      clock,
      server: NAME,
      name: `${run.name}: ${step ? titleOf(step) : run.at}`,
      caller: { actor: { id: run.author, via: 'workflow' }, role: 'admin', projects: null },
      parent: { id: run.spanId, traceId: run.traceId, server: NAME, causeId: run.causeId },
      step: {
        id: hash('sha256', `${run.traceId} ${run.id} ${run.at}`).slice(0, 16),
        startedAt: new Date(currentRecord(run)?.startedAt ?? clock()),
      },
    });
    span.projectId = run.projectId;
    return span;
  }

  #inSeconds(seconds: number): string {
    return new Date(this.#suite.clock().getTime() + seconds * 1_000).toISOString();
  }
}
