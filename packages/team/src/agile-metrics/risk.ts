import { counted, daysBetween, listed } from '@tutti/core';
import { round } from './statistics.ts';

export type Level = 'low' | 'medium' | 'high';

export interface Reason {
  factor: string;
  severity: Exclude<Level, 'low'>;
  message: string;
}

export interface Situation {
  today: string;
  isActive: boolean;
  startDate: string;
  endDate: string;
  committedPoints: number;
  totalPoints: number;
  completedPoints: number;
  /** Of the recent closed sprints; undefined if there are none. */
  averageVelocity: number | undefined;
  unestimatedStories: number;
  openTasks: readonly { id: string; status: string; movedOn: string }[];
}

const STALLED_AFTER_DAYS = 4;

type Rule = (situation: Situation) => Reason | undefined;

const overdue: Rule = ({ isActive, today, endDate, totalPoints, completedPoints, openTasks }) => {
  if (!isActive || today <= endDate || (completedPoints >= totalPoints && openTasks.length === 0))
    return undefined;
  const message = `It should have ended ${counted(daysBetween(endDate, today), 'day')} ago, and work is left.`;
  return { factor: 'overdue', severity: 'high', message };
};

/** Today counts as still to come. Points land in lumps, so a gap of a quarter is normal. */
const behind: Rule = ({ isActive, today, startDate, endDate, totalPoints, completedPoints }) => {
  if (!isActive || today > endDate || totalPoints === 0) return undefined;
  const elapsed = daysBetween(startDate, today) / (daysBetween(startDate, endDate) + 1);
  const done = completedPoints / totalPoints;
  if (elapsed - done <= 0.25) return undefined;
  const message = `${percent(elapsed)} of the time has gone, and ${percent(done)} of the points are done.`;
  return { factor: 'pace', severity: elapsed - done > 0.45 ? 'high' : 'medium', message };
};

const overcommitted: Rule = ({ totalPoints, completedPoints, averageVelocity }) => {
  if (averageVelocity === undefined) return undefined;
  const proven = Math.max(averageVelocity, completedPoints);
  if (totalPoints <= proven * 1.2) return undefined;
  const message = `It holds ${counted(totalPoints, 'point')}; recent sprints finished ${round(averageVelocity, 1)} on average.`;
  return { factor: 'commitment', severity: totalPoints > proven * 1.5 ? 'high' : 'medium', message };
};

const grown: Rule = ({ committedPoints, totalPoints, completedPoints }) => {
  if (totalPoints <= committedPoints * 1.15 || completedPoints >= totalPoints) return undefined;
  const message = `Its scope grew from ${committedPoints} to ${counted(totalPoints, 'point')} after it began.`;
  return { factor: 'scope', severity: 'medium', message };
};

const blocked: Rule = ({ openTasks }) => {
  const ids = openTasks.filter(({ status }) => status === 'blocked').map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const severity = ids.length > 1 && ids.length >= openTasks.length / 3 ? 'high' : 'medium';
  return { factor: 'blocked', severity, message: `Blocked: ${listed(ids)}.` };
};

const stalled: Rule = ({ today, openTasks }) => {
  const ids = openTasks
    .filter(({ status }) => status === 'in_progress' || status === 'in_review')
    .filter(({ movedOn }) => daysBetween(movedOn, today) > STALLED_AFTER_DAYS)
    .map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const message = `In progress or review for over ${STALLED_AFTER_DAYS} days without moving: ${listed(ids)}.`;
  return { factor: 'stalled', severity: 'medium', message };
};

const unestimated: Rule = ({ unestimatedStories }) => {
  if (unestimatedStories === 0) return undefined;
  const message = `The figures leave out ${counted(unestimatedStories, 'story', 'stories')} with no estimate.`;
  return { factor: 'estimates', severity: 'medium', message };
};

/** The risk is high for one grave reason or three lesser ones, and medium for any. */
export function assessRisk(situation: Situation): { riskLevel: Level; reasons: Reason[] } {
  const found = [overdue, behind, overcommitted, grown, blocked, stalled, unestimated].flatMap(
    (rule) => rule(situation) ?? [],
  );
  const grave = found.filter(({ severity }) => severity === 'high');
  const reasons = [...grave, ...found.filter(({ severity }) => severity !== 'high')];
  if (grave.length > 0 || reasons.length >= 3) return { riskLevel: 'high', reasons };
  return { riskLevel: reasons.length > 0 ? 'medium' : 'low', reasons };
}

const percent = (share: number) => `${Math.round(share * 100)}%`;
