import { type Caller, hasRole, ToolError } from '@tutti/core';

export function checkMayEdit(caller: Caller, userId: string): void {
  if (userId === caller.actor.id || hasRole(caller, 'admin')) return;
  throw new ToolError('forbidden', `userId: this is ${userId}'s time. Only they or an admin can change it.`);
}
