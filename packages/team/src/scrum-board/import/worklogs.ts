import type { ImportedTime } from '@tutti/events';
import { type IssueRow, referenceToWorklog, type Worklog } from '@tutti/transfer/model';
import { group, sum } from 'd3-array';
import type { Member } from '../../shared/importing/people.ts';
import type { Context } from '../context.ts';
import type { Origin } from './known.ts';

export interface WorklogPlan {
  issue: IssueRow;
  worklog: Worklog;
  person: Member;
}

const TOTAL = /^worklog (.*) total(-\d+)?$/;
/** Tools round a total to hundredths of an hour. */
const SLACK_SECONDS = 30;

/** The time that earlier files brought with a project's issues, as they told it. */
export async function worklogsIn({ history }: Context, projectId: string) {
  const [told, logged] = [
    await history.all(['scrum:worklogs-imported'], { projectId }),
    await history.all(['time:entries-imported'], { projectId }),
  ];
  const takenBack = await history.takenBackAmong(logged.map(({ seq }) => seq));
  const gone = new Set(logged.filter(({ seq }) => takenBack.has(seq)).map(({ causeId }) => causeId));
  const standing = told.filter(({ id }) => !gone.has(id)).flatMap(({ payload }) => payload.worklogs);
  const once = [...new Map(standing.map((worklog) => [worklog.identity, worklog])).values()];
  const byIssue = group(once, ({ identity }) => identity.slice('worklog '.length, identity.lastIndexOf(' ')));
  const byTask = group(once, ({ taskId }) => taskId);

  /**
   * The worklogs that are new. Where a total is on either side they cannot be told apart, and only
   * the difference is. `lost` are the seconds by which the file has less than came before.
   */
  return (issue: IssueRow, twin: Origin | undefined): { worklogs: Worklog[]; lost: number } => {
    const earlier =
      byIssue.get(issue.identities[0]) ?? (twin?.taskId ? byTask.get(twin.taskId) : undefined) ?? [];
    const last = issue.worklogs.toSorted((a, b) => a.start.day.localeCompare(b.start.day)).at(-1);
    if (!last || earlier.length === 0) return { worklogs: issue.worklogs, lost: 0 };
    if (!issue.onlyTotal && !earlier.some(({ identity }) => TOTAL.test(identity))) {
      const isNew = ({ identity }: Worklog) =>
        !earlier.some((known) => known.identity.endsWith(` ${identity}`));
      return { worklogs: issue.worklogs.filter(isNew), lost: 0 };
    }

    const total = sum(issue.worklogs, ({ seconds }) => seconds);
    const seconds = total - sum(earlier, (worklog) => worklog.seconds);
    if (seconds <= SLACK_SECONDS) return { worklogs: [], lost: seconds < -SLACK_SECONDS ? -seconds : 0 };
    const description = 'Time spent since the last import';
    const start = { ...last.start, clock: null };
    return {
      worklogs: [{ who: last.who, start, identity: `total-${total}`, seconds, description }],
      lost: 0,
    };
  };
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
