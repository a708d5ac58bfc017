import type { ReactNode } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ReferenceDot, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCount, formatDay, formatNumber, Section } from '../../ui/index.ts';
import {
  ChartTip,
  chartMargin,
  chartText,
  grid,
  type Series,
  tooltip,
  xAxis,
  yAxis,
} from '../../ui/layout/chart.tsx';
import type { Burndown } from './answers.ts';
import { Chart, NothingToChart } from './chart-parts.tsx';

const SCOPE: Series = { name: 'Scope', color: 'var(--warning)', mark: 'dotted' };
const IDEAL: Series = { name: 'Ideal', color: 'var(--text-muted)', mark: 'dashed' };

const signed = (points: number) => points.toLocaleString(undefined, { signDisplay: 'always' });

/** Every planned day, and those that an overdue sprint has added. */
function daysOf({ sprint, actualBurndown, idealBurndown }: Burndown, up: boolean) {
  const committed = sprint?.committedPoints ?? 0;
  const dates = new Set([...actualBurndown, ...idealBurndown].flatMap(({ date }) => date ?? []));
  return [...dates].toSorted().map((date) => {
    const index = actualBurndown.findIndex((day) => day.date === date);
    const actual = actualBurndown[index];
    const ideal = idealBurndown.find((day) => day.date === date)?.remaining;
    const scopeBefore = actualBurndown[index - 1]?.scope;
    return {
      date,
      points: up ? actual?.completed : actual?.remaining,
      scope: actual?.scope,
      // Filling an empty sprint is planning, so its first stories count against the commitment.
      added: actual && (actual.scope || scopeBefore) ? actual.scope - (scopeBefore || committed) : 0,
      ideal: up && ideal !== undefined ? committed - ideal : ideal,
    };
  });
}

export function BurnSection({
  burndown,
  up,
  actions,
}: {
  burndown: Burndown;
  up: boolean;
  actions: ReactNode;
}) {
  const title = up ? 'Burn-up' : 'Burndown';
  const name = up ? 'Done' : 'Remaining';
  const days = daysOf(burndown, up);
  const lived = days.filter(({ scope }) => scope !== undefined);

  return (
    <Section title={title} description={`Points ${name.toLowerCase()} as each day ended`} actions={actions}>
      {lived.every(({ scope }) => scope === 0) ? (
        <NothingToChart
          note={burndown.note ?? "Give the sprint's stories points, and they are drawn here."}
        />
      ) : (
        <Chart
          series={[{ name, color: 'var(--accent)', mark: 'line' }, SCOPE, IDEAL]}
          table={[
            ['Day', name, 'Scope'],
            ...lived.map(({ date, points, scope }) => [formatDay(date), points, scope]),
          ]}
        >
          <ComposedChart data={days} margin={chartMargin} aria-label={`${title} in points`}>
            <CartesianGrid {...grid} />
            <XAxis
              {...xAxis}
              dataKey="date"
              tickFormatter={(date: string) => formatDay(date, { month: 'short', day: 'numeric' })}
            />
            <YAxis {...yAxis('Points')} />
            <Line
              dataKey="ideal"
              stroke={IDEAL.color}
              strokeDasharray="5 4"
              dot={false}
              activeDot={false}
              isAnimationActive={false}
            />
            <Line
              dataKey="scope"
              type="stepAfter"
              stroke={SCOPE.color}
              strokeWidth={1.5}
              strokeDasharray="2 3"
              dot={false}
              isAnimationActive={false}
            />
            <Area
              dataKey="points"
              stroke="var(--accent)"
              strokeWidth={2}
              fill="var(--accent)"
              fillOpacity={0.08}
              dot={{ r: 2, fillOpacity: 1 }}
              isAnimationActive={false}
            />
            {lived
              .filter(({ added }) => added !== 0)
              .map(({ date, scope, added }) => (
                <ReferenceDot
                  key={date}
                  x={date}
                  y={scope}
                  r={3.5}
                  fill={SCOPE.color}
                  stroke="var(--surface)"
                  label={{ ...chartText, position: 'top', value: signed(added) }}
                />
              ))}
            <Tooltip
              {...tooltip}
              content={({ label }) => {
                const day = days.find(({ date }) => date === label);
                return (
                  day && (
                    <ChartTip title={formatDay(day.date, { dateStyle: 'full' })}>
                      {day.points !== undefined && (
                        <b>
                          {formatCount(day.points, 'point')} {name.toLowerCase()}
                        </b>
                      )}
                      {day.scope !== undefined && (
                        <span>
                          Scope {formatNumber(day.scope)} {day.added !== 0 && `(${signed(day.added)})`}
                        </span>
                      )}
                      {day.ideal !== undefined && <span>Ideal {formatNumber(day.ideal, 1)}</span>}
                    </ChartTip>
                  )
                );
              }}
            />
          </ComposedChart>
        </Chart>
      )}
    </Section>
  );
}
