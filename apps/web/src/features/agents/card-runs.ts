import { useQuery } from '@tanstack/react-query';
import type { TaskStatus } from '@tutti/events';
import { createContext, useMemo } from 'react';
import { useIsRunning } from '../../api/index.ts';
import { liveRuns, type Run, reviewQueue } from './reads.ts';
import { type State, stateOf } from './state.tsx';

/** All that a card shows of a run. It has no cost, so usage draws no card again. */
interface CardRun {
  taskId: string | null | undefined;
  /** A task that has moved on from here is no longer this run's. */
  during: TaskStatus;
  agent: string;
  state: State;
  line: string | null;
}

export const CardRuns = createContext<CardRun[] | undefined>(undefined);

const holding = (runs: Run[]) =>
  runs
    .filter(({ heldTaskId }) => heldTaskId)
    .map(
      (run): CardRun => ({
        taskId: run.heldTaskId,
        during: 'in_progress',
        agent: run.agent,
        state: stateOf(run),
        line: run.progress,
      }),
    );

const handedIn = (runs: Run[]) =>
  runs.map(
    (run): CardRun => ({
      taskId: run.taskIds.at(-1),
      during: 'in_review',
      agent: run.agent,
      state: 'to-review',
      line: run.summary ?? run.progress,
    }),
  );

export function useCardRuns(): CardRun[] {
  const enabled = useIsRunning('agent-runs');
  const held = useQuery({ ...liveRuns, enabled, select: holding }).data;
  const finished = useQuery({ ...reviewQueue, enabled, select: handedIn }).data;
  return useMemo(() => [...(held ?? []), ...(finished ?? [])], [held, finished]);
}
