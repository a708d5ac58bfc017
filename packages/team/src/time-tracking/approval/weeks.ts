import { createHash } from 'node:crypto';
import { addDays, ToolError } from '@tutti/core';
import { TimesheetState } from '@tutti/events';
import { group, sum } from 'd3-array';
import type { Db, Tx } from '../context.ts';
import { storedEntries } from '../hidden.ts';

export interface Week {
  userId: string;
  /** Its Monday. */
  week: string;
}

/** A week's share in one project, which that project's admins decide. */
export interface Part extends Week {
  projectId: string;
  state: TimesheetState;
  /** 0 while it has never been submitted. */
  version: number;
  seconds: number;
  billableSeconds: number;
  draftCount: number;
  /** That of its entries now. */
  revision: string;
}

const OPEN: TimesheetState = { status: 'open', note: '', decidedBy: null, revision: '' };

export const revisionOf = (names: readonly string[]) =>
  createHash('sha256').update(names.join()).digest('hex').slice(0, 16);

export const emptyPart = (week: Week, projectId = ''): Part => ({
  ...week,
  projectId,
  state: OPEN,
  version: 0,
  seconds: 0,
  billableSeconds: 0,
  draftCount: 0,
  revision: revisionOf([]),
});

/** In every project, whoever asks: those with time or drafts, and those that were ever submitted. */
export async function partsOf(db: Db, { userId, week }: Week): Promise<Part[]> {
  const stored = await db
    .selectFrom('time_weeks')
    .selectAll()
    .where((eb) => eb.and({ userId, week }))
    .execute();
  const entries = await storedEntries(db)
    .select(['id', 'version', 'projectId', 'seconds', 'billable', 'status'])
    .where((eb) => eb.and({ userId, workedBy: 'person', deleted: 0 }))
    .where('status', 'in', ['confirmed', 'draft'])
    .where((eb) => eb.between('date', week, addDays(week, 6)))
    .orderBy('number')
    .execute();
  const byProject = group(entries, ({ projectId }) => projectId);
  const projectIds = new Set([...stored.map(({ projectId }) => projectId), ...byProject.keys()]);

  return [...projectIds].toSorted().map((projectId) => {
    const row = stored.find((each) => each.projectId === projectId);
    const own = byProject.get(projectId) ?? [];
    const logged = own.filter(({ status }) => status === 'confirmed');
    return {
      ...emptyPart({ userId, week }, projectId),
      ...(row && { state: TimesheetState.parse(row), version: row.version }),
      seconds: sum(logged, ({ seconds }) => seconds),
      billableSeconds: sum(logged, ({ seconds, billable }) => seconds * billable),
      draftCount: own.length - logged.length,
      revision: revisionOf(logged.map(({ id, version }) => `${id} ${version}`)),
    };
  });
}

export const isInPlay = ({ seconds, state }: Part) => seconds > 0 || state.status !== 'open';

/** Time that comes into another project while its week waits for a decision is part of that week. */
export function statusOf({ state, seconds }: Part, all: readonly Part[]): TimesheetState['status'] {
  const joins =
    state.status === 'open' && seconds > 0 && all.some((part) => part.state.status === 'submitted');
  return joins ? 'submitted' : state.status;
}

const EVENTS = {
  open: 'time:timesheet-withdrawn',
  submitted: 'time:timesheet-submitted',
  approved: 'time:timesheet-approved',
  returned: 'time:timesheet-returned',
} as const;

export async function changePart(tx: Tx, part: Part, after: TimesheetState): Promise<void> {
  const { userId, week, projectId } = part;
  const row = { ...after, version: part.version + 1 };
  await tx.db
    .insertInto('time_weeks')
    .values({ userId, week, lastDay: addDays(week, 6), projectId, ...row })
    .onConflict((taken) => taken.columns(['userId', 'week', 'projectId']).doUpdateSet(row))
    .execute();
  tx.publish(EVENTS[after.status], {
    ...(projectId && { projectId }),
    userId,
    name: (await tx.people.get(userId)).name,
    week,
    version: row.version,
    before: part.state,
    after,
  });
}

/** No one approves their own week, unless no other admin of all projects could. */
export async function needsAnotherAdmin(people: Pick<Tx['people'], 'list'>, actorId: string, userId: string) {
  if (actorId !== userId) return false;
  const admins = (await people.list()).filter(({ role, archived }) => role === 'admin' && !archived);
  return admins.some(({ id, projects }) => id !== userId && projects === null);
}

export async function checkMayApprove({ people, actor }: Tx, userId: string): Promise<void> {
  if (await needsAnotherAdmin(people, actor.id, userId))
    throw new ToolError('forbidden', 'userId: this is your own week, so another admin must approve it.');
}
