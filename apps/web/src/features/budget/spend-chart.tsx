import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { formatDay, formatNumber } from '../../ui/index.ts';
import { ChartTip, chartText as text } from '../../ui/layout/chart.tsx';
import type { Forecast } from './answers.ts';
import { formatQuantity } from './quantity.ts';
import { type SpendPoint, spendPoints } from './spend-points.ts';

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export default function SpendChart({ forecast }: { forecast: Forecast }) {
  const { currency, totalBudget, thresholds, asOf } = forecast;
  const points = spendPoints(forecast);
  const tickEvery = Math.ceil(points.length / 8);
  const lines = totalBudget === null ? [] : [...thresholds.filter((percent) => percent < 100), 100];

  return (
    <ResponsiveContainer>
      <ComposedChart
        data={points}
        margin={{ top: 12, right: 8 }}
        aria-label={`Spend over time in ${forecast.unit === 'hours' ? 'hours' : currency}, with its forecast`}
      >
        <CartesianGrid syncWithTicks vertical={false} stroke="var(--border)" />
        <XAxis
          dataKey="time"
          type="number"
          domain={['dataMin', 'dataMax']}
          ticks={points.filter((_, index) => index % tickEvery === 0).map(({ time }) => time)}
          tickFormatter={(time: number) => formatDay(dayAt(time))}
          tick={text}
          tickLine={false}
          minTickGap={24}
          stroke="var(--border-strong)"
        />
        <YAxis
          width="auto"
          padding={{ top: 8 }}
          tickFormatter={(amount: number) =>
            formatQuantity(amount, forecast, { notation: 'compact', maximumSignificantDigits: 3 })
          }
          tick={text}
          tickLine={false}
          axisLine={false}
        />
        {lines.map((percent) => (
          <ReferenceLine
            key={percent}
            ifOverflow="extendDomain"
            y={((totalBudget ?? 0) * percent) / 100}
            stroke={percent === 100 ? 'var(--danger)' : 'var(--warning)'}
            strokeDasharray={percent === 100 ? undefined : '2 4'}
            label={{
              ...text,
              position: 'insideBottomLeft',
              value: percent === 100 ? 'Budget' : `${formatNumber(percent)}%`,
            }}
          />
        ))}
        <ReferenceLine
          x={Date.parse(asOf)}
          stroke="var(--border-strong)"
          label={{ ...text, position: 'insideBottomRight', value: 'Today' }}
        />
        <Area
          dataKey="spent"
          stroke="var(--accent)"
          strokeWidth={2}
          fill="var(--accent)"
          fillOpacity={0.08}
          isAnimationActive={false}
        />
        <Line
          dataKey="forecast"
          stroke="var(--accent)"
          strokeWidth={1.5}
          strokeDasharray="5 4"
          dot={false}
          isAnimationActive={false}
        />
        <Tooltip
          cursor={{ stroke: 'var(--border-strong)' }}
          isAnimationActive={false}
          content={({ label }) => (
            <Reading point={points.find(({ time }) => time === label)} forecast={forecast} />
          )}
        />
      </ComposedChart>
    </ResponsiveContainer>
  );
}

function Reading({ point, forecast }: { point: SpendPoint | undefined; forecast: Forecast }) {
  const { totalBudget } = forecast;
  const amount = point?.spent ?? point?.forecast;
  if (!point || amount === undefined) return null;
  return (
    <ChartTip title={formatDay(dayAt(point.time), { dateStyle: 'full' })}>
      <b>
        {formatQuantity(amount, forecast)} {point.spent === undefined ? 'forecast' : 'spent'}
      </b>
      {totalBudget && <span>{formatNumber((amount / totalBudget) * 100, 0)}% of the budget</span>}
    </ChartTip>
  );
}
