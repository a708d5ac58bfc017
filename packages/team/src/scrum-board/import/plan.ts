import { keyOf } from '@tutti/core';
import { formatDuration } from '@tutti/events/format';
import { HERE_ALREADY, type IssueRow } from '@tutti/transfer/model';
import { sum } from 'd3-array';
import { instants } from '../../shared/importing/instants.ts';
import { storedKeyOf } from '../../shared/importing/keys.ts';
import { Roster } from '../../shared/importing/people.ts';
import {
  homesFor,
  type Reserve,
  sortIntoProjects,
  type Target,
  whyClosed,
} from '../../shared/importing/projects.ts';
import { type Import, type Imported, nothingImported } from '../../shared/importing/schemas.ts';
import type { Context } from '../context.ts';
import { planRelinking } from './blockers.ts';
import { merge } from './changes.ts';
import { epicsIn } from './epics.ts';
import { homesOf, keylessNames, knownIn } from './known.ts';
import { newComments, type Returning, wishesOf } from './returning.ts';
import { planSprints } from './sprints.ts';
import { type WorklogPlan, worklogsIn } from './worklogs.ts';

export const isStory = ({ level }: IssueRow) => level === 'story' || level === 'issue';
export const isTask = ({ level }: IssueRow) => level === 'task' || level === 'issue';

export type ProjectPlan = Awaited<ReturnType<typeof planProject>>;

interface File {
  input: Import<IssueRow>;
  keyless: ReadonlyMap<IssueRow, string[]>;
  roster: Roster;
  report: Imported;
  reserve: Reserve;
}

export async function plan(ctx: Context, reserve: Reserve, input: Import<IssueRow>) {
  const report = nothingImported();
  const named = input.rows.flatMap(({ assignee, worklogs }) => [assignee, ...worklogs.map(({ who }) => who)]);
  const roster = await Roster.of(ctx, named, input.people);
  const keyless = await keylessNames(ctx, input.rows);
  const homes = await homesOf(
    ctx,
    keyless,
    input.projectName === undefined ? await homesFor(ctx, input) : [],
  );
  const plans = [];
  for (const [project, rows] of await sortIntoProjects(ctx, reserve, input, report, (row) => homes.get(row)))
    plans.push(await planProject(ctx, project, rows, { input, keyless, roster, report, reserve }));

  roster.describeIn(report);
  if (plans.some(({ newSprints }) => newSprints.some(({ isDated }) => !isDated))) {
    report.warnings.push(
      "The file has no sprint dates. A finished sprint spans its issues' dates; an open one is planned from today, and waits for you to start it.",
    );
  }
  const [alike] = input.rows.flatMap(({ key }) => {
    const stored = storedKeyOf(key, input.format);
    return stored && stored !== key?.toUpperCase() ? `${key} is known here as ${stored}` : [];
  });
  if (alike) report.warnings.push(`The file's keys read like Tutti's own ids, so ${alike}.`);
  return { report, roster, plans };
}

/** Gives the next of `count` reserved ids each time that it is called. A dry run's are made up. */
export async function idsFor(reserve: Reserve, kind: string, count: number) {
  let number = count > 0 && reserve ? (await reserve(kind, count)).number - count : -count - 1;
  return () => ({ id: `${kind}-${++number}`, number });
}

