import { formatDollars } from '../../ui/format.ts';
import classes from './agents.module.css';
import { nearestLimit, type Run, type Standing, shareOf, WARNING_SHARE } from './reads.ts';

/** Usage with no price is never shown as free. */
export function withUnpriced(usd: number, hasUnpriced: boolean, options?: { exact: boolean }): string {
  if (!hasUnpriced) return formatDollars(usd, options);
  return usd === 0 ? 'Unpriced' : `${formatDollars(usd, options)} + unpriced`;
}

/** Undefined for those who may not see it. */
export function costOf(
  { costUsd, tokens, requests, unpricedRequests }: Run,
  options?: { exact: boolean },
): string | undefined {
  if (!tokens) return undefined;
  return requests === 0 ? 'No usage' : withUnpriced(costUsd ?? 0, unpricedRequests > 0, options);
}

/** Says so if a flat subscription covers some of a run's list price. */
export function flatNoteOn({ costUsd, spendUsd }: Run): string | undefined {
  if (costUsd === null || spendUsd === null || spendUsd === costUsd) return undefined;
  return spendUsd === 0 ? 'List price, not spend' : `List price; ${formatDollars(spendUsd)} is spend`;
}

/** "$5.00 a run", "the project's $50.00 a day". */
export function nameLimit({
  of,
  period,
  maxUsd,
}: Pick<Standing, 'period' | 'maxUsd'> & Partial<Standing>): string {
  return `${of === 'project' ? "the project's " : ''}${formatDollars(maxUsd)} a ${period}`;
}

export function LimitMeter({ standing }: { standing: Standing }) {
  const share = shareOf(standing);
  return (
    <span
      className={classes.limit}
      title={
        standing.period === 'run'
          ? 'It counts the whole conversation, since someone last let it go on'
          : undefined
      }
    >
      <span
        className={classes.meter}
        data-warns={share >= WARNING_SHARE || undefined}
        data-reached={share >= 1 || undefined}
      >
        <span style={{ width: `${Math.min(share, 1) * 100}%` }} />
      </span>
      {nameStanding(standing)}
    </span>
  );
}

export const nameStanding = (standing: Standing) =>
  `${formatDollars(standing.spentUsd)} of ${nameLimit(standing)}`;

export function RunCost({ run }: { run: Run }) {
  const [cost, flat, limit] = [costOf(run), flatNoteOn(run), nearestLimit(run)];
  if (!cost) return null;
  return (
    <div className={classes.cost}>
      <span data-none={run.requests === 0 || undefined}>{cost}</span>
      {limit && !run.review && <LimitMeter standing={limit} />}
      {flat && <small>{flat}</small>}
    </div>
  );
}

/** Text for a field, to the millionth of a dollar. */
export function writeDollars(usd: number | undefined): string {
  return (
    usd?.toLocaleString(undefined, {
      useGrouping: false,
      maximumFractionDigits: 6,
      numberingSystem: 'latn',
    }) ?? ''
  );
}
