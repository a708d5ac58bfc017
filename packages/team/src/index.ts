import { agentRuns } from './agent-runs/index.ts';
import { agileMetrics } from './agile-metrics/index.ts';
import { inbox } from './inbox/index.ts';
import { projectEconomics } from './project-economics/index.ts';
import { retrospectiveManager } from './retrospective-manager/index.ts';
import { scrumBoard } from './scrum-board/index.ts';
import { standupNotes } from './standup-notes/index.ts';
import { timeTracking } from './time-tracking/index.ts';
import { webhooks } from './webhooks/index.ts';
import { workflowOrchestrator } from './workflow-orchestrator/index.ts';
import { workspace } from './workspace/index.ts';

export { callPrint } from './agent-runs/runs/finding.ts';
export { ClientRequest, noteHook, recordClientUsage } from './agent-runs/tools/clients.ts';
export type { Imported } from './shared/importing/schemas.ts';
export { decimalsOf } from './shared/money.ts';
export { admitNewcomer } from './workspace/tools/admit-newcomer.ts';
export { requestPasswordReset } from './workspace/tools/request-password-reset.ts';
export { workspace };

/** The servers that run a team's work. A new server is one folder, and one line here. */
export const teamServers = [
  workspace,
  scrumBoard,
  timeTracking,
  projectEconomics,
  agileMetrics,
  retrospectiveManager,
  standupNotes,
  workflowOrchestrator,
  webhooks,
  agentRuns,
  inbox,
] as const;
