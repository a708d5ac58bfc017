import { TimesheetState } from '@tutti/events';
import { sum } from 'd3-array';
import { z } from 'zod';
import type { Context, Tx } from '../context.ts';
import { hoursOf } from '../durations.ts';
import { locks } from './lock.ts';
import { approvalOf } from './setting.ts';
import { isInPlay, needsAnotherAdmin, type Part, partsOf, revisionOf, statusOf, type Week } from './weeks.ts';

const Status = TimesheetState.shape.status;
const hours = { hours: z.number(), billableHours: z.number() };

export const ShownWeek = z.object({
  userId: z.string(),
  week: z.string().describe('Its Monday.'),
  status: Status.describe('That of the part which is least far along.'),
  ...hours,
  draftCount: z.int().describe('Drafts are not submitted, and cannot be confirmed once it is approved.'),
  hasChanged: z.boolean().describe('Whether it was edited after it was submitted.'),
  revision: z.string().describe("For review-timesheet's expectedRevision."),
  parts: z.array(
    z.object({
      projectId: z.string().nullable().describe('Null for a week with no time.'),
      status: Status,
      ...hours,
      note: z.string().describe('For its person and for admins.'),
      decidedBy: z.string().nullable(),
    }),
  ),
  lockedProjectIds: z.array(z.string()),
  approvalSince: z
    .string()
    .nullable()
    .describe('The first week that needs approval; null while that is off.'),
  mayApprove: z.boolean(),
});

type Reader = Pick<Context | Tx, 'db' | 'projects' | 'people'>;

export const seenBy = ({ projects }: Pick<Reader, 'projects'>, parts: readonly Part[]) =>
  parts.filter(({ projectId }) => projectId === '' || projects.includes(projectId));

export const revisionOfAll = (parts: readonly Part[]) =>
  revisionOf(parts.filter(isInPlay).map(({ revision }) => revision));

export const leastFarAlong = (statuses: readonly z.infer<typeof Status>[]) =>
  (['returned', 'open', 'submitted', 'approved'] as const).find((each) => statuses.includes(each)) ?? 'open';

/** As far as it lies in the caller's projects. */
export async function showWeek(
  reader: Reader,
  { actor, role }: Context['caller'],
  week: Week,
): Promise<z.infer<typeof ShownWeek>> {
  const all = await partsOf(reader.db, week);
  const seen = seenBy(reader, all);
  const inPlay = seen.filter(isInPlay);
  const hoursIn = (some: readonly Part[]) => ({
    hours: hoursOf(sum(some, ({ seconds }) => seconds)),
    billableHours: hoursOf(sum(some, ({ billableSeconds }) => billableSeconds)),
  });
  const parts = inPlay.map((part) => ({
    projectId: part.projectId || null,
    status: statusOf(part, all),
    ...hoursIn([part]),
    note: role === 'admin' || actor.id === week.userId ? part.state.note : '',
    decidedBy: part.state.decidedBy,
  }));
  const states = all.map(({ projectId, state: { status } }) => ({ projectId, status }));
  return {
    ...week,
    status: leastFarAlong(parts.map(({ status }) => status)),
    ...hoursIn(inPlay),
    draftCount: sum(seen, ({ draftCount }) => draftCount),
    hasChanged: inPlay.some(
      (part) => statusOf(part, all) === 'submitted' && part.revision !== part.state.revision,
    ),
    revision: revisionOfAll(seen),
    parts,
    lockedProjectIds: (await reader.projects.list()).map(({ id }) => id).filter((id) => locks(states, id)),
    approvalSince: (await approvalOf(reader.db)).since,
    mayApprove: role === 'admin' && !(await needsAnotherAdmin(reader.people, actor.id, week.userId)),
  };
}
