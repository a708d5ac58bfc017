import type { Actor, Person } from '@tutti/events';
import { type Database, type Given, prepared } from '@tutti/store';
import { OWNER } from '../directory/acting.ts';
import { withLinks } from '../directory/links.ts';
import { findPerson, projectsOfClient } from '../directory/person-rows.ts';
import { namesIn } from '../directory/records.ts';
import { type Caller, hasRole } from '../rights.ts';
import { type AccessTables, accessTables } from './tables.ts';

export type KeyRow = AccessTables['api_keys'];

/** A person, or one of their keys, with the rights that they have now. Undefined once they have none. */
export async function findCaller(
  db: Database,
  actor: Actor,
  keyId?: string | null,
): Promise<Caller | undefined> {
  if (keyId) return callerOfKey(db, actor, await findKey(db, 'id', keyId));
  const person = await personAsCaller(db, actor);
  return person && withLinks(db, person);
}

async function personAsCaller(db: Database, actor: Actor): Promise<Caller | undefined> {
  if (actor.id === OWNER) return { actor, role: 'admin', projects: null };
  const person = await findPerson(db, actor.id);
  if (!person || person.archived) return undefined;
  const caller = { actor: { ...actor, id: person.id }, role: person.role };
  if (person.role !== 'client') return { ...caller, projects: person.projects };
  if (!person.clientId) return undefined;
  return { ...caller, clientId: person.clientId, projects: await projectsOfClient(db, person) };
}

const liveKeyBy = (column: 'id' | 'digest') =>
  prepared((db: Database, given: Given<{ value: string }>) =>
    accessTables(db)
      .selectFrom('api_keys')
      .selectAll()
      .where('revokedAt', 'is', null)
      .where(column, '=', given('value'))
      .compile(),
  );
const liveKey = { id: liveKeyBy('id'), digest: liveKeyBy('digest') };

export function findKey(db: Database, by: keyof typeof liveKey, value: string): Promise<KeyRow | undefined> {
  return liveKey[by].first(db, { value });
}

export async function callerOfKey(
  db: Database,
  actor: Omit<Actor, 'id'>,
  key: KeyRow | undefined,
): Promise<Caller | undefined> {
  const person =
    key &&
    (await personAsCaller(db, {
      ...actor,
      id: key.userId,
      key: key.name,
      agent: key.kind === 'agent' ? key.id : undefined,
    }));
  // A key's role is a client's only while its person's is, and a client has no agents.
  if (!person || (person.clientId ? key.kind === 'agent' : key.role === 'client')) return undefined;
  return withLinks(db, { ...person, ...rightsOf(key, person), keyId: key.id });
}

/** A key never has more than its person, also after they have been limited or demoted. */
export function rightsOf(key: KeyRow, person: Pick<Caller | Person, 'role' | 'projects'>) {
  const projects = namesIn(key.projects);
  return {
    role: hasRole(person, key.role) ? key.role : person.role,
    projects: projects?.filter((id) => person.projects?.includes(id) ?? true) ?? person.projects,
    servers: namesIn(key.servers) ?? undefined,
  };
}
