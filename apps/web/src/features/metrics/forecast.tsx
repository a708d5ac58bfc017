import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { useTool } from '../../api/index.ts';
import { formatCount, formatDay, formatNumber, Loaded, Section } from '../../ui/index.ts';
import { ChartTip, chartMargin, grid, type Series, tooltip, xAxis, yAxis } from '../../ui/layout/chart.tsx';
import type { Forecast } from './answers.ts';
import { Chart, NothingToChart } from './chart-parts.tsx';
import { Facts } from './facts.tsx';

const THEN: Series = { name: 'Done then', color: 'var(--accent)', mark: 'area' };
const BY_THEN: Series = { name: 'Done by then', color: 'var(--text-muted)', mark: 'line' };

export function ForecastSection({ projectName }: { projectName: string | undefined }) {
  const query = useTool('agile-metrics', 'forecast-completion', { projectName });
  return (
    <Section title="Forecast" description={query.data && describe(query.data)}>
      <Loaded query={query} compact>
        {({ forecast, remainingPoints, outcomes, note }) => {
          if (!forecast) return <NothingToChart note={note} />;
          if (remainingPoints === 0) return <NothingToChart note="No story with points is left to do." />;
          return (
            <>
              <Facts
                facts={{
                  '50% likely by': formatDay(forecast.p50Date),
                  '85% likely by': formatDay(forecast.p85Date),
                  '95% likely by': formatDay(forecast.p95Date),
                }}
              />
              <OutcomeChart outcomes={outcomes} note={note} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function describe({ remainingPoints, unestimatedStories }: Forecast): string {
  const leftOut =
    unestimatedStories > 0
      ? `, without ${formatCount(unestimatedStories, 'story', 'stories')} with no estimate`
      : '';
  return `Monte Carlo trials for the ${formatCount(remainingPoints, 'open point')}${leftOut}`;
}

function OutcomeChart({ outcomes, note }: Pick<Forecast, 'outcomes' | 'note'>) {
  const steps = outcomes.map((outcome, index) => {
    const soFar = outcomes.slice(0, index + 1).reduce((sum, { percent }) => sum + percent, 0);
    return { ...outcome, byThen: Math.min(100, Math.round(soFar)) };
  });
  return (
    <Chart
      height={210}
      series={[THEN, BY_THEN]}
      note={note}
      table={[
        ['Date', 'Sprints', 'Trials done by then'],
        ...steps.map(({ date, sprints, byThen }) => [formatDay(date), sprints, `${byThen}%`]),
      ]}
    >
      <ComposedChart data={steps} margin={chartMargin} aria-label="Share of trials by their finishing date">
        <CartesianGrid {...grid} />
        <XAxis {...xAxis} dataKey="date" tickFormatter={(date: string) => formatDay(date)} />
        <YAxis {...yAxis('Trials')} domain={[0, 100]} unit="%" />
        <Bar dataKey="percent" fill={THEN.color} maxBarSize={44} radius={2} isAnimationActive={false} />
        <Line
          dataKey="byThen"
          stroke={BY_THEN.color}
          strokeWidth={1.5}
          dot={{ r: 2.5, fill: BY_THEN.color }}
          isAnimationActive={false}
        />
        <Tooltip
          {...tooltip}
          content={({ label }) => {
            const step = steps.find(({ date }) => date === label);
            return (
              step && (
                <ChartTip title={`${formatDay(step.date)}, after ${formatCount(step.sprints, 'sprint')}`}>
                  <b>{step.byThen}% done by then</b>
                  <span>{formatNumber(step.percent)}% took just that long</span>
                </ChartTip>
              )
            );
          }}
        />
      </ComposedChart>
    </Chart>
  );
}
