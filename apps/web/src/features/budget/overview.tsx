import type { Project } from '@tutti/events';
import { ChartSpline } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useTool } from '../../api/index.ts';
import {
  EmptyState,
  Figure,
  Figures,
  formatCount,
  formatDay,
  formatNumber,
  Loaded,
  Loading,
  Section,
} from '../../ui/index.ts';
import { ChartFrame, Legend, type Series } from '../../ui/layout/chart.tsx';
import type { Forecast, Status } from './answers.ts';
import { Meter } from './meter.tsx';
import { formatQuantity } from './quantity.ts';

const SpendChart = lazy(() => import('./spend-chart.tsx'));

const SPENT: Series = { name: 'Spent', color: 'var(--accent)', mark: 'line' };
const FORECAST: Series = { name: 'Forecast', color: 'var(--accent)', mark: 'dashed' };
const BUDGET: Series = { name: 'Budget', color: 'var(--danger)', mark: 'line' };

export function Overview({
  project,
  status,
  isCurrent,
}: {
  project: Project;
  status: Status;
  isCurrent: boolean;
}) {
  const query = useTool('project-economics', 'forecast-budget', { projectName: project.id });
  const forecast = query.data;
  const shown = (amount: number) => formatQuantity(amount, status);
  const { totalBudget, totalSpent, remaining, percentageUsed } = status;
  const exceeded = status.status === 'exceeded';

  return (
    <>
      <Figures>
        <Figure
          label="Spent"
          value={shown(totalSpent)}
          note={totalBudget === null ? 'No budget set' : <Meter status={status} />}
        />
        <Figure
          label={exceeded ? 'Over budget' : 'Remaining'}
          value={remaining === null ? '–' : shown(Math.abs(remaining))}
          danger={exceeded}
          note={
            totalBudget !== null && `${formatNumber(percentageUsed ?? 0)}% of ${shown(totalBudget)} is spent`
          }
        />
        {isCurrent && (
          <>
            <Figure
              label="Burn per day"
              value={forecast ? shown(forecast.dailyBurnRate) : '–'}
              note={
                forecast?.basedOnDays
                  ? `Averaged over ${formatCount(forecast.basedOnDays, 'day')}`
                  : undefined
              }
            />
            <Figure label="Runs out" danger={exceeded} {...runOut(status, forecast)} />
          </>
        )}
      </Figures>
      {isCurrent && (
        <Section
          title="Spend over time"
          actions={
            totalSpent !== 0 && (
              <Legend series={totalBudget === null ? [SPENT, FORECAST] : [SPENT, FORECAST, BUDGET]} />
            )
          }
        >
          <Loaded query={query} compact>
            {(loaded) =>
              loaded.history.length === 0 ? (
                <EmptyState compact icon={ChartSpline} title="Nothing is spent yet">
                  Time that is logged at a rate, and direct costs, are drawn here with a forecast.
                </EmptyState>
              ) : (
                <ChartFrame>
                  <Suspense fallback={<Loading />}>
                    <SpendChart forecast={loaded} />
                  </Suspense>
                </ChartFrame>
              )
            }
          </Loaded>
        </Section>
      )}
    </>
  );
}

function runOut(
  { status, period }: Status,
  forecast: Forecast | undefined,
): { value: string; note?: string } {
  if (status === 'reached') return { value: 'Reached', note: 'The whole budget is spent' };
  if (status === 'exceeded') return { value: 'Exceeded', note: 'More than the budget is spent' };
  if (status === 'no-budget' || !forecast) return { value: '–' };
  const { estimatedRunOutDate, daysRemaining, basedOnDays } = forecast;
  if (estimatedRunOutDate === null && period !== 'total' && forecast.dailyBurnRate > 0)
    return { value: '–', note: `It outlasts this ${period}, at this pace` };
  if (estimatedRunOutDate === null || daysRemaining === null)
    return { value: '–', note: 'Too little recent spend to say' };
  const when = `In ${formatCount(daysRemaining, 'day')}`;
  return {
    value: formatDay(estimatedRunOutDate),
    note: basedOnDays < 7 ? `${when}, as an early guess` : `${when}, at this pace`,
  };
}
