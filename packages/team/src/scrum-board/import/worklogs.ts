import type { ImportedTime } from '@tutti/events';
import { type IssueRow, referenceToWorklog, type Worklog } from '@tutti/transfer/model';
import type { Member } from '../../shared/importing/people.ts';
import type { Known, Origin } from './known.ts';

export interface WorklogPlan {
  issue: IssueRow;
  worklog: Worklog;
  person: Member;
}

const markOf = (issue: IssueRow, onlyTotal: boolean) =>
  `${onlyTotal ? 'total' : 'worklogs'} of ${issue.identities[0]}`;

/** An issue's time comes as a total or as worklogs, never as both. Later files may bring more worklogs. */
export function newWorklogs(issue: IssueRow, known: Known): Worklog[] {
  if (known.get(markOf(issue, !issue.onlyTotal))) return [];
  return issue.worklogs.filter((worklog) => !known.get(referenceToWorklog(issue, worklog)));
}

/** What must be remembered so that these are never brought again. */
export function identitiesOf(plans: readonly WorklogPlan[], known: Known): string[] {
  const marks = new Set(plans.map(({ issue }) => markOf(issue, issue.onlyTotal)));
  return [...plans.map(({ issue, worklog }) => referenceToWorklog(issue, worklog)), ...marks].filter(
    (identity) => !known.get(identity),
  );
}

export function toTime(
  { issue, worklog, person }: WorklogPlan,
  { origin, billable, start }: { origin: Origin | undefined; billable: boolean; start: Date },
): ImportedTime {
  return {
    identity: referenceToWorklog(issue, worklog),
    userId: person.id,
    taskId: origin?.taskId ?? null,
    // An epic has no task.
    activity: origin?.taskId ? null : issue.title,
    description: worklog.description,
    billable,
    date: worklog.start.day,
    seconds: worklog.seconds,
    workedBy: 'person',
    startedAt: worklog.start.clock === null ? null : start.toISOString(),
  };
}
