import type { AnyStatus } from './answers.ts';
import classes from './budget.module.css';

/** The share that is spent, with a notch at each threshold. */
export function Meter({
  status: { percentageUsed, thresholds, status },
}: {
  status: Pick<AnyStatus, 'percentageUsed' | 'thresholds' | 'status'>;
}) {
  const percent = Math.min(Math.max(percentageUsed ?? 0, 0), 100);
  const warns = thresholds.some((threshold) => percent >= threshold);
  return (
    <span
      className={classes.meter}
      data-warns={warns || undefined}
      data-spent={status !== 'within' || undefined}
    >
      <span style={{ width: `${percent}%` }} />
      {thresholds
        .filter((threshold) => threshold < 100)
        .map((threshold) => (
          <i key={threshold} style={{ left: `${threshold}%` }} />
        ))}
    </span>
  );
}
