import { type Caller, isFullAdmin, OWNER, ProjectName, type Projects, ToolError } from '@tutti/core';
import type { Person } from '@tutti/events';
import { z } from 'zod';

export const ProjectNames = z.array(ProjectName).min(1).max(200);

export async function idsOf(projects: Projects, names: readonly string[]): Promise<string[]> {
  const ids = new Set<string>();
  for (const name of names) {
    const project = await projects.find(name);
    if (!project)
      throw new ToolError('not_found', `projects: there is no project "${name}". Create it first.`);
    ids.add(project.id);
  }
  return [...ids];
}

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
