import { batches, defineTool, keyOf } from '@tutti/core';
import { HERE_ALREADY, type IssueRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { instants } from '../../shared/importing/instants.ts';
import { Pace } from '../../shared/importing/pace.ts';
import { Roster } from '../../shared/importing/people.ts';
import { sortIntoProjects, type Target, whyClosed } from '../../shared/importing/projects.ts';
import {
  type Import,
  Imported,
  importing,
  importOf,
  nothingImported,
} from '../../shared/importing/schemas.ts';
import type { Context, Tx } from '../context.ts';
import { completeSprint } from '../figures.ts';
import { ItemWriter } from './items.ts';
import { knownIn, type Origin } from './known.ts';
import { createSprint, planSprints } from './sprints.ts';
import { identitiesOf, newWorklogs, toTime, type WorklogPlan } from './worklogs.ts';

const WORKLOGS_IN_AN_EVENT = 200;

type World = Pick<Context, 'db' | 'projects' | 'people' | 'now'>;

const isStory = ({ level }: IssueRow) => level === 'story' || level === 'issue';
const isTask = ({ level }: IssueRow) => level === 'task' || level === 'issue';

export const importIssues = defineTool({
  name: 'import-issues',
  description: "Add a file's stories, tasks and sprints, but none that it has brought before.",
  ...importing,
  input: importOf<IssueRow>(),
  output: Imported,
  async run(input, ctx: Context) {
    if (input.dryRun) return (await plan(ctx, null, input)).report;
    return ctx.write(async (tx) => {
      const { report, roster, plans } = await plan(tx, tx, input);
      await roster.admit(tx.people);
      const pace = new Pace(ctx, report.added.stories + report.added.tasks);
      for (const each of plans) await carryOut(tx, each, { source: input.format, roster, pace });
      return report;
    });
  },
});

async function plan(world: World, tx: Tx | null, input: Import<IssueRow>) {
  const report = nothingImported();
  const named = input.rows.flatMap(({ assignee, worklogs }) => [assignee, ...worklogs.map(({ who }) => who)]);
  const roster = await Roster.of(world, named);
  const plans = [];
  for (const [project, rows] of await sortIntoProjects(world, tx?.projects ?? null, input, report)) {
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
  world: World,
  { project, rows, workspaceTag }: { project: Target; rows: IssueRow[]; workspaceTag: string },
  roster: Roster,
  report: Imported,
) {
  const known = await knownIn(world, project.id, workspaceTag);
  const { added } = report;
  const fresh: IssueRow[] = [];
  const worklogs: WorklogPlan[] = [];
  for (const issue of rows) {
    const [twin, obstacle] = [known.twinOf(issue), whyClosed(project)];
    const reason = obstacle ?? (twin && `${HERE_ALREADY} ${twin.storyId ?? twin.taskId ?? 'a label'}.`);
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
  report.created += fresh.length;
  added.stories += work.filter(isStory).length;
  added.tasks += cards.length;
  added.comments += cards.reduce((sum, { comments }) => sum + comments.length, 0);
  added.sprints.push(...sprints.plans.map(({ name }) => name));
  added.entries += worklogs.length;
  added.seconds += worklogs.reduce((sum, { worklog }) => sum + worklog.seconds, 0);
  return { project, known, fresh, sprints, worklogs };
}

async function carryOut(
  tx: Tx,
  { project, known, fresh, sprints, worklogs }: Awaited<ReturnType<typeof planProject>>,
  { source, roster, pace }: { source: string; roster: Roster; pace: Pace },
): Promise<void> {
  const projectId = project.id;
  const homes = new Map(
    sprints.existing.map(({ id, name, status }) => [keyOf(name), { id, closed: status === 'closed' }]),
  );
  const made = [];
  for (const wanted of sprints.plans) {
    const sprint = await createSprint(tx, projectId, wanted);
    homes.set(keyOf(sprint.name), { id: sprint.id, closed: wanted.closed });
    made.push({ sprint, wanted });
  }

  const arrived = new Set<string | null>(fresh.map(({ identities }) => identities[0]));
  const children = group(
    fresh.filter(({ parent }) => arrived.has(parent)),
    ({ parent }) => parent,
  );
  const writer = new ItemWriter(tx, { project, source, roster, known, sprints: homes, children });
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
  for await (const batch of pace.over(fresh.filter(isStory), 100)) {
    for (const row of batch) remember(row, { storyId: await writer.writeStory(row) });
  }
  for await (const batch of pace.over(fresh.filter(isTask), 100)) {
    for (const row of batch)
      remember(row, { taskId: await writer.writeTask(row, origins.get(row)?.storyId ?? null) });
  }
  for (const row of fresh.filter(({ blockedBy }) => blockedBy.length > 0)) await writer.writeBlockers(row);
  // These never started here, so they have a velocity but no days to chart.
  for (const { sprint, wanted } of made)
    if (wanted.closed) await completeSprint(tx, sprint, wanted.committedPoints);

  const instantOf = instants();
  for (const batch of batches(worklogs, WORKLOGS_IN_AN_EVENT)) {
    const times = batch.map((each) =>
      toTime(each, {
        origin: known.twinOf(each.issue),
        billable: project.billable,
        start: instantOf(each.worklog.start, each.person.timeZone),
      }),
    );
    tx.publish('scrum:worklogs-imported', { projectId, source, worklogs: times });
  }

  for (const identity of identitiesOf(worklogs, known))
    remembered.set(identity, { storyId: null, taskId: null });
  for (const batch of batches([...remembered])) {
    const rows = batch.map(([identity, origin]) => ({ projectId, identity, source, ...origin }));
    await tx.db.insertInto('scrum_imports').values(rows).execute();
  }
}
