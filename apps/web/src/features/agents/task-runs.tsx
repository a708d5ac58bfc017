import { Link } from '@tanstack/react-router';
import { useIsRunning, usePagedTool } from '../../api/index.ts';
import { AgentAvatar, formatInstant, MoreButton, PanelSection } from '../../ui/index.ts';
import classes from './agents.module.css';
import { costOf, flatNoteOn } from './cost.tsx';
import { RunState } from './run-row.tsx';

/** For a task's panel. It shows nothing until an agent has worked on the task. */
export function TaskRuns({ taskId }: { taskId: string }) {
  const query = usePagedTool(
    'agent-runs',
    'list-runs',
    { taskId, limit: 5 },
    { enabled: useIsRunning('agent-runs') },
  );
  const runs = query.data?.pages.flatMap((page) => page.runs) ?? [];
  if (runs.length === 0) return null;
  return (
    <PanelSection title="Agents' runs">
      {runs.map((run) => (
        <Link key={run.id} to="/agents/runs/$runId" params={{ runId: run.id }} className={classes.brief}>
          <AgentAvatar name={run.agent} />
          <b>{run.agent}</b>
          <RunState run={run} />
          <span>{costOf(run)}</span>
          <small dir="auto">
            {[formatInstant(run.startedAt), flatNoteOn(run), run.stopReason ?? run.summary ?? run.progress]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </Link>
      ))}
      <MoreButton query={query} />
    </PanelSection>
  );
}
