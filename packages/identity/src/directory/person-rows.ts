import type { Person } from '@tutti/events';
import { type Database, type Given, prepared } from '@tutti/store';
import { keyOf } from '@tutti/wording';
import { namesIn } from './records.ts';
import { type DirectoryTables, directoryTables } from './tables.ts';

const personWith = prepared((db: Database, given: Given<{ key: string }>) =>
  directoryTables(db).selectFrom('people').selectAll().where('key', '=', given('key')).compile(),
);

export async function findPerson(db: Database, userId: string): Promise<Person | undefined> {
  const row = await personWith.first(db, { key: keyOf(userId) });
  return row && toPerson(row);
}

/** The projects that a client's person reaches now: the client's, within their own limit, and none while it is archived. */
export async function projectsOfClient(db: Database, { clientId, projects }: Person): Promise<string[]> {
  const rows = await directoryTables(db)
    .selectFrom('projects')
    .innerJoin('clients', 'clients.id', 'projects.clientId')
    .select('projects.id')
    .where('clients.id', '=', clientId ?? '')
    .where('clients.archived', '=', 0)
    .orderBy('projects.number')
    .execute();
  return rows.map(({ id }) => id).filter((id) => projects?.includes(id) ?? true);
}

export function toPerson({ key: _, ...row }: DirectoryTables['people']): Person {
  return { ...row, projects: namesIn(row.projects), archived: row.archived === 1 };
}
