import { type Caller, hasRole, ToolError } from '@tutti/core';
import type { Actor, TimeEntryState, WorkedBy } from '@tutti/events';

export function checkMayEdit(caller: Caller, userId: string): void {
  if (userId === caller.actor.id || hasRole(caller, 'admin')) return;
  throw new ToolError('forbidden', `userId: this is ${userId}'s time. Only they or an admin can change it.`);
}

/** Whose time a caller means, unless they say. */
export const ownKind = ({ actor }: Caller): WorkedBy => (actor.agent ? 'agent' : 'person');

/** Every change of an entry passes this, whichever tool, undoing or reaction makes it. */
export function checkAgentMayWrite({ agent }: Actor, time: TimeEntryState | null): void {
  if (agent && time?.workedBy === 'person' && time.status === 'confirmed') throw notAnAgents();
}

/** Of a person's drafts, an agent may edit only those that agents have proposed. */
export function checkAgentMayOpen({ agent }: Actor, { workedBy, status, source }: TimeEntryState): void {
  const isProposal = status === 'draft' && source === 'agent';
  if (agent && workedBy === 'person' && !isProposal) throw notAnAgents();
}

function notAnAgents(): ToolError {
  return new ToolError('forbidden', "An agent cannot change a person's time.", {
    advice: 'log-time with workedBy "person" proposes time for them to confirm.',
  });
}
