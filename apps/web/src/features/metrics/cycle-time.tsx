import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, Tooltip, XAxis, YAxis, ZAxis } from 'recharts';
import { type ToolInput, useTool } from '../../api/index.ts';
import {
  DegradedNotice,
  formatCount,
  formatDuration,
  formatInstant,
  formatNumber,
  Loaded,
  Section,
} from '../../ui/index.ts';
import { ChartTip, chartMargin, grid, type Series, tooltip, xAxis, yAxis } from '../../ui/layout/chart.tsx';
import type { CycleTime } from './answers.ts';
import { Chart, NothingToChart } from './chart-parts.tsx';
import { Facts } from './facts.tsx';

const MOST_DRAWN = 300;
const DAY_MS = 86_400_000;

const TASK: Series = { name: 'A task', color: 'var(--accent)', mark: 'dot' };
const PERCENTILES = [
  { key: 'medianDays', name: 'Median', color: 'var(--text-muted)', mark: 'line', dashes: undefined },
  { key: 'p85Days', name: '85th percentile', color: 'var(--warning)', mark: 'dashed', dashes: '5 4' },
  { key: 'p95Days', name: '95th percentile', color: 'var(--danger)', mark: 'dotted', dashes: '2 3' },
] as const;

type Scope = Pick<ToolInput<'agile-metrics', 'calculate-cycle-time'>, 'projectName' | 'dateRange'>;

export function CycleTimeSection({ actions, ...scope }: Scope & { actions: ReactNode }) {
  const args = { ...scope, fetchTimeData: true, limit: MOST_DRAWN };
  const query = useTool('agile-metrics', 'calculate-cycle-time', args, { keepPrevious: true });
  return (
    <Section
      title="Cycle time"
      description="Calendar days from starting a task until it is done"
      actions={actions}
    >
      <Loaded query={query} compact>
        {(cycle) => (
          <Stack gap="sm">
            <DegradedNotice degraded={cycle.degraded} />
            {cycle.taskCount === 0 ? (
              <NothingToChart note={cycle.note} />
            ) : (
              <div>
                <Facts
                  facts={{
                    Tasks: formatNumber(cycle.taskCount),
                    ...Object.fromEntries(
                      PERCENTILES.map(({ key, name }) => [name, formatCount(cycle[key] ?? 0, 'day')]),
                    ),
                    'Time logged': cycle.timeData && formatDuration(cycle.timeData.totalMinutes),
                  }}
                />
                <CycleChart cycle={cycle} />
              </div>
            )}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function CycleChart({ cycle }: { cycle: CycleTime }) {
  const tasks = cycle.tasks.map((task) => ({ ...task, time: Date.parse(task.completedAt) })).toReversed();
  const ticks = midnightsAround(tasks.map(({ time }) => time));
  const notes = [
    cycle.note,
    cycle.nextCursor && `The latest ${MOST_DRAWN} are drawn.`,
    cycle.neverStarted > 0 && `${formatCount(cycle.neverStarted, 'task')} went straight to done.`,
  ];
  return (
    <Chart
      series={[TASK, ...PERCENTILES]}
      note={notes.filter(Boolean).join(' ')}
      table={[['Task', 'Days'], ...tasks.map(({ title, days }) => [title, days])]}
    >
      <ScatterChart margin={chartMargin} aria-label="Each task's cycle time, by when it was done">
        <CartesianGrid {...grid} />
        <XAxis
          {...xAxis}
          dataKey="time"
          type="number"
          domain={[Math.min(...ticks), Math.max(...ticks)]}
          ticks={ticks}
          tickFormatter={(time: number) =>
            new Date(time).toLocaleDateString(undefined, { month: 'short', day: 'numeric' })
          }
        />
        <YAxis {...yAxis('Days')} dataKey="days" type="number" />
        <ZAxis range={[44, 44]} />
        {PERCENTILES.map(({ key, color, dashes }) => (
          <ReferenceLine
            key={key}
            y={cycle[key] ?? 0}
            stroke={color}
            strokeDasharray={dashes}
            ifOverflow="extendDomain"
          />
        ))}
        <Scatter data={tasks} fill={TASK.color} fillOpacity={0.65} isAnimationActive={false} />
        <Tooltip
          {...tooltip}
          content={({ activeIndex }) => {
            const task = tasks[Number(activeIndex ?? -1)];
            return (
              task && (
                <ChartTip title={`${task.id} ${task.title}`}>
                  <b>{formatCount(task.days, 'day')}</b>
                  <span>Done {formatInstant(task.completedAt)}</span>
                </ChartTip>
              )
            );
          }}
        />
      </ScatterChart>
    </Chart>
  );
}

/** Up to ten evenly spaced midnights that enclose the times. */
function midnightsAround(times: readonly number[]): number[] {
  const first = new Date(Math.min(...times));
  first.setHours(0, 0, 0, 0);
  const days = Math.floor((Math.max(...times) - first.getTime()) / DAY_MS) + 1;
  const step = Math.ceil(days / 9);
  return Array.from({ length: Math.ceil(days / step) + 1 }, (_, index) =>
    new Date(first).setDate(first.getDate() + index * step),
  );
}
