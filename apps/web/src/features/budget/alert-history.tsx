import type { Project } from '@tutti/events';
import { useIsAdmin, usePagedTool, usePersonName } from '../../api/index.ts';
import { formatInstant, formatNumber, MoreButton, Section, WhyLink } from '../../ui/index.ts';
import { Acknowledge } from './budget-alerts.tsx';
import { LedgerTable, Muted } from './ledger-table.tsx';
import { nameOfPeriod } from './quantity.ts';

export function AlertHistory({ project }: { project: Project }) {
  const query = usePagedTool('project-economics', 'list-budget-alerts', {
    projectName: project.id,
    includeAcknowledged: true,
    limit: 8,
  });
  const isAdmin = useIsAdmin();
  const nameOf = usePersonName();
  const alerts = query.data?.pages.flatMap((page) => page.alerts) ?? [];
  if (alerts.length === 0) return null;

  return (
    <Section title="Alerts" flush>
      <LedgerTable
        rows={alerts}
        keyOf={({ id }) => id}
        columns={[
          {
            title: 'Threshold',
            cell: ({ id, threshold, traceId, ...period }) => (
              <>
                {formatNumber(threshold)}% <Muted>{nameOfPeriod(period)}</Muted>{' '}
                <WhyLink traceId={traceId} about={id} />
              </>
            ),
          },
          { title: 'Raised', minor: true, cell: ({ raisedAt }) => <Muted>{formatInstant(raisedAt)}</Muted> },
          { title: 'Used', cell: ({ percentUsed }) => `${formatNumber(percentUsed, 1)}%` },
          {
            title: 'Acknowledged by',
            cell: (alert) =>
              alert.acknowledgedBy ? nameOf(alert.acknowledgedBy) : isAdmin && <Acknowledge alert={alert} />,
          },
        ]}
      />
      <MoreButton query={query} />
    </Section>
  );
}
