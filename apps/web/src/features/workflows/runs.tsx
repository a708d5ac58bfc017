import { Button } from '@mantine/core';
import { History } from 'lucide-react';
import { useState } from 'react';
import {
  type ToolOutput,
  useIsFullAdmin,
  useMe,
  usePagedTool,
  usePersonName,
  useTool,
  useToolMutation,
} from '../../api/index.ts';
import {
  EmptyState,
  formatAge,
  Loaded,
  MoreButton,
  Muted,
  Row,
  Rows,
  Section,
  WhyLink,
} from '../../ui/index.ts';

type Run = ToolOutput<'workflow-orchestrator', 'list-workflow-runs'>['runs'][number];

const DECISIONS = {
  approval: [
    ['approve', 'Approve'],
    ['decline', 'Decline'],
  ],
  unknown: [
    ['retry', 'Retry'],
    ['skip', 'Skip'],
    ['fail', 'Fail'],
  ],
} as const;

const OUTCOMES: Partial<Record<NonNullable<Run['outcome']>, string>> = {
  'stopped-by-condition': 'stopped by its condition',
};

export function WaitingRuns() {
  const query = usePagedTool('workflow-orchestrator', 'list-workflow-runs', { status: 'waiting' });
  const runs = query.data?.pages.flatMap((page) => page.runs) ?? [];
  if (runs.length === 0) return null;
  return (
    <Section flush title="Waiting for a person">
      <Rows>
        {runs.map((run) => (
          <WaitingRun key={`${run.id} ${run.waitingFor?.path}`} {...run} />
        ))}
      </Rows>
      <MoreButton query={query} />
    </Section>
  );
}

export function WaitingRun({ id: runId, name, waitingFor: step }: Run) {
  const decide = useToolMutation('workflow-orchestrator', 'decide-workflow-step');
  if (!step) return null;
  return (
    <Row
      detail={[name, runId, step.title, step.error].filter(Boolean).join(' · ')}
      end={DECISIONS[step.status === 'outcome-unknown' ? 'unknown' : 'approval'].map(([decision, label]) => (
        <Button
          key={decision}
          size="compact-xs"
          variant="default"
          disabled={decide.isPending}
          onClick={() => decide.mutate({ runId, step: step.path, decision })}
        >
          {label}
        </Button>
      ))}
    >
      {step.message ?? step.title}
    </Row>
  );
}

export function RunHistory() {
  const query = usePagedTool('workflow-orchestrator', 'list-workflow-runs', {});
  const runs = query.data?.pages.flatMap((page) => page.runs) ?? [];
  return (
    <Section flush title="Runs">
      <Loaded query={query} compact>
        {() =>
          runs.length === 0 ? (
            <EmptyState compact icon={History} title="Nothing has run yet" />
          ) : (
            <Rows>
              {runs.map((run) => (
                <RunRow key={run.id} {...run} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}

function RunRow({
  id: runId,
  name,
  author,
  status,
  outcome,
  approvals,
  error,
  startedAt,
  endedAt,
  traceId,
}: Run) {
  const nameOf = usePersonName();
  const isMine = useMe().person.id === author;
  const mayManage = useIsFullAdmin() || isMine;
  const decisions = approvals.map(({ decision, decidedBy }) => `${decision} by ${nameOf(decidedBy)}`);
  // The error of a declined run only says so again, and its step has the note.
  const problem = outcome !== 'declined' && error;
  const [opened, setOpened] = useState(false);
  const enabled = opened || !endedAt;
  const steps = useTool('workflow-orchestrator', 'get-workflow-run', { runId }, { enabled }).data?.steps;
  const cancel = useToolMutation('workflow-orchestrator', 'cancel-workflow-run');
  return (
    <Row
      detail={
        <>
          {[runId, formatAge(startedAt), ...new Set(decisions), problem].filter(Boolean).join(' · ')}
          {enabled &&
            steps?.map((step) => (
              <div key={step.path}>
                {step.title}: {step.status.replace('-', ' ')}. {step.error}
              </div>
            ))}
        </>
      }
      end={
        <>
          {mayManage && (
            <Button
              size="compact-xs"
              variant="default"
              onClick={() => (endedAt ? setOpened(!opened) : cancel.mutate({ runId }))}
            >
              {endedAt ? 'Steps' : 'Cancel'}
            </Button>
          )}
          <WhyLink traceId={traceId} about={runId} />
        </>
      }
    >
      {name} <Muted>{outcome ? (OUTCOMES[outcome] ?? outcome) : status}</Muted>
    </Row>
  );
}
