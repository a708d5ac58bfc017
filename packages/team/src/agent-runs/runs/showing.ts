import { type Caller, idOf, ToolError } from '@tutti/core';
import { LimitPeriod, ReviewDecision, RunStatus } from '@tutti/events';
import { group } from 'd3-array';
import type { ExpressionBuilder } from 'kysely';
import { z } from 'zod';
import { usdOf } from '../../shared/dollars.ts';
import type { Db } from '../context.ts';
import { type Reader, type Standing, standingsOf } from '../cost/limits.ts';
import { isInCharge, readList } from '../keys.ts';
import type { Tables } from '../migrations.ts';
import { isHandedIn, isOpen, type Run } from './run.ts';

export const RunId = idOf('AGENT-RUN');

export const Tokens = z.object({
  input: z.int().describe('Not cached.'),
  cachedInput: z.int(),
  cacheWrite: z.int(),
  output: z.int().describe('With reasoning.'),
});

export const ShownRun = z.object({
  id: z.string(),
  version: z.int(),
  status: RunStatus,
  waitingOn: z.enum(['answer', 'prompt']).nullable(),
  keyId: z.string(),
  agent: z.string().describe("The key's name."),
  userId: z.string().describe("The key's person."),
  client: z.string().nullable(),
  projectId: z.string().nullable(),
  taskIds: z.array(z.string()),
  tasks: z.array(z.object({ id: z.string(), title: z.string() })),
  heldTaskId: z.string().nullable(),
  startedAt: z.string(),
  seenAt: z.string(),
  finishedAt: z.string().nullable(),
  progress: z.string().nullable(),
  summary: z.string().nullable(),
  links: z.array(z.string()),
  stopReason: z.string().nullable(),
  stop: z.object({ at: z.string(), userId: z.string().nullable().describe('Null for a limit.') }).nullable(),
  changeCount: z.int(),
  needsReview: z.boolean(),
  review: z.object({ decision: ReviewDecision, note: z.string(), userId: z.string() }).nullable(),
  costUsd: z
    .number()
    .nullable()
    .describe(
      "At list price. Null if none of it has a price, or for anyone but admins and the key's person.",
    ),
  spendUsd: z.number().nullable().describe('The part of costUsd that is no flat subscription.'),
  limits: z
    .array(
      z.object({
        of: z.enum(['key', 'project']),
        period: LimitPeriod,
        spentUsd: z.number(),
        maxUsd: z.number(),
      }),
    )
    .describe(
      "How it stands against each, until it has ended. Empty for anyone but admins and the key's person.",
    ),
  tokens: Tokens.nullable().describe("Null for anyone but admins and the key's person."),
  requests: z.int(),
  unpricedRequests: z.int().describe('Those of a model with no known price. costUsd leaves them out.'),
});

type Runs = ExpressionBuilder<Tables, 'agent_runs'>;

export const hasWork = (eb: Runs) =>
  eb.or([
    eb('taskId', 'is not', null),
    eb.exists(eb.selectFrom('agent_changes').select('runId').whereRef('runId', '=', 'agent_runs.id')),
  ]);

export const isLive = (eb: Runs) =>
  eb('status', 'in', ['working', 'waiting', 'stopped']).and('decision', 'is', null);

const handedIn = (eb: Runs) =>
  eb('finishedAt', 'is not', null).or(eb('status', '=', 'stopped').and('summary', 'is not', null));

export const awaitsReview = (eb: Runs) => eb.and([handedIn(eb), eb('decision', 'is', null), hasWork(eb)]);

/** A run is seen by those who see all of its projects. One with no project is seen by its person and by admins of all. */
export function runsSeenBy(db: Db, { actor, role, projects }: Caller) {
  let runs = db.selectFrom('agent_runs');
  if (role !== 'admin' || projects)
    runs = runs.where((eb) => eb('projectId', 'is not', null).or('userId', '=', actor.id));
  if (!projects) return runs;
  return runs.where((eb) => {
    const tasks = eb
      .selectFrom('agent_run_tasks as tasks')
      .select('runId')
      .whereRef('runId', '=', 'agent_runs.id');
    return eb.not(
      eb.exists(projects.length > 0 ? tasks.where('tasks.projectId', 'not in', projects) : tasks),
    );
  });
}