async function planProject(ctx: Context, project: Target, rows: IssueRow[], file: File) {
  const { input, keyless, roster, report, reserve } = file;
  const known = await knownIn(ctx, project.id, { workspaceTag: input.workspaceTag, keyless });
  const epics = await epicsIn(ctx, project.id);
  const obstacle = whyClosed(project);
  const fresh: IssueRow[] = [];
  const returning: Returning[] = [];
  for await (const slice of ctx.inSlices(rows)) {
    for (const row of slice) {
      const twin = row.level === 'epic' && epics.wasTakenBack(row) ? undefined : known.twinOf(row);
      if (obstacle) report.skipped.push({ row: row.row, reason: obstacle });
      else if (twin) returning.push({ row, twin });
      else fresh.push(row);
    }
  }

  const work = fresh.filter(({ level }) => level !== 'epic');
  const { existing, plans, ended } = await planSprints(
    ctx,
    project,
    [...work, ...returning.map(({ row }) => row)],
    new Set(returning.flatMap(({ twin }) => [twin.storyId, twin.taskId])),
  );
  const nextSprint = await idsFor(reserve, 'SPRINT', plans.length);
  const newSprints = plans.map((sprint) => ({ ...sprint, ...nextSprint() }));
  const sprints = new Map([
    ...existing.map(
      ({ id, name, status, deleted }) =>
        [keyOf(name), { id, closed: status === 'closed' || deleted === 1 }] as const,
    ),
    ...newSprints.map(({ id, name, closed }) => [keyOf(name), { id, closed }] as const),
  ]);
  const addedEpics = epics.add(fresh);
  const nextEpic = await idsFor(reserve, 'EPIC', addedEpics.length);
  const newEpics = addedEpics.map((epic) => Object.assign(epic, nextEpic()));
  const setting = { project, source: input.format, roster, known, epics, sprints };

  const changes = await merge(
    ctx,
    project.id,
    returning.flatMap((each) => wishesOf(each, setting, input.lacks)),
  );
  const instantOf = instants();
  const comments = await newComments(
    ctx,
    returning,
    ({ at }) => at && instantOf(at, project.timeZone).toISOString(),
  );
  const worklogs = await planWorklogs(ctx, project, [...fresh.map((row) => ({ row })), ...returning], file);

  const { relinkings, clashes: circles } = await planRelinking(ctx, project.id, {
    returning,
    fresh: new Map(
      work.filter(isTask).flatMap((row) => row.identities.map((name) => [name, row.blockedBy] as const)),
    ),
    known,
    lacks: input.lacks,
  });
  report.clashes.push(...circles);
  for (const { name } of ended) report.warnings.push(`${name} is over in the file, and is closed.`);

  const edits = changes.filter(({ to }) => Object.keys(to).length > 0);
  const updated = new Set([
    ...[...edits, ...relinkings, ...ended].map(({ row }) => row),
    ...comments.map(({ row }) => row.row),
  ]);
  const reassigned = new Set(edits.filter(({ to }) => to.assignee).map(({ row }) => row));
  for (const { row, twin } of returning) {
    // Before there were epics, an import made a label of each.
    const became = twin.storyId ?? twin.taskId ?? epics.idOf(row) ?? 'a label';
    if (!updated.has(row.row)) report.skipped.push({ row: row.row, reason: `${HERE_ALREADY} ${became}.` });
    if (reassigned.has(row.row)) roster.need(row.assignee, project);
    if (row.storyPoints && twin.taskId && !twin.storyId)
      report.clashes.push({
        row: row.row,
        reason: `It is here as the task ${twin.taskId}, which takes no points.`,
      });
  }
  for (const { row, clashes } of changes) report.clashes.push(...clashes.map((reason) => ({ row, reason })));

  const cards = work.filter(isTask);
  for (const { assignee } of cards) roster.need(assignee, project);
  const { added } = report;
  report.created += fresh.length;
  report.updated += updated.size;
  added.epics += newEpics.length;
  added.stories += work.filter(isStory).length;
  added.tasks += cards.length;
  added.comments += sum([...cards, ...comments], (each) => each.comments.length);
  added.sprints.push(...newSprints.map(({ name }) => name));
  added.entries += worklogs.length;
  added.seconds += sum(worklogs, ({ worklog }) => worklog.seconds);
  return { ...setting, fresh, returning, newEpics, newSprints, ended, edits, relinkings, comments, worklogs };
}

async function planWorklogs(
  ctx: Context,
  project: Target,
  rows: readonly (Pick<Returning, 'row'> & Partial<Returning>)[],
  { roster, report }: File,
): Promise<WorklogPlan[]> {
  const timed = rows.filter(({ row }) => row.worklogs.length > 0);
  if (timed.length === 0) return [];
  const newTimeOf = await worklogsIn(ctx, project.id);
  const plans: WorklogPlan[] = [];
  for (const { row: issue, twin } of timed) {
    const { worklogs, lost } = newTimeOf(issue, twin);
    const { row } = issue;
    if (lost > 0)
      report.clashes.push({
        row,
        reason: `Its time spent is ${formatDuration(lost / 60)} less than was imported. No time is taken away.`,
      });
    for (const worklog of worklogs) {
      const lock = whyClosed(project, worklog.start.day);
      if (lock) report.skipped.push({ row, reason: `A worklog is left out. ${lock}` });
      else plans.push({ issue, worklog, person: roster.need(worklog.who, project) });
    }
  }
  return plans;
}
