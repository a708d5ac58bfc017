import type { Priority } from '@tutti/events';
import { usePeople, usePersonName } from '../../../api/index.ts';
import { formatCount, formatNumber, PersonAvatar } from '../../../ui/index.ts';
import { PRIORITIES, PRIORITY_NAMES, PriorityIcon, STATUS_NAMES, STATUSES, StatusIcon } from './marks.tsx';
import { Choice, QuickMenu } from './quick-menu.tsx';
import type { StoryCard, TaskCard } from './types.ts';
import classes from './work.module.css';
import { useEditStory, useEditTask, useSetTaskStatus } from './writes.ts';

export function AssigneeMenu({ task, disabled }: { task: TaskCard; disabled?: boolean }) {
  const nameOf = usePersonName();
  const label = `Assignee of ${task.id}: ${task.assignee ? nameOf(task.assignee) : 'no one'}`;
  return (
    <QuickMenu label={label} disabled={disabled} face={<PersonAvatar userId={task.assignee} size={18} />}>
      <AssigneeChoices task={task} />
    </QuickMenu>
  );
}

function AssigneeChoices({ task }: { task: TaskCard }) {
  const { mutate } = useEditTask();
  return [{ id: null, name: 'No one' }, ...usePeople()].map(({ id, name }) => (
    <Choice
      key={id}
      chosen={id === task.assignee}
      icon={<PersonAvatar userId={id} size={18} />}
      onChoose={() => mutate({ taskId: task.id, assignee: id })}
    >
      {name}
    </Choice>
  ));
}

export function StatusMenu({ task }: { task: TaskCard }) {
  return (
    <QuickMenu
      label={`Status of ${task.id}: ${STATUS_NAMES[task.status]}`}
      face={<StatusIcon status={task.status} />}
    >
      <StatusChoices task={task} />
    </QuickMenu>
  );
}

function StatusChoices({ task }: { task: TaskCard }) {
  const { mutate } = useSetTaskStatus();
  return STATUSES.map((status) => (
    <Choice
      key={status}
      chosen={status === task.status}
      icon={<StatusIcon status={status} />}
      onChoose={() => mutate({ taskId: task.id, status })}
    >
      {STATUS_NAMES[status]}
    </Choice>
  ));
}

export function PointsMenu({ story }: { story: StoryCard }) {
  const points = story.storyPoints;
  return (
    <QuickMenu
      label={`Points of ${story.id}: ${points ?? 'not estimated'}`}
      face={<span className={classes.points}>{points === null ? '–' : formatNumber(points)}</span>}
    >
      <PointsChoices story={story} />
    </QuickMenu>
  );
}

const USUAL_POINTS = [null, 1, 2, 3, 5, 8, 13, 21];

function PointsChoices({ story }: { story: StoryCard }) {
  const { mutate } = useEditStory();
  return USUAL_POINTS.map((storyPoints) => (
    <Choice
      key={storyPoints}
      chosen={storyPoints === story.storyPoints}
      onChoose={() => mutate({ storyId: story.id, storyPoints })}
    >
      {storyPoints === null ? 'Not estimated' : formatCount(storyPoints, 'point')}
    </Choice>
  ));
}

export function PriorityMenu({ story }: { story: StoryCard }) {
  return (
    <QuickMenu
      label={`Priority of ${story.id}: ${story.priority}`}
      face={<PriorityIcon priority={story.priority} />}
    >
      <StoryPriorityChoices storyId={story.id} chosen={story.priority} />
    </QuickMenu>
  );
}

function StoryPriorityChoices({ storyId, chosen }: { storyId: string; chosen: Priority }) {
  const { mutate } = useEditStory();
  return priorityChoices(chosen, (priority) => mutate({ storyId, priority }));
}

export function TaskPriorityMenu({ task }: { task: TaskCard }) {
  return (
    <QuickMenu
      label={`Priority of ${task.id}: ${task.priority}`}
      face={<PriorityIcon priority={task.priority} />}
    >
      <TaskPriorityChoices taskId={task.id} chosen={task.priority} />
    </QuickMenu>
  );
}

function TaskPriorityChoices({ taskId, chosen }: { taskId: string; chosen: Priority }) {
  const { mutate } = useEditTask();
  return priorityChoices(chosen, (priority) => mutate({ taskId, priority }));
}

function priorityChoices(chosen: Priority, onChoose: (priority: Priority) => void) {
  return PRIORITIES.map((priority) => (
    <Choice
      key={priority}
      chosen={priority === chosen}
      icon={<PriorityIcon priority={priority} />}
      onChoose={() => onChoose(priority)}
    >
      {PRIORITY_NAMES[priority]}
    </Choice>
  ));
}
