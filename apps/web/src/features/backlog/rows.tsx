import { Menu } from '@mantine/core';
import { ArrowDownToLine, ArrowRight, ArrowUpToLine, Ellipsis, ListChecks, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useProject } from '../../api/index.ts';
import { formatDuration } from '../../ui/index.ts';
import { Handle } from '../board/drag/handle.tsx';
import { isFinished, STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import {
  AssigneeMenu,
  PointsMenu,
  PriorityMenu,
  StatusMenu,
  TaskPriorityMenu,
} from '../board/work/quick-edits.tsx';
import { QuickMenu } from '../board/work/quick-menu.tsx';
import { openSprints, useSprints } from '../board/work/reads.ts';
import { TaskChips } from '../board/work/task-chips.tsx';
import type { StoryCard, TaskCard } from '../board/work/types.ts';
import { useDeleteStory, useDeleteTask, useMoveStory, useMoveTask } from '../board/work/writes.ts';
import classes from './backlog.module.css';

export const ROW_PITCH = 36;

export const StoryRow = memo(function StoryRow({ story }: { story: StoryCard }) {
  const mark = (
    <span className={classes.mark} title={STATUS_NAMES[story.status]}>
      <StatusIcon status={story.status} />
    </span>
  );
  return (
    <Row card={story} mark={mark} menu={<StoryMoves story={story} />}>
      {story.taskCount > 0 && (
        <span className={classes.detail} title="Tasks done">
          <ListChecks size={13} />
          {story.doneTaskCount}/{story.taskCount}
        </span>
      )}
      <PriorityMenu story={story} />
      <PointsMenu story={story} />
    </Row>
  );
});

export const TaskRow = memo(function TaskRow({ task }: { task: TaskCard }) {
  return (
    <Row card={task} mark={<StatusMenu task={task} />} menu={<TaskMoves task={task} />}>
      <span className={classes.detail}>
        <TaskChips task={task} />
        {task.estimateMinutes !== null && formatDuration(task.estimateMinutes)}
      </span>
      <TaskPriorityMenu task={task} />
      <AssigneeMenu task={task} />
    </Row>
  );
});

interface RowProps {
  card: StoryCard | TaskCard;
  mark: ReactNode;
  menu: ReactNode;
  children: ReactNode;
}

function Row({ card, mark, menu, children }: RowProps) {
  return (
    <div className={classes.row} data-finished={isFinished(card) || undefined}>
      {mark}
      <span className={classes.id}>{card.key ?? card.id}</span>
      <Handle card={card}>
        <span className={classes.title}>
          <bdi>{card.title}</bdi>
          {'storyTitle' in card && card.storyTitle && (
            <span className={classes.story}> › {card.storyTitle}</span>
          )}
        </span>
      </Handle>
      {children}
      <QuickMenu label={`Move or delete ${card.id}`} face={<Ellipsis size={15} />}>
        {menu}
      </QuickMenu>
    </div>
  );
}

function StoryMoves({ story }: { story: StoryCard }) {
  const storyId = story.id;
  const move = useMoveStory([story]);
  const remove = useDeleteStory();
  return (
    <Moves
      from={story.sprintId}
      onMove={(to) => move.mutate({ storyId, ...to })}
      onDelete={() => remove.mutate({ storyId })}
    />
  );
}

function TaskMoves({ task }: { task: TaskCard }) {
  const taskId = task.id;
  const move = useMoveTask([task]);
  const remove = useDeleteTask();
  return (
    <Moves
      from={task.sprintId}
      onMove={(to) => move.mutate({ taskId, ...to })}
      onDelete={() => remove.mutate({ taskId })}
    />
  );
}

interface MovesProps {
  from: string | null;
  onMove: (to: { sprintId: string | null } | { position: 'top' | 'bottom' }) => void;
  onDelete: () => void;
}

/** For the moves that are too far to drag. */
function Moves({ from, onMove, onDelete }: MovesProps) {
  const sprints = openSprints(useSprints(useProject()?.id).data);
  const elsewhere = [...sprints, { id: null, name: 'the backlog' }].filter(({ id }) => id !== from);
  return (
    <>
      {elsewhere.map(({ id, name }) => (
        <Menu.Item key={id} leftSection={<ArrowRight size={14} />} onClick={() => onMove({ sprintId: id })}>
          Move to {name}
        </Menu.Item>
      ))}
      <Menu.Item leftSection={<ArrowUpToLine size={14} />} onClick={() => onMove({ position: 'top' })}>
        Rank first
      </Menu.Item>
      <Menu.Item leftSection={<ArrowDownToLine size={14} />} onClick={() => onMove({ position: 'bottom' })}>
        Rank last
      </Menu.Item>
      <Menu.Divider />
      <Menu.Item leftSection={<Trash2 size={14} />} onClick={onDelete}>
        Delete
      </Menu.Item>
    </>
  );
}
