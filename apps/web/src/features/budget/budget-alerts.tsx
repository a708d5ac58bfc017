import { Anchor, Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import {
  callTool,
  useIsAdmin,
  useIsRunning,
  useMe,
  useProjects,
  useTool,
  useToolMutation,
} from '../../api/index.ts';
import { formatInstant, formatNumber } from '../../ui/format.ts';
import { Notice } from '../../ui/messages/notice.tsx';
import { WhyLink } from '../../ui/why-link.tsx';
import type { Alert } from './answers.ts';
import { formatQuantity, nameOfPeriod } from './quantity.ts';

const MOST_BANNERS = 3;

/** The alerts that still hold and are not acknowledged, above every page. Beyond the first few, they wait their turn. */
export function BudgetAlerts() {
  const { data } = useTool(
    'project-economics',
    'list-budget-alerts',
    {},
    { enabled: useIsRunning('project-economics') },
  );
  const projects = useProjects({ includeArchived: true });
  const isAdmin = useIsAdmin();
  const open = data?.alerts.filter(({ holds, acknowledgedBy }) => holds && acknowledgedBy === null) ?? [];
  if (open.length === 0) return null;

  return (
    <section aria-label="Budget alerts">
      {open.slice(0, MOST_BANNERS).map((alert) => (
        <Notice
          key={alert.id}
          banner
          tone={alert.threshold < 100 ? 'warning' : 'danger'}
          action={isAdmin && <Acknowledge alert={alert} />}
        >
          <Anchor
            c="inherit"
            fw={600}
            renderRoot={(props) => (
              <Link
                to="/budget"
                search={{ project: alert.projectId, date: alert.periodStart ?? undefined }}
                {...props}
              />
            )}
          >
            {projects.find(({ id }) => id === alert.projectId)?.name}
          </Anchor>{' '}
          {sentenceFor(alert)} <WhyLink traceId={alert.traceId} about={alert.id} />
        </Notice>
      ))}
    </section>
  );
}

/** Dated, since the spend has moved on by the time that it is read. */
function sentenceFor(alert: Alert): string {
  const { threshold, status, remaining, raisedAt } = alert;
  const budget = alert.periodStart ? `budget for ${nameOfPeriod(alert)}` : 'budget';
  const when = `on ${formatInstant(raisedAt)}`;
  const amount = remaining ? formatQuantity(Math.abs(remaining), alert) : undefined;
  if (threshold === 100) return `${status} its ${budget}${amount ? ` by ${amount}` : ''} ${when}.`;
  const left = amount && status === 'within' ? `, with ${amount} left` : '';
  return `reached ${formatNumber(threshold)}% of its ${budget} ${when}${left}.`;
}

export function Acknowledge({ alert }: { alert: Alert }) {
  const alertId = alert.id;
  const userId = useMe().person.id;
  const acknowledge = useToolMutation('project-economics', 'acknowledge-budget-alert', {
    optimistic: (_, cache) =>
      cache.update('project-economics', 'list-budget-alerts', (page) => ({
        ...page,
        alerts: page.alerts.map((each) => (each.id === alertId ? { ...each, acknowledgedBy: userId } : each)),
      })),
    toast: () => ({
      message: 'Acknowledged the alert for everyone',
      undo: () => callTool('project-economics', 'acknowledge-budget-alert', { alertId, acknowledged: false }),
    }),
  });
  return (
    <Button size="compact-xs" variant="default" flex="none" onClick={() => acknowledge.mutate({ alertId })}>
      Acknowledge
    </Button>
  );
}
