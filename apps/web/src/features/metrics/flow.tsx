import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { useTool } from '../../api/index.ts';
import { formatDay, Loaded, Section } from '../../ui/index.ts';
import { ChartTip, chartMargin, grid, tooltip, xAxis, yAxis } from '../../ui/layout/chart.tsx';
import { STATUS_NAMES } from '../board/work/marks.tsx';
import type { Flow, WhichSprint } from './answers.ts';
import { Chart, NothingToChart } from './chart-parts.tsx';

/** From the bottom up. The legend has the same order, so a band can be told by its place too. */
const BANDS = [
  { status: 'done', color: 'oklch(0.7 0.14 155)' },
  { status: 'in_review', color: 'oklch(0.62 0.17 280)' },
  { status: 'blocked', color: 'oklch(0.6 0.2 25)' },
  { status: 'in_progress', color: 'oklch(0.82 0.14 82)' },
  { status: 'todo', color: 'var(--border-strong)' },
] as const;

export function FlowSection(which: WhichSprint) {
  const query = useTool('agile-metrics', 'generate-cumulative-flow', which, { keepPrevious: true });
  return (
    <Section title="Cumulative flow" description="Tasks by status. A band that widens is a queue">
      <Loaded query={query} compact>
        {({ days, note }) =>
          days.some((day) => BANDS.some(({ status }) => day[status] > 0)) ? (
            <FlowChart days={days} />
          ) : (
            <NothingToChart note={note ?? 'The sprint has no tasks.'} />
          )
        }
      </Loaded>
    </Section>
  );
}

function FlowChart({ days }: Pick<Flow, 'days'>) {
  // An area needs two ends, so a sprint's first day is drawn from edge to edge.
  const drawn = days.length === 1 ? [...days, ...days] : days;
  return (
    <Chart
      series={BANDS.map(({ status, color }) => ({ name: STATUS_NAMES[status], color, mark: 'area' }))}
      table={[
        ['Day', ...BANDS.map(({ status }) => STATUS_NAMES[status])],
        ...days.map((day) => [formatDay(day.date), ...BANDS.map(({ status }) => day[status])]),
      ]}
    >
      <AreaChart data={drawn} margin={chartMargin} aria-label="Tasks in each status, by day">
        <CartesianGrid {...grid} />
        <XAxis
          {...xAxis}
          dataKey="date"
          tickFormatter={(date: string) => formatDay(date, { month: 'short', day: 'numeric' })}
        />
        <YAxis {...yAxis('Tasks')} />
        {BANDS.map(({ status, color }) => (
          <Area
            key={status}
            dataKey={status}
            stackId="tasks"
            stroke="var(--surface)"
            fill={color}
            fillOpacity={0.8}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        <Tooltip
          {...tooltip}
          content={({ label }) => {
            const day = days.find(({ date }) => date === label);
            return (
              day && (
                <ChartTip title={formatDay(day.date, { dateStyle: 'full' })}>
                  {BANDS.toReversed().map(({ status }) => (
                    <span key={status}>
                      <b>{day[status]}</b> {STATUS_NAMES[status]}
                    </span>
                  ))}
                </ChartTip>
              )
            );
          }}
        />
      </AreaChart>
    </Chart>
  );
}
