import type { Network } from '@tutti/server/api';
import { withUnpriced } from '../agents/cost.tsx';
import { type Run, useAgents, useLiveRuns } from '../agents/reads.ts';
import { type State, stateOf } from '../agents/state.tsx';
import { agentId } from './traffic.ts';

export interface AgentFacts {
  /** Its node's. */
  id: string;
  name: string;
  userId: string;
  /** Its recent calls, by server. */
  calls: Record<string, number>;
  callCount: number;
  runs: Run[];
  state: State | undefined;
  /** Undefined if it reports none, and for those who may not see it. */
  costToday: string | undefined;
}

/** An agent with several runs shows the state that most needs a person. */
const BY_URGENCY: State[] = ['stopped', 'asking', 'working'];

/** Each agent that has called lately, is at work, or is the person's to manage. A replay knows only its calls. */
export function useAgentFacts(
  network: Network | undefined,
  { isReplay }: { isReplay: boolean },
): AgentFacts[] {
  const [managed, live] = [useAgents().data?.agents ?? [], useLiveRuns()];
  const acting = network?.actors ?? [];
  const calling = acting.flatMap(({ actor: { id, agent, key } }) =>
    agent ? { keyId: agent, name: key ?? agent, userId: id } : [],
  );
  const present = isReplay
    ? calling
    : [...calling, ...live.map((run) => ({ ...run, name: run.agent })), ...managed];

  return [...new Map(present.map((agent) => [agent.keyId, agent])).values()]
    .toSorted((a, b) => a.keyId.localeCompare(b.keyId, 'en', { numeric: true }))
    .map(({ keyId, name, userId }) => {
      const calls = acting.find(({ actor }) => actor.agent === keyId)?.calls ?? {};
      const callCount = Object.values(calls).reduce((sum, count) => sum + count, 0);
      const known = { id: agentId(keyId), name, userId, calls, callCount };
      if (isReplay) return { ...known, runs: [], state: undefined, costToday: undefined };

      const runs = live.filter((run) => run.keyId === keyId);
      const spending = managed.find((agent) => agent.keyId === keyId && agent.hasReported);
      return {
        ...known,
        runs,
        state: BY_URGENCY.find((state) => runs.map(stateOf).includes(state)) ?? 'idle',
        costToday: spending && withUnpriced(spending.todayUsd, spending.hasUnpriced.today),
      };
    });
}

/** Those at work first, then those who have called. They keep their order. */
export function busiest(agents: readonly AgentFacts[], most: number): AgentFacts[] {
  const rank = ({ runs, callCount }: AgentFacts) => 2 * Math.sign(runs.length) + Math.sign(callCount);
  const chosen = agents.toSorted((a, b) => rank(b) - rank(a)).slice(0, most);
  return agents.filter((agent) => chosen.includes(agent));
}
