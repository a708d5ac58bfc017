import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePersonName, useProjects } from '../../api/index.ts';
import { AgentAvatar, formatAge, formatInstant } from '../../ui/index.ts';
import classes from './agents.module.css';
import { RunCost } from './cost.tsx';
import { type Run, useOpenQuestions } from './reads.ts';
import { StateMark, stateOf } from './state.tsx';

export function titleOf({ tasks, changeCount }: Run): string {
  const untitled = changeCount > 0 ? 'Changes, with no task' : 'No task';
  return tasks.at(-1)?.title ?? untitled;
}

/** A run's state, with whom it waits for. */
export function RunState({ run }: { run: Run }) {
  const nameOf = usePersonName();
  const state = stateOf(run);
  const asked = useOpenQuestions().findLast(({ runId }) => runId === run.id);
  return (
    <StateMark state={state}>
      {state === 'asking' && asked ? `Waiting for ${nameOf(asked.userId)}` : undefined}
    </StateMark>
  );
}

/** The whole row leads to the receipt. `children` are its controls. */
export function RunRow({ run, children }: { run: Run; children?: ReactNode }) {
  const nameOf = usePersonName();
  const projects = useProjects({ includeArchived: true });
  const project = projects.length > 1 && projects.find(({ id }) => id === run.projectId)?.name;
  const at = run.finishedAt ?? run.seenAt;
  const line = run.review?.note || (!run.review && run.stopReason) || (run.summary ?? run.progress);
  return (
    <li className={classes.run}>
      <AgentAvatar name={run.agent} size={32} />
      <div className={classes.who}>
        <b>{run.agent}</b>
        <small>for {nameOf(run.userId)}</small>
      </div>
      <div className={classes.what}>
        <span>
          <Link to="/agents/runs/$runId" params={{ runId: run.id }}>
            {titleOf(run)}
          </Link>
          <small>{[run.taskIds.at(-1), project].filter(Boolean).join(' · ')}</small>
        </span>
        {line && <small dir="auto">{line}</small>}
      </div>
      <div className={classes.state}>
        <RunState run={run} />
        <time dateTime={at} title={formatInstant(at)}>
          {formatAge(at)}
        </time>
      </div>
      <RunCost run={run} />
      <div className={classes.controls}>{children}</div>
    </li>
  );
}

export function RunList({ children }: { children: ReactNode }) {
  return <ul className={classes.runs}>{children}</ul>;
}
