import { memo, use } from 'react';
import { AgentAvatar, formatDuration } from '../../ui/index.ts';
import { CardRuns } from '../agents/card-runs.ts';
import { StateLine } from '../agents/state.tsx';
import classes from './board.module.css';
import { Handle } from './drag/handle.tsx';
import { isFinished, PRIORITY_NAMES, PriorityIcon } from './work/marks.tsx';
import { AssigneeMenu } from './work/quick-edits.tsx';
import { TaskChips } from './work/task-chips.tsx';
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
  const run = use(CardRuns)?.find(({ taskId, during }) => taskId === task.id && during === task.status);
  const agent = run?.agent ?? (task.agent && `@${task.agent}`);
  const hasChips =
    task.labels.length + task.waitingOn.length > 0 || task.dueDate !== null || !!task.pullRequest;
  return (
    <div
      className={classes.card}
      data-finished={isFinished(task) || undefined}
      data-floating={lifted || undefined}
      data-crowded={(run && hasChips) || undefined}
    >
      <div className={classes.cardLine}>
        <span className={classes.lead}>
          {task.priority !== 'medium' && (
            <span
              role="img"
              aria-label={`${PRIORITY_NAMES[task.priority]} priority`}
              className={classes.mark}
            >
              <PriorityIcon priority={task.priority} />
            </span>
          )}
          <span className={classes.origin}>
            {task.key ?? task.id}
            {showStory && !agent && task.storyTitle && ` › ${task.storyTitle}`}
          </span>
        </span>
        {agent && (
          <span className={classes.agent} title={agent}>
            <AgentAvatar name={agent} size={16} />
            <span>{agent}</span>
          </span>
        )}
        <AssigneeMenu task={task} disabled={readOnly} />
      </div>
      <Handle card={task}>
        <span className={classes.cardTitle} dir="auto">
          {task.title}
        </span>
      </Handle>
      {run && <StateLine state={run.state} line={run.line} />}
      {(!run || hasChips) && (
        <div className={classes.cardLine}>
          <TaskChips task={task} />
          {task.estimateMinutes !== null && (
            <span className={classes.estimate}>{formatDuration(task.estimateMinutes)}</span>
          )}
        </div>
      )}
    </div>
  );
});
