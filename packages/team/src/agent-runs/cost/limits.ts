import { dayOf } from '@tutti/core';
import type { LimitPeriod } from '@tutti/events';
import type { Context, Tx } from '../context.ts';
import { stop } from '../runs/lifecycle.ts';
import { about, addToTimeline, type Run } from '../runs/run.ts';

const WARNING_SHARE = 0.8;

export type Reader = Pick<Context, 'db' | 'people' | 'projects' | 'now'>;

/** A key or a project, which has limits and counts its days in its own time zone. */
export interface Holder {
  of: 'key' | 'project';
  id: string;
  timeZone: string;
}

export interface Standing {
  of: Holder['of'];
  holderId: string;
  period: LimitPeriod;
  limitMicros: number;
  spentMicros: number;
}

export async function keyHolder(
  { people }: Reader,
  { keyId, userId }: Pick<Run, 'keyId' | 'userId'>,
): Promise<Holder> {
  return { of: 'key', id: keyId, timeZone: (await people.get(userId)).timeZone };
}

export async function projectHolder({ projects }: Reader, projectId: string): Promise<Holder> {
  return { of: 'project', id: projectId, timeZone: (await projects.get(projectId)).timeZone };
}

export async function spentIn(
  { db, now }: Reader,
  { id, timeZone }: Holder,
  period: 'day' | 'month',
): Promise<number> {
  const today = dayOf(now, timeZone);
  const { micros } = await db
    .selectFrom('agent_days')
    .select(({ fn }) => fn.sum<number | null>('micros').as('micros'))
    .where('holderId', '=', id)
    .where('date', '>=', period === 'day' ? today : `${today.slice(0, 8)}01`)
    .executeTakeFirstOrThrow();
  return micros ?? 0;
}

export function limitsOf({ db }: Pick<Reader, 'db'>, holderId: string) {
  return db
    .selectFrom('agent_limits')
    .select(['period', 'micros'])
    .where('holderId', '=', holderId)
    .where('micros', 'is not', null)
    .$narrowType<{ micros: number }>()
    .orderBy('period')
    .execute();
}

type Subject = Pick<Run, 'keyId' | 'userId'> & Partial<Pick<Run, 'projectId' | 'conversationMicros'>>;

/** How a run, or one that is yet to be, stands against each limit of its key and its project. */
export async function standingsOf(reader: Reader, run: Subject): Promise<Standing[]> {
  const standings: Standing[] = [];
  for (const holderId of run.projectId ? [run.keyId, run.projectId] : [run.keyId]) {
    for (const { period, micros: limitMicros } of await limitsOf(reader, holderId)) {
      const holder = await (holderId === run.keyId
        ? keyHolder(reader, run)
        : projectHolder(reader, holderId));
      const spentMicros =
        period === 'run' ? (run.conversationMicros ?? 0) : await spentIn(reader, holder, period);
      standings.push({ of: holder.of, holderId, period, limitMicros, spentMicros });
    }
  }
  return standings;
}

const isReached = ({ spentMicros, limitMicros }: Standing) => spentMicros >= limitMicros;

/** It names no amount, as everyone in the project may read it. */
function nameOf({ of, period }: Standing): string {
  return `The ${of === 'key' ? 'agent' : 'project'}'s cost limit for a ${period}`;
}

/** A daily or monthly limit that has been reached lets no more work begin. */
export async function reasonNotToStart(reader: Reader, subject: Subject): Promise<string | undefined> {
  const reached = (await standingsOf(reader, subject)).find(
    (standing) => standing.period !== 'run' && isReached(standing),
  );
  return reached && `${nameOf(reached)} is reached.`;
}

/** Stops a run that has reached a limit. `added` says what each holder has just been charged, for the warning at 80%. */
export async function enforceLimits(
  tx: Tx,
  run: Run,
  added: Partial<Record<Holder['of'] | 'run', number>> = {},
): Promise<Run> {
  const standings = await standingsOf(tx, run);
  for (const standing of standings) {
    const { of, period, spentMicros, limitMicros } = standing;
    const mark = WARNING_SHARE * limitMicros;
    if (spentMicros < mark || spentMicros - (added[period === 'run' ? 'run' : of] ?? 0) >= mark) continue;
    await addToTimeline(tx, run, 'warned', `${nameOf(standing)} is 80% used.`);
    tx.publish('agent:limit-warned', { ...about(run), of, period, spentMicros, limitMicros });
  }

  const reached = standings.filter(isReached);
  for (const shared of reached.filter(({ period }) => period !== 'run')) {
    const others = workingUnder(tx, shared.holderId).where('id', '!=', run.id);
    for (const other of await others.execute()) await stop(tx, other, `${nameOf(shared)} is reached.`);
  }
  const [first] = reached;
  return first && run.status !== 'stopped' ? stop(tx, run, `${nameOf(first)} is reached.`) : run;
}

/** A run that waits is judged when it wakes. One that has let go of a project's task may be bound for another project. */
export function workingUnder({ db }: Tx, holderId: string) {
  return db
    .selectFrom('agent_runs')
    .selectAll()
    .where('status', '=', 'working')
    .where((eb) =>
      eb('keyId', '=', holderId).or(eb('projectId', '=', holderId).and('heldSince', 'is not', null)),
    );
}
