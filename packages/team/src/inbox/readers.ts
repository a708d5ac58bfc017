import type { Actor, Person } from '@tutti/events';
import type { Tx } from './context.ts';
import type { Reader } from './migrations.ts';

export const personReader = (userId: string): Reader => ({ userId, keyId: '' });

/** An agent has an inbox of its own. A person's other keys read the person's. */
export const readerOf = ({ id, agent = '' }: Actor): Reader => ({ userId: id, keyId: agent });

export const isSame = (a: Reader, b: Reader) => a.userId === b.userId && a.keyId === b.keyId;

/** As an event names it. */
export const named = ({ userId, keyId }: Reader) => ({ userId, keyId: keyId || undefined });

export const readerNamed = ({ userId, keyId = '' }: { userId: string; keyId?: string | undefined }) => ({
  userId,
  keyId,
});

export interface Directory {
  readonly people: readonly Person[];
  /** People and agents. */
  readonly handles: readonly { handle: string; name: string; reader: Reader }[];
}

export async function readDirectory({ people }: { people: Pick<Tx['people'], 'list' | 'agents'> }) {
  const present = (await people.list()).filter(({ archived }) => !archived);
  const agents = (await people.agents()).filter(({ userId }) => present.some(({ id }) => id === userId));
  const handles = [
    ...present.map(({ id, name }) => ({ handle: id, name, reader: personReader(id) })),
    ...agents.map(({ id: keyId, userId, handle, name }) => ({ handle, name, reader: { userId, keyId } })),
  ];
  return { people: present, handles } satisfies Directory;
}

export function agentWith({ handles }: Directory, handle: string | null): Reader[] {
  return handles.flatMap((each) => (each.reader.keyId && each.handle === handle ? each.reader : []));
}

/** Undefined for someone who is archived, and for a revoked key. */
export function rightsOfReader(people: Pick<Tx['people'], 'asCaller'>, { userId, keyId }: Reader) {
  return people.asCaller({ id: userId, via: 'system' }, keyId);
}
