import { batches, defineTool, keyOf } from '@tutti/core';
import { HERE_ALREADY, type IssueRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { instants } from '../../shared/importing/instants.ts';
import { Roster } from '../../shared/importing/people.ts';
import {
  type Reserve,
  settleProject,
  sortIntoProjects,
  type Target,
  whyClosed,
} from '../../shared/importing/projects.ts';
import {
  type Import,
  Imported,
  importing,
  importOf,
  nothingImported,
} from '../../shared/importing/schemas.ts';
import type { Context, Tx } from '../context.ts';
import { epicsIn } from './epics.ts';
import { ItemSteps } from './items.ts';
import { knownIn, type Origin } from './known.ts';
import { planSprints } from './sprints.ts';
import { issueSteps, type Step } from './steps.ts';
import { identitiesOf, newWorklogs, toTime, type WorklogPlan } from './worklogs.ts';

const WORKLOGS_IN_AN_EVENT = 50;
const ORIGINS_IN_A_STEP = 50;

const isStory = ({ level }: IssueRow) => level === 'story' || level === 'issue';
const isTask = ({ level }: IssueRow) => level === 'task' || level === 'issue';

export const importIssues = defineTool({
  name: 'import-issues',
  description: "Add a file's epics, stories, tasks and sprints, but none that it has brought before.",
  ...importing,
  input: importOf<IssueRow>(),
  output: Imported,
  async run(input, ctx: Context) {
    if (input.dryRun) return (await plan(ctx, null, input)).report;
    const staging = await issueSteps.open(ctx);
    const { report, roster, plans } = await plan(ctx, staging.reserve, input);
    const staged: ((tx: Tx) => Promise<void>)[] = [];
    for (const each of plans) {
      const steps = await stepsOf(ctx, each, { source: input.format, roster, reserve: staging.reserve });
      staged.push(await staging.stage(steps, each.project.id));
    }

    return ctx.write(async (tx) => {
      for (const { project, worklogs } of plans)
        await settleProject(
          tx.projects,
          project,
          worklogs.map(({ worklog }) => worklog.start.day),
        );
      await roster.admit(tx.people);
      for (const makeDue of staged) await makeDue(tx);
      return report;
    });
  },
});

async function plan(world: Context, reserve: Reserve, input: Import<IssueRow>) {
  const report = nothingImported();
  const named = input.rows.flatMap(({ assignee, worklogs }) => [assignee, ...worklogs.map(({ who }) => who)]);
  const roster = await Roster.of(world, named);
  const plans = [];
  for (const [project, rows] of await sortIntoProjects(world, reserve, input, report)) {
    plans.push(await planProject(world, { project, rows, workspaceTag: input.workspaceTag }, roster, report));
  }
  roster.describeIn(report);
  if (plans.some(({ sprints }) => sprints.plans.some(({ isDated }) => !isDated))) {
    report.warnings.push(
      "The file has no sprint dates. A finished sprint spans its issues' dates; an open one is planned from today, and waits for you to start it.",
    );
  }
  return { report, roster, plans };
}

async function planProject(
  world: Context,
  { project, rows, workspaceTag }: { project: Target; rows: IssueRow[]; workspaceTag: string },
  roster: Roster,
  report: Imported,
) {
  const known = await knownIn(world, project.id, workspaceTag);
  const epics = await epicsIn(world, project.id);
  const { added } = report;
  const fresh: IssueRow[] = [];
  const worklogs: WorklogPlan[] = [];
  for (const issue of rows) {
    const [twin, obstacle] = [known.twinOf(issue), whyClosed(project)];
    // Before there were epics, an import made a label of each.
    const became = twin && (twin.storyId ?? twin.taskId ?? epics.idOf(issue) ?? 'a label');
    const reason = obstacle ?? (became && `${HERE_ALREADY} ${became}.`);
    if (reason) report.skipped.push({ row: issue.row, reason });
    else fresh.push(issue);
    if (obstacle) continue;

    for (const worklog of newWorklogs(issue, known)) {
      const lock = whyClosed(project, worklog.start.day);
      if (lock) report.skipped.push({ row: issue.row, reason: `A worklog is left out. ${lock}` });
      else worklogs.push({ issue, worklog, person: roster.need(worklog.who, project) });
    }
  }

  const work = fresh.filter(({ level }) => level !== 'epic');
  const cards = work.filter(isTask);
  for (const { assignee } of cards) roster.need(assignee, project);
  const sprints = await planSprints(world, project, work, world.now);
  const newEpics = epics.add(fresh);
  added.epics += newEpics.length;
  report.created += fresh.length;
  added.stories += work.filter(isStory).length;
  added.tasks += cards.length;
  added.comments += cards.reduce((sum, { comments }) => sum + comments.length, 0);
  added.sprints.push(...sprints.plans.map(({ name }) => name));
  added.entries += worklogs.length;
  added.seconds += worklogs.reduce((sum, { worklog }) => sum + worklog.seconds, 0);
  return { project, known, fresh, epics, newEpics, sprints, worklogs };
}

async function stepsOf(
  { inSlices }: Context,
  { project, known, fresh, epics, newEpics, sprints, worklogs }: Awaited<ReturnType<typeof planProject>>,
  { source, roster, reserve }: { source: string; roster: Roster; reserve: NonNullable<Reserve> },
): Promise<Step[]> {
  /** Gives the next of `count` reserved ids each time that it is called. */
  const idsFor = async (kind: string, count: number) => {
    let number = count > 0 ? (await reserve(kind, count)).number - count : 0;
    return () => ({ id: `${kind}-${++number}`, number });
  };
  const [stories, tasks] = [fresh.filter(isStory), fresh.filter(isTask)];
  const nextSprint = await idsFor('SPRINT', sprints.plans.length);
  const nextStory = await idsFor('STORY', stories.length);
  const nextTask = await idsFor('TASK', tasks.length);

  const steps: Step[] = [];
  const nextEpic = await idsFor('EPIC', newEpics.length);
  for (const epic of newEpics) steps.push({ kind: 'epic', epic: Object.assign(epic, nextEpic()) });

  const closings: Step[] = [];
  const homes = new Map(
    sprints.existing.map(({ id, name, status }) => [keyOf(name), { id, closed: status === 'closed' }]),
  );
  for (const { name, startDate, endDate, closed, committedPoints } of sprints.plans) {
    const sprint = { ...nextSprint(), name, startDate, endDate };
    homes.set(keyOf(name), { id: sprint.id, closed });
    steps.push({ kind: 'sprint', sprint });
    if (closed) closings.push({ kind: 'closing', sprintId: sprint.id, committedPoints });
  }

  const arrived = new Set<string | null>(fresh.map(({ identities }) => identities[0]));
  const children = group(
    fresh.filter(({ parent }) => arrived.has(parent)),
    ({ parent }) => parent,
  );
  const items = new ItemSteps({ project, source, roster, known, epics, sprints: homes, children });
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
  for (const row of fresh) remember(row, {});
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
  for (const row of fresh) steps.push(...items.blockers(row));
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

  for (const identity of identitiesOf(worklogs, known))
    remembered.set(identity, { storyId: null, taskId: null });
  for (const batch of batches([...remembered], ORIGINS_IN_A_STEP))
    steps.push({
      kind: 'origins',
      origins: batch.map(([identity, origin]) => ({ identity, source, ...origin })),
    });
  return steps;
}
