import type { Database, Migration } from '@tutti/store';
import { keyOf, ToolError } from '@tutti/wording';
import { ANONYMOUS, SYSTEM } from '../directory/acting.ts';
import { directoryTables } from '../directory/tables.ts';
import { accessTables } from './tables.ts';

// An agent is mentioned and given work by its handle. A revoked key gives its handle up, so that the
// key that replaces it can carry on under the same one.

export const LONGEST_HANDLE = 40;
const ROOM_FOR_A_NUMBER = 6;

export function liveAgentKeys(db: Database) {
  return accessTables(db).selectFrom('api_keys').where('kind', '=', 'agent').where('revokedAt', 'is', null);
}

async function takenHandles(db: Database): Promise<Set<string | null>> {
  const people = await directoryTables(db).selectFrom('people').select('key').execute();
  const agents = await liveAgentKeys(db).select('handle').execute();
  return new Set([
    ANONYMOUS,
    SYSTEM.id,
    ...people.map(({ key }) => key),
    ...agents.map(({ handle }) => handle),
  ]);
}

/** "Claude Code" becomes claude-code or, if that is taken, claude-code-2. */
export async function handleFrom(db: Database, name: string): Promise<string> {
  const plain = keyOf(name)
    .normalize('NFD')
    .replaceAll(/\p{M}|['’]/gu, '');
  const words = plain.slice(0, LONGEST_HANDLE - ROOM_FOR_A_NUMBER).match(/[a-z\d]+/g) ?? ['agent'];
  const stem = words.join('-');
  const taken = await takenHandles(db);
  let handle = stem;
  for (let number = 2; taken.has(handle); number++) handle = `${stem}-${number}`;
  return handle;
}

export async function checkHandleIsFree(db: Database, handle: string): Promise<void> {
  if (!(await takenHandles(db)).has(handle)) return;
  throw new ToolError('conflict', `handle: a person or another agent is @${handle} already. Choose another.`);
}

export const addKeyHandles: Migration = async (db) => {
  await db.schema.alterTable('api_keys').addColumn('handle', 'text').execute();
  for (const { id, name } of await liveAgentKeys(db).select(['id', 'name']).orderBy('number').execute()) {
    const handle = await handleFrom(db, name);
    await accessTables(db).updateTable('api_keys').set({ handle }).where('id', '=', id).execute();
  }
};
