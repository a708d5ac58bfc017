import { addDays, dayOf, keyOf } from '@tutti/core';
import type { IssueRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import type { Target } from '../../shared/importing/projects.ts';
import { takenBackWithImport } from '../../shared/importing/record.ts';
import type { Context } from '../context.ts';
import { roundPoints } from '../figures.ts';
import { isFinished } from '../status.ts';

export interface SprintPlan {
  name: string;
  startDate: string;
  endDate: string;
  /** Whether the dates are the file's own. */
  isDated: boolean;
  closed: boolean;
  committedPoints: number;
}

/**
 * The sprints that rows name and the project lacks, in the order that they ran. Where the file does
 * not say, a sprint is over if work has moved on from it, or all of its work is finished.
 */
export async function planSprints(ctx: Context, project: Target, rows: readonly IssueRow[], now: Date) {
  const existing = await sprintsIn(ctx, project.id);
  const stays = rows.flatMap((row) => row.sprints.map((sprint) => ({ row, sprint })));
  const bySprint = group(stays, ({ sprint }) => keyOf(sprint.name));
  for (const { name } of existing) bySprint.delete(keyOf(name));

  const today = dayOf(now, project.timeZone);
  const plans = [...bySprint.values()].flatMap((own): SprintPlan[] => {
    const given = own[0]?.sprint;
    if (!given) return [];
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
        name: given.name,
        startDate,
        endDate: endDate < startDate ? startDate : endDate,
        isDated: given.startDate !== null,
        closed,
        committedPoints: roundPoints(points),
      },
    ];
  });
  const byName = new Intl.Collator('en', { numeric: true });
  const firstDay = ({ isDated, startDate }: SprintPlan) => (isDated ? startDate : '');
  plans.sort((a, b) => byName.compare(firstDay(a), firstDay(b)) || byName.compare(a.name, b.name));
  return { existing, plans };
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
    return sprint && actor.via === 'import' && !gone.has(sprintId) ? { ...sprint, name } : [];
  });
  return [...asImported, ...all.filter(({ deleted }) => !deleted)];
}
