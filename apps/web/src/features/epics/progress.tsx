import { Progress } from '@mantine/core';
import { formatCount, formatNumber } from '../../ui/index.ts';
import type { EpicDetails } from '../board/work/types.ts';
import classes from './epics.module.css';

type Figures = {
  [Field in
    | 'percentDone'
    | 'storiesToSplit'
    | 'taskCount'
    | 'doneTaskCount'
    | 'totalPoints'
    | 'completedPoints']?: EpicDetails[Field] | undefined;
};

export function EpicProgress({ title, percentDone = 0 }: Figures & { title: string }) {
  return (
    <span className={classes.progress}>
      <Progress size={5} value={percentDone} aria-label={`Progress of ${title}`} />
      {percentDone}%
    </span>
  );
}

/** "3 of 8 tasks · 5 of 13 points" */
export function countsOf({
  taskCount = 0,
  doneTaskCount = 0,
  storiesToSplit = 0,
  totalPoints = 0,
  completedPoints = 0,
}: Figures): string {
  const parts = [
    taskCount > 0 && `${formatNumber(doneTaskCount)} of ${formatCount(taskCount, 'task')}`,
    storiesToSplit > 0 && `${formatCount(storiesToSplit, 'story', 'stories')} to split`,
    totalPoints > 0 && `${formatNumber(completedPoints)} of ${formatCount(totalPoints, 'point')}`,
  ];
  return parts.filter(Boolean).join(' · ') || 'No tasks yet';
}