export async function findRunFor(db: Db, caller: Caller, runId: string): Promise<Run> {
  const run = await runsSeenBy(db, caller).selectAll().where('id', '=', runId).executeTakeFirst();
  if (run) return run;
  throw new ToolError('not_found', `runId: there is no run ${runId}.`, { advice: 'list-runs lists them.' });
}

export async function showRuns(
  reader: Reader,
  caller: Caller,
  runs: readonly Run[],
): Promise<z.infer<typeof ShownRun>[]> {
  const { db } = reader;
  if (runs.length === 0) return [];
  const ids = runs.map(({ id }) => id);
  const held = await db
    .selectFrom('agent_run_tasks')
    .selectAll()
    .where('runId', 'in', ids)
    .orderBy('at')
    .execute();
  const tasksOf = group(held, ({ runId }) => runId);
  const changes = db
    .selectFrom('agent_changes')
    .select((eb) => ['runId', eb.fn.countAll<number>().as('count')]);
  const counts = new Map(
    (await changes.where('runId', 'in', ids).groupBy('runId').execute()).map(({ runId, count }) => [
      runId,
      count,
    ]),
  );

  const flat = await flatMicrosOf(db, ids);

  const shown = runs.map(async (run) => {
    const tasks = (tasksOf.get(run.id) ?? []).map(({ taskId, title }) => ({ id: taskId, title }));
    const changeCount = counts.get(run.id) ?? 0;
    const seesCost = isInCharge(caller, run);
    const standings = seesCost && isOpen(run) ? await standingsOf(reader, run) : [];
    const hasNoPrice = run.requests > 0 && run.unpricedRequests === run.requests;
    return {
      ...run,
      tasks,
      taskIds: tasks.map(({ id }) => id),
      heldTaskId: run.heldSince && run.taskId,
      links: readList(run.links),
      changeCount,
      needsReview: isHandedIn(run) && run.decision === null && tasks.length + changeCount > 0,
      review: run.decision && { decision: run.decision, note: run.reviewNote, userId: run.reviewedBy ?? '' },
      costUsd: seesCost && !hasNoPrice ? usdOf(run.micros) : null,
      spendUsd: seesCost ? usdOf(run.micros - (flat.get(run.id) ?? 0)) : null,
      limits: standings
        .filter((standing) => seesTotal(caller, run, standing))
        .map(({ of, period, spentMicros, limitMicros }) => ({
          of,
          period,
          spentUsd: usdOf(spentMicros),
          maxUsd: usdOf(limitMicros),
        })),
      stop: run.status === 'stopped' ? await lastStopOf(db, run) : null,
      tokens: seesCost ? Tokens.parse(run) : null,
    };
  });
  return Promise.all(shown);
}

/** A day's or month's total has more in it than the run: other people's agents, or work in other projects. */
function seesTotal({ actor, role, projects }: Caller, run: Run, { of, period }: Standing): boolean {
  if (period === 'run') return true;
  return of === 'project' ? role === 'admin' : actor.id === run.userId || projects === null;
}

/** What each run has used under a flat subscription, at list price. */
async function flatMicrosOf(db: Db, runIds: readonly string[]): Promise<Map<string, number | null>> {
  const rows = await db
    .selectFrom('agent_usage')
    .select((eb) => ['runId', eb.fn.sum<number | null>('micros').as('micros')])
    .where('runId', 'in', runIds)
    .where('isSpend', '=', 0)
    .groupBy('runId')
    .execute();
  return new Map(rows.map(({ runId, micros }) => [runId, micros]));
}

function lastStopOf(db: Db, run: Run) {
  return db
    .selectFrom('agent_timeline')
    .select(['at', 'userId'])
    .where((eb) => eb.and({ runId: run.id, kind: 'stopped' }))
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}

export async function showRun(reader: Reader, caller: Caller, run: Run): Promise<z.infer<typeof ShownRun>> {
  return ShownRun.parse((await showRuns(reader, caller, [run]))[0]);
}
