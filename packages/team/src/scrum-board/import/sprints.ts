import { addDays, dayOf, keyOf } from '@tutti/core';
import type { IssueRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import type { Target } from '../../shared/importing/projects.ts';
import { takenBackWithImport } from '../../shared/importing/record.ts';
import type { Context } from '../context.ts';
import { roundPoints } from '../figures.ts';
import { storiesIn } from '../records/stories.ts';
import { tasksIn } from '../records/tasks.ts';
import { IS_OPEN, isFinished } from '../status.ts';

export interface SprintPlan {
  /** The first row that names it. */
  row: number;
  name: string;
  startDate: string;
  endDate: string;
  /** Whether the dates are the file's own. */
  isDated: boolean;
  closed: boolean;
  committedPoints: number;
}

/**
 * The sprints that rows name and the project lacks, in the order that they ran, and those that have ended
 * since an earlier import. `inFile` has the ids of the work that came before. Where the file does not say,
 * a sprint is over if work has moved on from it, or all of its work is finished.
 */
export async function planSprints(
  ctx: Context,
  project: Target,
  rows: readonly IssueRow[],
  inFile: ReadonlySet<string | null>,
) {
  const existing = await sprintsIn(ctx, project.id);
  const stays = rows.flatMap((row) => row.sprints.map((sprint) => ({ row, sprint })));
  const bySprint = group(stays, ({ sprint }) => keyOf(sprint.name));

  const today = dayOf(ctx.now, project.timeZone);
  const told = [...bySprint.values()].flatMap((own): SprintPlan[] => {
    if (!own[0]) return [];
    const given = own[0].sprint;
    const remaining = own.filter(({ row, sprint }) => row.sprints.at(-1) === sprint).map(({ row }) => row);
    const closed = given.closed ?? (remaining.length < own.length || remaining.every(isFinished));
    const resolved = remaining.flatMap((row) => row.resolved?.day ?? []).sort();
    const created = own.flatMap(({ row }) => row.created?.day ?? []).sort();
    const days = resolved.length > 0 ? resolved : created.slice(-1);
    const startDate = given.startDate ?? (closed ? days[0] : undefined) ?? today;
    const endDate = given.endDate ?? (closed ? (days.at(-1) ?? today) : addDays(startDate, 13));
    const points = own.reduce(
      (sum, { row }) => sum + (row.status === 'cancelled' ? 0 : (row.storyPoints ?? 0)),
      0,
    );
    return [
      {
        row: own[0].row.row,
        name: given.name,
        startDate,
        endDate: endDate < startDate ? startDate : endDate,
        isDated: given.startDate !== null,
        closed,
        committedPoints: roundPoints(points),
      },
    ];
  });
  const here = new Map(existing.map((sprint) => [keyOf(sprint.name), sprint]));
  const ended: (SprintPlan & { id: string })[] = [];
  for (const plan of told.filter(({ closed }) => closed)) {
    const { id, status, deleted, isImported } = here.get(keyOf(plan.name)) ?? {};
    // One that was started here is the team's to close.
    if (!id || !isImported || deleted || status !== 'planned') continue;
    if ((await unfinishedIn(ctx, project.id, id)).every((work) => inFile.has(work.id)))
      ended.push({ ...plan, id });
  }

  const plans = told.filter(({ name }) => !here.has(keyOf(name)));
  const byName = new Intl.Collator('en', { numeric: true });
  const firstDay = ({ isDated, startDate }: SprintPlan) => (isDated ? startDate : '');
  plans.sort((a, b) => byName.compare(firstDay(a), firstDay(b)) || byName.compare(a.name, b.name));
  return { existing, plans, ended };
}

function unfinishedIn(ctx: Context, projectId: string, sprintId: string) {
  const stories = storiesIn(ctx, projectId, sprintId).select('id').where(IS_OPEN);
  return stories.unionAll(tasksIn(ctx, projectId, sprintId).select('id').where(IS_OPEN)).execute();
}

/** A project's sprints by each name that a file may have for them. An imported one that someone has deleted stays so. */
async function sprintsIn({ db, history }: Context, projectId: string) {
  const all = await db
    .selectFrom('scrum_sprints')
    .select(['id', 'name', 'status', 'deleted'])
    .where('projectId', '=', projectId)
    .execute();
  const gone = await takenBackWithImport(
    history,
    'scrum:sprint-created',
    all.filter(({ deleted }) => deleted),
  );
  const made = await history.all(['scrum:sprint-created'], { about: all.map(({ id }) => id) });
  const asImported = made.flatMap(({ actor, payload: { sprintId, name } }) => {
    const sprint = all.find(({ id }) => id === sprintId);
    return sprint && actor.via === 'import' && !gone.has(sprintId)
      ? { ...sprint, name, isImported: true }
      : [];
  });
  const imported = new Set(asImported.map(({ id }) => id));
  const live = all.filter(({ deleted }) => !deleted);
  return [...asImported, ...live.map((sprint) => ({ ...sprint, isImported: imported.has(sprint.id) }))];
}
