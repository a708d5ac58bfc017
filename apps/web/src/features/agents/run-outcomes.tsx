import { type ToolOutput, useIsRunning, useTool } from '../../api/index.ts';
import { formatCount, formatNumber, Section } from '../../ui/index.ts';
import { LedgerTable } from '../budget/ledger-table.tsx';

type Counts = ToolOutput<'agent-runs', 'count-runs'>;

/** Undefined until an agent has worked in the project. */
export function useRunCounts(projectName: string | undefined): Counts | undefined {
  const { data } = useTool(
    'agent-runs',
    'count-runs',
    { projectName },
    { enabled: useIsRunning('agent-runs') },
  );
  return data?.runs ? data : undefined;
}

function verdictOn({ accepted, sentBack, takenBack, awaitingReview }: Counts): string {
  const reviewed = accepted + sentBack + takenBack;
  const share = `${formatNumber(accepted)} of ${formatCount(reviewed, 'reviewed run')} ${accepted === 1 ? 'was' : 'were'} accepted.`;
  const waiting = awaitingReview > 0 ? ` ${formatCount(awaitingReview, 'awaits', 'await')} review.` : '';
  return (reviewed > 0 ? share : 'No run has been reviewed yet.') + waiting;
}

export function RunOutcomes({ projectName }: { projectName: string | undefined }) {
  const counts = useRunCounts(projectName);
  if (!counts) return null;
  return (
    <Section flush title="Agents' runs" description={verdictOn(counts)}>
      <LedgerTable
        rows={counts.agents}
        keyOf={({ keyId }) => keyId}
        columns={[
          { title: 'Agent', cell: ({ agent }) => agent },
          { title: 'Runs', cell: ({ runs }) => formatNumber(runs) },
          { title: 'Accepted', cell: ({ accepted }) => formatNumber(accepted) },
          { title: 'Sent back', cell: ({ sentBack }) => formatNumber(sentBack) },
          { title: 'Taken back', minor: true, cell: ({ takenBack }) => formatNumber(takenBack) },
          { title: 'Lost', minor: true, cell: ({ lost }) => formatNumber(lost) },
        ]}
      />
    </Section>
  );
}
