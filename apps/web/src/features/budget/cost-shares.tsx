import type { ToolOutput } from '../../api/index.ts';
import { formatDollars, formatMoney } from '../../ui/index.ts';
import classes from './budget.module.css';
import type { Column } from './ledger-table.tsx';

type TaskCost = ToolOutput<'project-economics', 'cost-per-task'>['tasks'][number];

/** What a task, a story or a sprint has cost. Only the last two have points. */
type Work = Omit<TaskCost, 'taskId' | 'title' | 'storyId'> & {
  peopleCostPerPoint?: number | null;
  agentCostPerPoint?: number | null;
};

/** What agents have used that is not in their cost. */
function leftOutOf({ unconvertedUsd, unpricedRequests, flatUsd }: Work): string[] {
  return [
    unconvertedUsd > 0 && `${formatDollars(unconvertedUsd)} unconverted`,
    unpricedRequests > 0 && 'unpriced usage',
    flatUsd > 0 && `${formatDollars(flatUsd)} not spend`,
  ].filter((note) => note !== false);
}

export function hasAgents(rows: readonly Work[]): boolean {
  return rows.some((work) => work.agentCost > 0 || work.agentMinutes > 0 || leftOutOf(work).length > 0);
}

/** Work whose whole cost is left out is not shown as free. */
export const totalColumn = (currency: string): Column<Work> => ({
  title: 'Cost',
  cell: (work) => (work.total === 0 && leftOutOf(work).length > 0 ? null : formatMoney(work.total, currency)),
});

export function shareColumns(currency: string): Column<Work>[] {
  const share = (cost: number, perPoint: number | null | undefined, leftOut: string[] = []) => (
    <span className={classes.share}>
      {(cost !== 0 || leftOut.length === 0) && formatMoney(cost, currency)}
      {perPoint ? <small>{formatMoney(perPoint, currency)} a point</small> : null}
      {leftOut.map((note) => (
        <small key={note}>
          {cost !== 0 && '+ '}
          {note}
        </small>
      ))}
    </span>
  );
  return [
    { title: 'People', minor: true, cell: (work) => share(work.peopleCost, work.peopleCostPerPoint) },
    { title: 'Agents', cell: (work) => share(work.agentCost, work.agentCostPerPoint, leftOutOf(work)) },
  ];
}
