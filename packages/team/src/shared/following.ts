import { type Kysely, sql } from 'kysely';

/**
 * Keeps a server's row about another's thing in step with its events, which a retry may bring out of
 * order. `initially` is written only with a new row. False if a later version is there already.
 */
export async function keepNewest<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  state: Partial<Tables[Name]> & { id: string; version: number },
  initially: Partial<Tables[Name]> = {},
): Promise<boolean> {
  const row = { ...initially, ...state };
  const changes = Object.keys(state).map((column) => sql`${sql.id(column)} = excluded.${sql.id(column)}`);
  const { rows } = await sql`
    insert into ${sql.id(table)} (${sql.join(Object.keys(row).map((column) => sql.id(column)))})
    values (${sql.join(Object.values(row))})
    on conflict (id) do update set ${sql.join(changes)} where ${sql.id(table)}.version <= excluded.version
    returning id`.execute(db);
  return rows.length > 0;
}
