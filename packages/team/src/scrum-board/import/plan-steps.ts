import { batches } from '@tutti/core';
import type { IssueRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { instants } from '../../shared/importing/instants.ts';
import type { Reserve } from '../../shared/importing/projects.ts';
import type { Context } from '../context.ts';
import { ItemSteps } from './items.ts';
import type { Origin } from './known.ts';
import { idsFor, isStory, isTask, type ProjectPlan } from './plan.ts';
import type { Step } from './steps.ts';
import { toTime } from './worklogs.ts';

const WORKLOGS_IN_AN_EVENT = 50;
const ORIGINS_IN_A_STEP = 50;

/** The steps that carry a project's plan out, each after those that it rests on. */
export async function stepsOf({ inSlices }: Context, plan: ProjectPlan, reserve: Reserve): Promise<Step[]> {
  const { project, source, known, fresh, returning, worklogs } = plan;
  const [stories, tasks] = [fresh.filter(isStory), fresh.filter(isTask)];
  const nextStory = await idsFor(reserve, 'STORY', stories.length);
  const nextTask = await idsFor(reserve, 'TASK', tasks.length);

  const steps = plan.newEpics.map((epic): Step => ({ kind: 'epic', epic }));
  const closings: Step[] = [];
  for (const { id, number, name, startDate, endDate, closed, committedPoints } of plan.newSprints) {
    steps.push({ kind: 'sprint', sprint: { id, number, name, startDate, endDate } });
    if (closed) closings.push({ kind: 'closing', sprintId: id, committedPoints });
  }
  for (const { id, startDate, endDate, committedPoints } of plan.ended)
    closings.push({ kind: 'closing', sprintId: id, committedPoints, dates: { startDate, endDate } });

  const arrived = new Set<string | null>(fresh.map(({ identities }) => identities[0]));
  const children = group(
    fresh.filter(({ parent }) => arrived.has(parent)),
    ({ parent }) => parent,
  );
  const items = new ItemSteps({ ...plan, children });
  const origins = new Map<IssueRow, Origin>();
  const remembered = new Map<string, Origin>();
  const remember = (row: IssueRow, made: Partial<Origin>) => {
    const origin = { storyId: null, taskId: null, ...origins.get(row), ...made };
    origins.set(row, origin);
    for (const identity of row.identities.filter((name) => remembered.has(name) || !known.get(name))) {
      known.note(identity, origin);
      remembered.set(identity, origin);
    }
  };
  for await (const slice of inSlices(fresh)) for (const row of slice) remember(row, {});
  for await (const slice of inSlices(returning)) for (const { row, twin } of slice) remember(row, twin);
  // The stories first, since a task may stand above its story in the file.
  for await (const slice of inSlices(stories)) {
    for (const row of slice) {
      const id = nextStory();
      steps.push(items.story(row, id));
      remember(row, { storyId: id.id });
    }
  }
  for await (const slice of inSlices(tasks)) {
    for (const row of slice) {
      const id = nextTask();
      steps.push(items.task(row, id, origins.get(row)?.storyId ?? null));
      remember(row, { taskId: id.id });
    }
  }
  for await (const slice of inSlices(fresh)) for (const row of slice) steps.push(...items.blockers(row));
  for (const { id, from, to } of plan.edits) steps.push({ kind: 'change', id, from, to });
  for (const { taskId, added, removed } of plan.relinkings)
    steps.push({
      kind: 'blockers',
      taskId,
      blockedBy: added.flatMap((name) => known.get(name)?.taskId ?? []),
      removed,
    });
  for (const { taskId, comments } of plan.comments)
    steps.push({ kind: 'comments', taskId, comments: items.comments(comments) });
  steps.push(...closings);

  const instantOf = instants();
  for await (const slice of inSlices(worklogs)) {
    const times = slice.map((each) =>
      toTime(each, {
        origin: known.twinOf(each.issue),
        billable: project.billable,
        start: instantOf(each.worklog.start, each.person.timeZone),
      }),
    );
    for (const batch of batches(times, WORKLOGS_IN_AN_EVENT))
      steps.push({ kind: 'worklogs', source, worklogs: batch });
  }

  for (const batch of batches([...remembered], ORIGINS_IN_A_STEP))
    steps.push({
      kind: 'origins',
      origins: batch.map(([identity, origin]) => ({ identity, source, ...origin })),
    });
  return steps;
}
