import { Check, Minus } from 'lucide-react';
import { type MouseEvent, memo } from 'react';
import { useIsMember } from '../../api/index.ts';
import { formatDay, formatDuration, useToday } from '../../ui/index.ts';
import { isFinished } from '../board/work/marks.tsx';
import { AssigneeMenu, StatusMenu, TaskPriorityMenu } from '../board/work/quick-edits.tsx';
import { TaskChips } from '../board/work/task-chips.tsx';
import type { TaskCard } from '../board/work/types.ts';
import { useOpenPanel } from '../board/work/view.ts';
import classes from './list.module.css';

export const ROW_PITCH = 36;

interface TaskRowProps {
  task: TaskCard;
  top: number;
  isPicked: boolean;
  isOpen: boolean;
  onFocus: (id: string) => void;
  onPick: (id: string, isRange: boolean) => void;
}

export const TaskRow = memo(function TaskRow({ task, top, isPicked, isOpen, onFocus, onPick }: TaskRowProps) {
  const { id, dueDate, estimateMinutes } = task;
  const [openPanel, isMember, today] = [useOpenPanel(), useIsMember(), useToday()];
  const onClick = ({ shiftKey, metaKey, ctrlKey }: MouseEvent) =>
    isMember && (shiftKey || metaKey || ctrlKey) ? onPick(id, shiftKey) : openPanel({ task: id });
  return (
    <li
      className={`${classes.line} ${classes.task}`}
      style={{ top }}
      data-work={id}
      data-picked={isPicked || undefined}
      data-open={isOpen || undefined}
      data-finished={isFinished(task) || undefined}
      onFocus={() => onFocus(id)}
    >
      <PickBox label={`Select ${id}`} checked={isPicked} onPick={(isRange) => onPick(id, isRange)} />
      <span className={classes.priority}>
        <TaskPriorityMenu task={task} />
      </span>
      <span className={classes.id}>{task.key ?? id}</span>
      <span className={classes.status}>
        <StatusMenu task={task} />
      </span>
      <button
        type="button"
        className={classes.title}
        aria-label={`${id} ${task.title}`}
        data-handle={id}
        onClick={onClick}
      >
        <bdi>{task.title}</bdi>
        {task.storyTitle && <span> › {task.storyTitle}</span>}
      </button>
      <span className={classes.chips}>
        {task.agent && <span>@{task.agent}</span>}
        <TaskChips task={{ ...task, dueDate: null }} />
      </span>
      <span
        className={classes.due}
        data-late={(dueDate !== null && dueDate < today && !isFinished(task)) || undefined}
      >
        {dueDate && formatDay(dueDate)}
      </span>
      <span className={classes.estimate}>{estimateMinutes !== null && formatDuration(estimateMinutes)}</span>
      <span className={classes.assignee}>
        <AssigneeMenu task={task} />
      </span>
    </li>
  );
});

interface PickBoxProps {
  label: string;
  checked: boolean;
  partly?: boolean;
  onPick: (isRange: boolean) => void;
}

/** A button, since the page's keys are ignored while an input has the focus. A viewer has nothing to select for. */
export function PickBox({ label, checked, partly, onPick }: PickBoxProps) {
  if (!useIsMember()) return null;
  return (
    <button
      type="button"
      role="checkbox"
      className={classes.box}
      aria-label={label}
      aria-checked={partly ? 'mixed' : checked}
      onClick={({ shiftKey }) => onPick(shiftKey)}
    >
      <span>{partly ? <Minus size={11} /> : checked && <Check size={11} />}</span>
    </button>
  );
}
