import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { Project } from '@tutti/events';
import { useState } from 'react';
import { useToolMutation } from '../../api/index.ts';
import { formatCount, formatDollars, Notice } from '../../ui/index.ts';
import { useAgents } from '../agents/reads.ts';
import type { Status } from './answers.ts';
import { DollarRateDialog } from './dollar-rates.tsx';

const SMALL = { size: 'compact-sm', variant: 'default', flex: 'none' } as const;

/** What of agents' usage is not in the spend, and what a spent budget means for them. */
export function AgentNotices({ project, status }: { project: Project; status: Status }) {
  const { unconvertedUsd, unpricedRequests } = status;
  const [isConverting, setConverting] = useState(false);
  const hasAgents = Boolean(useAgents().data?.agents.length);
  return (
    <>
      {status.needsDollarRate && (
        <Notice
          tone="warning"
          action={
            <Button {...SMALL} onClick={() => setConverting(true)}>
              Convert it
            </Button>
          }
        >
          {formatDollars(unconvertedUsd)} of agents' usage is unconverted, so it is not in the spend. What is
          a dollar worth in {project.currency}?
        </Notice>
      )}
      {isConverting && <DollarRateDialog project={project} from="" onClose={() => setConverting(false)} />}
      {unpricedRequests > 0 && (
        <Notice
          tone="warning"
          action={
            <Button
              {...SMALL}
              renderRoot={(props) => <Link to="/settings" search={{ tab: 'agents' }} {...props} />}
            >
              Set a price
            </Button>
          }
        >
          {formatCount(unpricedRequests, 'request to a model is', 'requests to models are')} unpriced, and so
          not in the spend.
        </Notice>
      )}
      {hasAgents && (status.status === 'reached' || status.status === 'exceeded') && (
        <Overspending project={project} status={status} />
      )}
    </>
  );
}

function Overspending({
  project,
  status: { agentsMayOverspend, totalBudget, version },
}: {
  project: Project;
  status: Status;
}) {
  const write = useToolMutation('project-economics', 'set-budget');
  const toggle = () =>
    write.mutate({
      projectName: project.id,
      totalBudget,
      agentsMayOverspend: !agentsMayOverspend,
      expectedVersion: version,
    });
  return (
    <Notice
      tone={agentsMayOverspend ? 'info' : 'warning'}
      action={
        <Button {...SMALL} loading={write.isPending} onClick={toggle}>
          {agentsMayOverspend ? 'Refuse claims' : 'Allow claims'}
        </Button>
      }
    >
      The budget is spent,{' '}
      {agentsMayOverspend ? 'and agents may still claim tasks.' : 'so agents can claim no more tasks here.'}
    </Notice>
  );
}
