import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsRunning } from '../../api/workspace.ts';
import classes from './notice.module.css';

const icons = { info: Info, warning: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof icons;
  /** Runs from edge to edge, under a header. */
  banner?: boolean;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', banner, action, children }: NoticeProps) {
  const Icon = icons[tone];
  return (
    <div
      className={classes.notice}
      data-tone={tone}
      data-banner={banner || undefined}
      role={tone === 'danger' ? 'alert' : 'status'}
    >
      <Icon size={15} className={classes.icon} />
      <div className={classes.text}>{children}</div>
      {action}
    </div>
  );
}

/** What an answer lacks, from its `degraded`. Shows nothing for a whole answer. */
export function DegradedNotice({
  degraded,
  banner,
}: {
  degraded: readonly string[] | undefined;
  banner?: boolean;
}) {
  if (!degraded?.length) return null;
  return (
    <Notice tone="warning" banner={banner}>
      {degraded.join(' ')}
    </Notice>
  );
}

/** While a server is off, says what that means for this page: "SERVER is off, so CHILDREN". */
export function OffNotice({ server, children }: { server: string; children: string }) {
  if (useIsRunning(server)) return null;
  return <Notice tone="warning">{`${server} is off, so ${children}`}</Notice>;
}
