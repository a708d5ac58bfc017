import { ActionIcon, Tooltip } from '@mantine/core';
import { CircleCheck, Play, Square, Timer } from 'lucide-react';
import { Fragment } from 'react';
import { type ToolOutput, useIsRunning, useMe, usePagedTool, useProjects, useTool } from '../../api/index.ts';
import {
  EmptyState,
  formatDay,
  formatDuration,
  Loaded,
  MoreButton,
  Muted,
  Row,
  RowHeading,
  Rows,
  Section,
  ServerOff,
  TextLink,
  useToday,
} from '../../ui/index.ts';
import { STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import { Elapsed } from '../time/header-timer.tsx';
import { type Subject, titleOf } from '../time/subject.tsx';
import { useTimer } from '../time/use-timer.ts';

type Task = ToolOutput<'scrum-board', 'list-my-work'>['tasks'][number];

const MOST_SHOWN = 15;
const STAGES = { due: 'Due', doing: 'Under way', next: 'Next', waiting: 'Waiting' };

export function MyWork() {
  const hasBoard = useIsRunning('scrum-board');
  const hasTime = useIsRunning('time-tracking');
  return (
    <Section
      flush
      title="My work"
      actions={hasTime ? <LoggedToday /> : <Muted>time-tracking is off, so there is no timer</Muted>}
    >
      {hasTime && <RunningTimer />}
      {hasBoard ? <MyTasks hasTime={hasTime} /> : <ServerOff compact server="scrum-board" />}
    </Section>
  );
}

function LoggedToday() {
  const userId = useMe().person.id;
  const today = useToday();
  const { data } = useTool('time-tracking', 'get-timesheet', {
    userId,
    startDate: today,
    endDate: today,
    limit: 1,
  });
  return data && <Muted>{formatDuration(data.totalMinutes)} logged today</Muted>;
}

function RunningTimer() {
  const { running, stop } = useTimer();
  if (!running) return null;
  const end = (
    <>
      <Elapsed key={running.id} since={running.startedAt} />
      <ActionIcon size={22} variant="filled" color="accent" aria-label="Stop and log the time" onClick={stop}>
        <Square size={9} fill="currentColor" />
      </ActionIcon>
    </>
  );
  return (
    <Rows>
      <Row lead={<Timer size={14} color="var(--accent)" />} end={end}>
        Timing {titleOf(running)}
      </Row>
    </Rows>
  );
}

function MyTasks({ hasTime }: { hasTime: boolean }) {
  const query = usePagedTool('scrum-board', 'list-my-work', { limit: MOST_SHOWN });
  const tasks = query.data?.pages.flatMap((page) => page.tasks) ?? [];
  const counts = query.data?.pages[0]?.counts;
  return (
    <Loaded query={query} compact>
      {() =>
        tasks.length === 0 ? (
          <EmptyState compact icon={CircleCheck} title="No open task is yours">
            Pick one up on <TextLink to="/board">the board</TextLink>.
          </EmptyState>
        ) : (
          <>
            <Rows>
              {tasks.map((task, index) => (
                <Fragment key={task.id}>
                  {task.stage !== tasks[index - 1]?.stage && (
                    <RowHeading>
                      {STAGES[task.stage]} · {counts?.[task.stage]}
                    </RowHeading>
                  )}
                  <TaskRow task={task} hasTime={hasTime} />
                </Fragment>
              ))}
            </Rows>
            <MoreButton query={query} />
          </>
        )
      }
    </Loaded>
  );
}

function obstacleOf({ runId, waitingOn, status }: Task): string | false {
  if (runId) return 'With an agent';
  if (waitingOn.length > 0) return `Waits for ${waitingOn.join(', ')}`;
  return (status === 'blocked' || status === 'in_review') && STATUS_NAMES[status];
}

function TaskRow({ task, hasTime }: { task: Task; hasTime: boolean }) {
  const { id, title, status, projectId, dueDate } = task;
  const today = useToday();
  const projects = useProjects();
  const project = projects.length > 1 && projects.find((each) => each.id === projectId)?.name;
  const due =
    dueDate &&
    (dueDate === today ? 'Due today' : `${dueDate < today ? 'Was due' : 'Due'} ${formatDay(dueDate)}`);
  return (
    <Row
      lead={<StatusIcon status={status} />}
      end={
        <>
          {due && <Muted style={task.stage === 'due' ? { color: 'var(--danger)' } : undefined}>{due}</Muted>}
          {hasTime && <StartTimer projectId={projectId} taskId={id} taskTitle={title} activity={null} />}
        </>
      }
    >
      <TextLink to="/board" search={{ project: projectId, task: id }}>
        {title}
      </TextLink>{' '}
      <Muted>{[id, project, obstacleOf(task)].filter(Boolean).join(' · ')}</Muted>
    </Row>
  );
}

function StartTimer(subject: Subject) {
  const timer = useTimer();
  return (
    <Tooltip label="Start the timer">
      <ActionIcon
        size={22}
        aria-label={`Time ${titleOf(subject)}`}
        disabled={timer.running?.taskId === subject.taskId}
        onClick={() => timer.start(subject)}
      >
        <Play size={12} />
      </ActionIcon>
    </Tooltip>
  );
}
