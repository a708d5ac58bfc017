import { type Caller, hasRole, ToolError } from '@tutti/core';
import type { Actor } from '@tutti/events';

/** A comment or an attachment. */
type Authored = { id: string; actor: Actor };

/** A person answers for what their agents add too. An agent has only what it added itself. */
export function isAuthorOf({ id, agent }: Actor, { actor }: Authored): boolean {
  return actor.id === id && (agent === undefined || actor.agent === agent);
}

/** Only its author or an admin deletes, restores or shares it. */
export function theirsToDecide<Thing extends Authored>(caller: Caller, thing: Thing): Thing {
  if (isAuthorOf(caller.actor, thing) || hasRole(caller, 'admin')) return thing;
  throw new ToolError('forbidden', `${thing.id} is by ${thing.actor.id}. Ask them, or an admin.`);
}
