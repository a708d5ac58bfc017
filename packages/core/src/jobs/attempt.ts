import { once } from 'node:events';
import type { EventName } from '@tutti/events';
import { messageOf, type WriteScope } from '@tutti/store';
import { shortened } from '@tutti/wording';
import { systemContext } from '../context/system-context.ts';
import { openTransaction } from '../context/transaction.ts';
import type { Host, TableSet } from '../declare/context.ts';
import type { Job, JobContext } from '../declare/job.ts';
import type { Server } from '../declare/server.ts';
import type { RunningSuite } from '../declare/unattended.ts';
import { Write } from '../declare/write.ts';
import { OpenSpan } from '../trace/open-span.ts';
import { causeOf, type JobRow, settleJob } from './outbox.ts';

/** How long the others wait for a process that died with a job in hand. */
const LEASE_MS = 20_000;
const FIRST_RETRY_MS = 5_000;
const LONGEST_WAIT_MS = 3_600_000;

export type JobSuite = RunningSuite & { host: Host };

/** Tries a job that is due, unless another process has just taken it. Only a storage failure rejects. */
export async function attemptJob(
  suite: JobSuite,
  server: Server,
  due: JobRow,
  stop: AbortSignal,
): Promise<void> {
  const { store, clock, log } = suite;
  const inMs = (ms: number) => new Date(clock().getTime() + ms).toISOString();
  const row = { ...due, attempts: due.attempts + 1 };
  const lease = (held: JobRow) =>
    store.write(({ db }) => settleJob(db, held, { attempts: row.attempts, dueAt: inMs(LEASE_MS) }));
  if (!(await lease(due))) return;

  const cause = causeOf(row);
  // The call that enqueued it was authorised; what follows from it is the suite's own doing.
  const caller = { actor: cause.actor, role: 'admin', projects: null } as const;
  const span = new OpenSpan({
    clock,
    kind: 'job',
    server: server.name,
    name: row.name,
    caller,
    parent: cause,
  });
  span.projectId = cause.projectId;
  const job = server.jobs.find(({ name }) => name === row.name);

  const renewal = setInterval(() => void lease(row).catch(() => {}), LEASE_MS / 3);
  const [tried] = await Promise.allSettled([perform({ suite, server, job, row, span, stop })]);
  clearInterval(renewal);

  const finish = async (scope: WriteScope, result: unknown) => {
    const isStillWanted = await settleJob(scope.db, row, null);
    if (isStillWanted && result instanceof Write) await result.runIn(scope);
    scope.spans.push(span.end());
  };

  await store.write(async (scope) => {
    // Thrown inside the transaction, a mail server's refusal would pass for a failure of the database.
    const outcome =
      tried.status === 'rejected' ? tried : await scope.attempt((inner) => finish(inner, tried.value));
    if (outcome.status === 'fulfilled') return;
    // A shutdown is no fault of the job's.
    if (stop.aborted) {
      await settleJob(scope.db, row, { attempts: due.attempts, dueAt: inMs(0) });
      return;
    }

    const err: unknown = outcome.reason;
    const error = shortened(messageOf(err), 2_000);
    const isLast = row.attempts >= (job?.attempts ?? 0);
    const dueAt = isLast ? null : inMs(Math.min(FIRST_RETRY_MS * 4 ** due.attempts, LONGEST_WAIT_MS));
    scope.spans.push(span.end({ code: 'failed', message: error }));
    if (!(await settleJob(scope.db, row, { dueAt, error })) || !isLast) return;

    const failed = { server: server.name, jobId: row.id, job: row.name, projectId: cause.projectId };
    log.error({ err, ...failed, traceId: span.traceId }, 'A job was given up');
    span.publish(scope, 'workspace:job-failed', { ...failed, attempts: row.attempts, error }, 'workspace');
  });
}

interface Try {
  suite: JobSuite;
  server: Server;
  job: Job | undefined;
  row: JobRow;
  span: OpenSpan;
  stop: AbortSignal;
}

async function perform({ suite, server, job, row, span, stop }: Try): Promise<unknown> {
  if (!job) throw new Error(`${server.name} does not list ${row.name} among its jobs.`);
  const ending = new AbortController();
  const end = () => ending.abort();
  stop.addEventListener('abort', end);
  using _limit = setTimeout(end, job.timeoutMs);

  const context = <Tables extends TableSet>(): JobContext<Tables, EventName> => ({
    ...systemContext(suite, server, ending.signal, span),
    id: row.id,
    attempt: row.attempts,
    db: suite.store.db.withTables<Tables>(),
    now: span.startedAt,
    write: (work) => new Write((scope) => work(openTransaction<Tables>(scope, span, suite.clock()))),
  });
  // One that ignores its signal must not hold its place for ever.
  const overdue = once(ending.signal, 'abort').then(() => {
    throw new Error(`It took longer than its limit of ${job.timeoutMs / 1_000} s.`);
  });
  return await Promise.race([job.perform(JSON.parse(row.input), context), overdue]).finally(() =>
    stop.removeEventListener('abort', end),
  );
}
