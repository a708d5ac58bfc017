import type { Priority, TaskStatus } from '@tutti/events';
import { STATUS_NAMES } from '@tutti/events/format';
import { Circle, CircleCheck, CircleDot, CircleSlash, CircleX, Contrast, OctagonAlert } from 'lucide-react';
import classes from './work.module.css';

/** In the order of the board's columns. */
export const STATUSES = ['todo', 'in_progress', 'in_review', 'blocked', 'done', 'cancelled'] as const;

export { STATUS_NAMES };

const STATUS_ICONS = {
  todo: Circle,
  in_progress: Contrast,
  in_review: CircleDot,
  blocked: CircleSlash,
  done: CircleCheck,
  cancelled: CircleX,
};

export function isFinished({ status }: { status: TaskStatus }): boolean {
  return status === 'done' || status === 'cancelled';
}

export function StatusIcon({ status }: { status: TaskStatus }) {
  const Icon = STATUS_ICONS[status];
  return <Icon size={14} className={classes.status} data-status={status} />;
}

export const PRIORITY_NAMES: Record<Priority, string> = {
  critical: 'Critical',
  high: 'High',
  medium: 'Medium',
  low: 'Low',
};

export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;

export function PriorityIcon({ priority }: { priority: Priority }) {
  if (priority === 'critical') return <OctagonAlert size={14} color="var(--danger)" />;
  const lit = { low: 1, medium: 2, high: 3 }[priority];
  return (
    <svg width={14} height={14} className={classes.bars} aria-hidden>
      {[5, 8, 11].map((height, bar) => (
        <rect
          key={height}
          x={1 + bar * 4.5}
          y={12.5 - height}
          width={3}
          height={height}
          rx={1}
          opacity={bar < lit ? 1 : 0.25}
        />
      ))}
    </svg>
  );
}
