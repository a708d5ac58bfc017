import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { addDays, formatDay } from '../../ui/index.ts';
import { ChartFrame, ChartTip, chartMargin, grid, Legend, xAxis, yAxis } from '../../ui/layout/chart.tsx';
import { formatFigure, type Grouping, labelOf, type Report } from './definition.ts';

const HUES = [270, 195, 70, 345, 145, 30, 310];
const MOST_BARS = 20;
const MOST_DATES = 400;

const NEXT: Partial<Record<Grouping, (key: string) => string>> = {
  day: (day) => addDays(day, 1),
  week: (monday) => addDays(monday, 7),
  month: (month) => addDays(`${month}-01`, 31).slice(0, 7),
};

/** Dates with no time keep their place on the axis. Of other groups, the largest are drawn. */
function keysOf(groupBy: Grouping, keys: string[]): string[] {
  const next = NEXT[groupBy];
  if (!next) return keys.slice(0, MOST_BARS);
  const all = [];
  for (let [key = ''] = keys; key <= (keys.at(-1) ?? '') && all.length <= MOST_DATES; key = next(key))
    all.push(key);
  return all.length > MOST_DATES ? keys : all;
}

/** The groups of one currency, each stacked from its rows. */
export default function ReportChart({ report, currency }: { report: Report; currency: string | undefined }) {
  const { groupBy, thenBy, measure } = report;
  const { title = '', isAmount = false } = report.columns.find((column) => column.measure === measure) ?? {};
  const groups = new Map(
    report.groups.filter((group) => group.currency === currency).map((group) => [group.key, group]),
  );

  const sizes = new Map<string, { name: string; size: number }>();
  for (const row of [...groups.values()].flatMap(({ rows }) => rows))
    sizes.set(row.key, {
      name: labelOf(thenBy, row.name),
      size: (sizes.get(row.key)?.size ?? 0) + (row[measure] ?? 0),
    });
  const ranked = [...sizes].filter(([, { size }]) => size > 0).toSorted(([, a], [, b]) => b.size - a.size);
  const colorAt = (index: number) => `oklch(0.66 0.13 ${HUES[index]})`;
  const series = [
    ...ranked
      .slice(0, HUES.length)
      .map(([key, { name }], index) => ({ keys: [key], name, color: colorAt(index) })),
    ...(ranked.length > HUES.length
      ? [
          {
            keys: ranked.slice(HUES.length).map(([key]) => key),
            name: 'Others',
            color: 'var(--border-strong)',
          },
        ]
      : []),
  ];
  const keys = keysOf(groupBy, [...groups.keys()]);
  const nameOf = (key: string) => labelOf(groupBy, groups.get(key)?.name ?? key);
  const sizeOf = (key: string, within?: string[]) => {
    const group = groups.get(key);
    const parts = within ? group?.rows.filter((row) => within.includes(row.key)) : group && [group];
    return parts?.reduce((sum, part) => sum + (part[measure] ?? 0), 0) ?? 0;
  };
  const shown = (value: number) => `${formatFigure(value, isAmount, currency)}${isAmount ? '' : ' h'}`;
  const bar = { stackId: 'all', maxBarSize: 56, isAnimationActive: false };

  return (
    <>
      <ChartFrame height={240}>
        <ResponsiveContainer>
          <BarChart
            data={keys.map((key) => ({ key }))}
            margin={chartMargin}
            aria-label={`${title} by ${groupBy}`}
          >
            <CartesianGrid {...grid} />
            <XAxis
              {...xAxis}
              minTickGap={8}
              dataKey="key"
              tickFormatter={(key: string) =>
                groupBy === 'week' ? formatDay(key) : nameOf(key).replace(/^(.{22}).{2,}/su, '$1…')
              }
            />
            <YAxis {...yAxis((isAmount && currency) || 'Hours')} width={52} allowDecimals />
            {!thenBy && (
              <Bar {...bar} dataKey={({ key }: { key: string }) => sizeOf(key)} fill="var(--accent)" />
            )}
            {series.map((each) => (
              <Bar
                {...bar}
                key={each.keys[0]}
                dataKey={({ key }: { key: string }) => sizeOf(key, each.keys)}
                fill={each.color}
              />
            ))}
            <Tooltip
              cursor={{ fill: 'var(--surface-hover)' }}
              isAnimationActive={false}
              content={({ label }) =>
                typeof label === 'string' && (
                  <ChartTip title={nameOf(label)}>
                    <b>{shown(sizeOf(label))}</b>
                    {series
                      .filter((each) => sizeOf(label, each.keys) > 0)
                      .map((each) => (
                        <span key={each.keys[0]}>
                          {each.name}: {shown(sizeOf(label, each.keys))}
                        </span>
                      ))}
                  </ChartTip>
                )
              }
            />
          </BarChart>
        </ResponsiveContainer>
      </ChartFrame>
      <Legend series={series.map((each) => ({ ...each, mark: 'dot' }))} />
      {keys.length < groups.size && (
        <small>
          The {keys.length} largest of {groups.size} are drawn.
        </small>
      )}
    </>
  );
}
