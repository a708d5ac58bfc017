import { useQuery } from '@tanstack/react-query';
import { type ToolOutput, useIsMember, useIsRunning, useTool, wholeListQuery } from '../../api/index.ts';

export type Run = ToolOutput<'agent-runs', 'list-runs'>['runs'][number];
export type Standing = Run['limits'][number];
export type Question = ToolOutput<'agent-runs', 'list-questions'>['questions'][number];
export type Agent = ToolOutput<'agent-runs', 'list-agents'>['agents'][number];

// The shell, the board, Network and the Agents page share these answers, which span all projects.
export const liveRuns = wholeListQuery('agent-runs', 'list-runs', { stage: 'live' }, (page) => page.runs);
export const reviewQueue = wholeListQuery(
  'agent-runs',
  'list-runs',
  { needsReview: true },
  (page) => page.runs,
);
const openQuestions = wholeListQuery('agent-runs', 'list-questions', {}, (page) => page.questions);

const NONE: never[] = [];

export function useLiveRuns(): Run[] {
  return useQuery({ ...liveRuns, enabled: useIsRunning('agent-runs') }).data ?? NONE;
}

/** Newest first. */
export function useOpenQuestions(): Question[] {
  return useQuery({ ...openQuestions, enabled: useIsRunning('agent-runs') }).data ?? NONE;
}

/** The agents whose costs the person may see. */
export function useAgents() {
  const [isOn, isMember] = [useIsRunning('agent-runs'), useIsMember()];
  return useTool('agent-runs', 'list-agents', {}, { enabled: isOn && isMember });
}

export const WARNING_SHARE = 0.8;

export const shareOf = ({ spentUsd, maxUsd }: Standing) => spentUsd / maxUsd;

/** The limit that a run will reach first. */
export function nearestLimit({ limits }: Run): Standing | undefined {
  return limits.toSorted((a, b) => shareOf(b) - shareOf(a))[0];
}
