import type { ReactNode } from 'react';
import classes from './chart.module.css';

// The look that all charts share. Nothing here imports Recharts, so a page can load that later.

export const chartText = { fill: 'var(--text-muted)', fontSize: 11 };
export const grid = { syncWithTicks: true, vertical: false, stroke: 'var(--border)' };
export const xAxis = { tick: chartText, tickLine: false, minTickGap: 20, stroke: 'var(--border-strong)' };
export const tooltip = { cursor: { stroke: 'var(--border-strong)' }, isAnimationActive: false };

/** An axis with its unit above it. The chart needs `chartMargin` to make room for that. */
export function yAxis(unit: string) {
  const label = { ...chartText, value: unit, position: 'top', offset: 14 } as const;
  return { width: 40, tick: chartText, tickLine: false, axisLine: false, allowDecimals: false, label };
}

export const chartMargin = { top: 26, right: 20 };

export interface Series {
  name: string;
  color: string;
  mark: 'line' | 'dashed' | 'dotted' | 'area' | 'outline' | 'dot';
}

export function ChartFrame({ height = 260, children }: { height?: number; children: ReactNode }) {
  return (
    <div className={classes.frame} style={{ height }}>
      {children}
    </div>
  );
}

export function Legend({ series }: { series: readonly Series[] }) {
  return (
    <div className={classes.legend}>
      {series.map(({ name, color, mark }) => (
        <span key={name}>
          <i data-mark={mark} style={{ color }} />
          {name}
        </span>
      ))}
    </div>
  );
}

/** What a tooltip shows. A `<b>` in it is the main figure. */
export function ChartTip({ title, children }: { title: string; children: ReactNode }) {
  return (
    <output className={classes.tip}>
      <span>{title}</span>
      {children}
    </output>
  );
}
