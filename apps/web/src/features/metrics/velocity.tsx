import { Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { useTool } from '../../api/index.ts';
import { formatCount, formatNumber, Loaded, Section } from '../../ui/index.ts';
import { ChartTip, chartMargin, grid, type Series, tooltip, xAxis, yAxis } from '../../ui/layout/chart.tsx';
import type { Velocity } from './answers.ts';
import { Chart, NothingToChart } from './chart-parts.tsx';

const COMMITTED: Series = { name: 'Committed', color: 'var(--text-muted)', mark: 'outline' };
const DONE: Series = { name: 'Done', color: 'var(--accent)', mark: 'area' };
const AVERAGE: Series = { name: 'Average', color: 'var(--text-muted)', mark: 'dashed' };
const THROUGHPUT: Series = { name: 'Tasks done', color: 'var(--warning)', mark: 'dot' };

const bar = { maxBarSize: 28, radius: 2, isAnimationActive: false };

export function VelocitySection({ projectName }: { projectName: string | undefined }) {
  const query = useTool('agile-metrics', 'calculate-velocity', { projectName });
  return (
    <Section title="Velocity" description="Points committed and done, and the throughput in tasks">
      <Loaded query={query} compact>
        {(velocity) =>
          velocity.sprints.length > 0 ? (
            <VelocityChart {...velocity} />
          ) : (
            <NothingToChart note={velocity.note} />
          )
        }
      </Loaded>
    </Section>
  );
}

function VelocityChart({ sprints, averageVelocity, note }: Velocity) {
  const withId = (wanted: unknown) => sprints.find(({ id }) => id === wanted);
  return (
    <Chart
      series={[COMMITTED, DONE, AVERAGE, THROUGHPUT]}
      note={note}
      table={[
        ['Sprint', 'Committed', 'Done', 'Stories done', 'Tasks done'],
        ...sprints.map((sprint) => [
          sprint.name,
          sprint.committedPoints,
          sprint.completedPoints,
          sprint.completedStories,
          sprint.completedTasks,
        ]),
      ]}
    >
      <ComposedChart
        data={sprints}
        margin={{ ...chartMargin, right: 0 }}
        barGap={3}
        aria-label="Velocity by sprint"
      >
        <CartesianGrid {...grid} />
        <XAxis {...xAxis} dataKey="id" tickFormatter={(id: string) => withId(id)?.name ?? id} />
        <YAxis {...yAxis('Points')} />
        <YAxis {...yAxis('Tasks')} yAxisId="tasks" orientation="right" />
        <Bar {...bar} dataKey="committedPoints" fill="var(--surface-hover)" stroke={COMMITTED.color} />
        <Bar {...bar} dataKey="completedPoints" fill={DONE.color} />
        <ReferenceLine y={averageVelocity ?? 0} stroke={AVERAGE.color} strokeDasharray="5 4" />
        <Line
          yAxisId="tasks"
          dataKey="completedTasks"
          stroke={THROUGHPUT.color}
          dot={{ r: 4, fill: THROUGHPUT.color, stroke: 'var(--surface)' }}
          isAnimationActive={false}
        />
        <Tooltip
          {...tooltip}
          content={({ label }) => {
            const sprint = withId(label);
            if (!sprint) return null;
            const {
              name,
              completedPoints,
              totalPoints,
              committedPoints = 0,
              completedStories = 0,
              completedTasks = 0,
            } = sprint;
            return (
              <ChartTip title={name}>
                <b>
                  {formatNumber(completedPoints)} of {formatCount(totalPoints, 'point')} done
                </b>
                <span>{formatNumber(committedPoints)} committed</span>
                <span>
                  {formatCount(completedStories, 'story', 'stories')} and{' '}
                  {formatCount(completedTasks, 'task')} done
                </span>
              </ChartTip>
            );
          }}
        />
      </ComposedChart>
    </Chart>
  );
}
