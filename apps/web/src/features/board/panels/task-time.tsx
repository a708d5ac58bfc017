import { Button, Progress, Text } from '@mantine/core';
import { Play, Square } from 'lucide-react';
import {
  useIsRunning,
  useMe,
  usePagedTool,
  useTool,
  useToolMutation,
  useUnsentText,
} from '../../../api/index.ts';
import {
  DegradedNotice,
  ForMembers,
  formatCount,
  formatDay,
  formatDuration,
  Loaded,
  PersonName,
  useToday,
} from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { useTimeCheck } from '../../time/doubts.ts';
import { readDuration } from '../../time/duration.ts';
import { DurationInput } from '../../time/duration-input.tsx';
import type { TaskDetails } from '../work/types.ts';
import classes from './panel.module.css';

export function TaskTime({ task }: { task: TaskDetails }) {
  return (
    <PanelSection title="Time">
      {useIsRunning('time-tracking') ? (
        <div className={classes.time}>
          <AgainstEstimate taskId={task.id} />
          <Entries taskId={task.id} />
          <ForMembers>
            <LogTime taskId={task.id} />
          </ForMembers>
        </div>
      ) : (
        <Text c="dimmed">time-tracking is off, so time cannot be shown or logged.</Text>
      )}
    </PanelSection>
  );
}

function AgainstEstimate({ taskId }: { taskId: string }) {
  const { data } = useTool('time-tracking', 'estimate-vs-actual', { taskId });
  if (!data) return null;
  const { actualMinutes, agentMinutes, estimateMinutes, differenceMinutes, percentOfEstimate } = data;
  const over = differenceMinutes !== null && differenceMinutes > 0;
  return (
    <div>
      <Text>
        {formatDuration(actualMinutes)} logged
        {estimateMinutes !== null && ` of ${formatDuration(estimateMinutes)}`}
        {over && (
          <Text span inherit c="var(--danger)">
            {` · ${formatDuration(differenceMinutes)} over`}
          </Text>
        )}
        {agentMinutes > 0 && (
          <Text span inherit c="dimmed">
            {` · ${formatDuration(agentMinutes)} by agents`}
          </Text>
        )}
      </Text>
      {percentOfEstimate !== null && (
        <Progress
          mt={6}
          size={5}
          color={over ? 'red' : undefined}
          value={Math.min(percentOfEstimate, 100)}
          aria-label="Share of the estimate used"
        />
      )}
    </div>
  );
}

function Entries({ taskId }: { taskId: string }) {
  const query = usePagedTool('time-tracking', 'get-timesheet', { taskId, limit: 5 });
  return (
    <Loaded query={query} compact>
      {({ pages }) => (
        <div>
          <DegradedNotice degraded={pages[0]?.degraded} />
          {pages
            .flatMap((page) => page.entries)
            .map(({ id, userId, date, description, workedBy, durationMinutes }) => (
              <div key={id} className={classes.line}>
                <PersonName userId={userId} size={16} />
                <span className={`${classes.cut} ${classes.muted}`} title={description}>
                  {[formatDay(date), workedBy === 'agent' && 'agent', description]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
                {formatDuration(durationMinutes)}
              </div>
            ))}
          {query.hasNextPage && (
            <Button size="compact-xs" variant="subtle" onClick={() => void query.fetchNextPage()}>
              Show earlier entries
            </Button>
          )}
          {pages[0] && pages[0].draftCount > 0 && (
            <Text size="xs" c="dimmed">
              {formatCount(pages[0].draftCount, 'draft')} to confirm on the Time page, not counted yet.
            </Text>
          )}
        </div>
      )}
    </Loaded>
  );
}

function LogTime({ taskId }: { taskId: string }) {
  const [typed, setTyped] = useUnsentText(`time on ${taskId}`);
  const { seconds } = readDuration(typed);
  const [userId, date] = [useMe().person.id, useToday()];
  const { check, question } = useTimeCheck();
  const log = useToolMutation('time-tracking', 'log-time', {
    toast: ({ durationMinutes }) => `Logged ${formatDuration(durationMinutes)} on ${taskId}`,
    onSuccess: () => setTyped(''),
  });
  return (
    <form
      className={classes.logTime}
      onSubmit={(event) => {
        event.preventDefault();
        if (!seconds || log.isPending) return;
        check({ userId, date, added: seconds }, () => log.mutate({ taskId, durationMinutes: seconds / 60 }));
      }}
    >
      {question}
      <DurationInput
        size="xs"
        aria-label="Time to log today"
        placeholder="1h 30m"
        value={typed}
        onChange={setTyped}
      />
      <Button size="xs" variant="default" type="submit" loading={log.isPending}>
        Log time
      </Button>
      <TimerButton taskId={taskId} />
    </form>
  );
}

function TimerButton({ taskId }: { taskId: string }) {
  const timers = useTool('time-tracking', 'list-timers', { userId: useMe().person.id }).data?.timers;
  const running = timers?.some((timer) => !timer.automatic && timer.taskId === taskId);
  const start = useToolMutation('time-tracking', 'start-timer');
  const stop = useToolMutation('time-tracking', 'stop-timer');
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={running ? <Square size={12} /> : <Play size={12} />}
      loading={start.isPending || stop.isPending}
      onClick={() => (running ? stop.mutate({}) : start.mutate({ taskId }))}
    >
      {running ? 'Stop timer' : 'Start timer'}
    </Button>
  );
}
