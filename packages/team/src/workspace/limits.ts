import { type Caller, isFullAdmin, OWNER, ToolError } from '@tutti/core';
import type { Person } from '@tutti/events';

/** A key or an invitation lets its holder act as a person, so no one may make one that exceeds them. */
export function checkMayGrant(caller: Caller, person: Person): void {
  const refuse = (reason: string) => {
    throw new ToolError('forbidden', reason);
  };
  const { actor, keyId } = caller;
  if (actor.via === 'workflow') refuse('A workflow cannot hand out access.');
  if (keyId && !isFullAdmin(caller)) refuse('A limited key cannot hand out access. Do it in Settings.');
  if (person.id === actor.id) return;
  if (!isFullAdmin(caller)) refuse(`userId: only an admin of every project may do this for ${person.name}.`);
  if (person.id === OWNER) refuse('userId: only the owner may hand out access as the owner.');
}
