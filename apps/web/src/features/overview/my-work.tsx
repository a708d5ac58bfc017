import { ActionIcon, Tooltip } from '@mantine/core';
import { CircleCheck, Play, Square, Timer } from 'lucide-react';
import { useIsRunning, useMe, useTool } from '../../api/index.ts';
import {
  EmptyState,
  formatCount,
  formatDuration,
  Loaded,
  Muted,
  Row,
  Rows,
  Section,
  ServerOff,
  TextLink,
  useToday,
} from '../../ui/index.ts';
import { useLiveRuns } from '../agents/reads.ts';
import { STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import { Elapsed } from '../time/header-timer.tsx';
import { type Subject, titleOf } from '../time/subject.tsx';
import { useTimer } from '../time/use-timer.ts';

const MOST_SHOWN = 8;

export function MyWork({ projectName }: { projectName: string | undefined }) {
  const hasBoard = useIsRunning('scrum-board');
  const hasTime = useIsRunning('time-tracking');
  return (
    <Section
      flush
      title="My work"
      actions={hasTime ? <LoggedToday /> : <Muted>time-tracking is off, so there is no timer</Muted>}
    >
      {hasTime && <RunningTimer />}
      {hasBoard ? (
        <MyTasks projectName={projectName} hasTime={hasTime} />
      ) : (
        <ServerOff compact server="scrum-board" />
      )}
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

function MyTasks({ projectName, hasTime }: { projectName: string | undefined; hasTime: boolean }) {
  const { id: assignee, role } = useMe().person;
  const runs = useLiveRuns();
  const isHeld = (taskId: string) => runs.some(({ heldTaskId }) => heldTaskId === taskId);
  const mine = { projectName, assignee, limit: MOST_SHOWN };
  const queries = [
    useTool('scrum-board', 'search-tasks', { ...mine, status: 'in_progress' }),
    useTool('scrum-board', 'search-tasks', { ...mine, status: 'blocked' }),
    useTool('scrum-board', 'search-tasks', { ...mine, status: 'in_review' }),
    useTool('scrum-board', 'search-tasks', { ...mine, status: 'todo' }),
  ] as const;
  const all = new Map(queries.flatMap(({ data }) => data?.tasks ?? []).map((task) => [task.id, task]));
  const tasks = [...all.values()].slice(0, MOST_SHOWN);
  const more = queries.reduce((sum, { data }) => sum + (data?.total ?? 0), 0) - MOST_SHOWN;

  return (
    <Loaded query={queries.find(({ data, error }) => !data || error) ?? queries[0]} compact>
      {() =>
        tasks.length === 0 ? (
          <EmptyState compact icon={CircleCheck} title="No open task is yours">
            Pick one up on <TextLink to="/board">the board</TextLink>.
          </EmptyState>
        ) : (
          <Rows>
            {tasks.map(({ id, title, status, projectId }) => (
              <Row
                key={id}
                lead={<StatusIcon status={status} />}
                end={
                  <>
                    <Muted>{isHeld(id) ? 'With an agent' : STATUS_NAMES[status]}</Muted>
                    {hasTime && role !== 'viewer' && (
                      <StartTimer projectId={projectId} taskId={id} taskTitle={title} activity={null} />
                    )}
                  </>
                }
              >
                <TextLink to="/board" search={{ task: id }}>
                  {title}
                </TextLink>{' '}
                <Muted>{id}</Muted>
              </Row>
            ))}
            {more > 0 && (
              <Row>
                <TextLink to="/backlog" search={{ assignee }}>
                  {formatCount(more, 'more task')}
                </TextLink>
              </Row>
            )}
          </Rows>
        )
      }
    </Loaded>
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
