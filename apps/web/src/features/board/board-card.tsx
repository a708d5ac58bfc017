import { memo } from 'react';
import { formatDuration } from '../../ui/index.ts';
import classes from './board.module.css';
import { Handle } from './drag/handle.tsx';
import { isFinished, TaskChips } from './work/marks.tsx';
import { AssigneeMenu } from './work/quick-edits.tsx';
import type { TaskCard } from './work/types.ts';

/** With its gap. board.module.css fills it. */
export const CARD_PITCH = 104;

interface BoardCardProps {
  task: TaskCard;
  showStory: boolean;
  readOnly?: boolean;
  lifted?: boolean;
}

export const BoardCard = memo(function BoardCard({ task, showStory, readOnly, lifted }: BoardCardProps) {
  return (
    <div
      className={classes.card}
      data-finished={isFinished(task) || undefined}
      data-floating={lifted || undefined}
    >
      <div className={classes.cardLine}>
        <span className={classes.origin}>
          {task.key ?? task.id}
          {showStory && task.storyTitle && ` › ${task.storyTitle}`}
        </span>
        <AssigneeMenu task={task} disabled={readOnly} />
      </div>
      <Handle card={task}>
        <span className={classes.cardTitle} dir="auto">
          {task.title}
        </span>
      </Handle>
      <div className={classes.cardLine}>
        <TaskChips task={task} />
        {task.estimateMinutes !== null && (
          <span className={classes.estimate}>{formatDuration(task.estimateMinutes)}</span>
        )}
      </div>
    </div>
  );
});
