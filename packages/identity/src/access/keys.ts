import type { Person, Role } from '@tutti/events';
import { ToolError } from '@tutti/wording';
import { type Caller, hasRole, isFullAdmin, owns } from '../rights.ts';
import type { KeyRow } from './callers.ts';
import { newToken } from './tokens.ts';

/** `tutti_` and four characters of its 43. */
const PREFIX_LENGTH = 10;

interface Wanted extends Pick<KeyRow, 'id' | 'number' | 'name' | 'kind' | 'handle'> {
  role?: Role | undefined;
  projects?: readonly string[] | undefined;
  servers?: readonly string[] | undefined;
}

/** A key for a person, with at most their rights. The token is all that opens it, and is kept nowhere. */
export function newKey(person: Person, { role, projects, servers, ...named }: Wanted, now: Date) {
  checkWithin(person, role, projects);
  if (person.role === 'client' && named.kind === 'agent')
    throw new ToolError('forbidden', `kind: ${person.name} is a client, and cannot have an agent.`);
  if (person.role !== 'client' && role === 'client')
    throw new ToolError('invalid_argument', `role: ${person.name} belongs to no client.`);
  const { token, digest } = newToken('tutti_');
  const key: KeyRow = {
    ...named,
    digest,
    prefix: token.slice(0, PREFIX_LENGTH),
    userId: person.id,
    role: role ?? person.role,
    projects: projects ? JSON.stringify(projects) : null,
    servers: servers ? JSON.stringify(servers) : null,
    createdAt: now.toISOString(),
    lastUsedAt: null,
    spokeMcp: 0,
    revokedAt: null,
  };
  return { key, token };
}

export function mayManageKey(caller: Caller, { id, userId }: KeyRow): boolean {
  return owns(caller, { id: userId, keyId: id }) || isFullAdmin(caller);
}

function checkWithin(person: Person, role: Role | undefined, projects: readonly string[] | undefined): void {
  if (role && !hasRole(person, role)) {
    throw new ToolError(
      'forbidden',
      `role: ${person.name} is a ${person.role}, and their key cannot be more.`,
    );
  }
  const foreign = projects?.find((id) => person.projects?.includes(id) === false);
  if (foreign) throw new ToolError('forbidden', `projects: ${person.name} has no access to ${foreign}.`);
}
