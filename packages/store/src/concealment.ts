import type { Row } from './backup/file.ts';
import type { Database } from './engines/engine.ts';
import type { Concealment, Migration, Schema, Versions } from './schema.ts';

/**
 * A step that leaves no plain copy behind. Until a workspace has taken it, it is also applied to each
 * copy that is made or restored; once it has, the space that held the old rows is wiped.
 */
export function concealing(...concealments: Concealment[]): Migration {
  return Object.assign((db: Database) => concealIn(db, concealments), { concealments });
}

/** Those that are yet to be applied to tables that exist. */
export function concealmentsDue(versions: Versions, schema: Schema): Concealment[] {
  return Object.entries(versions)
    .flatMap(([owner, version]) => schema[owner]?.slice(version) ?? [])
    .flatMap((step) => step.concealments ?? []);
}

export function concealed(table: string, rows: readonly Row[], due: readonly Concealment[]): Row[] {
  const own = due.filter((concealment) => concealment.table === table);
  return rows.map((given) => own.reduce((row, { conceal }) => ({ ...row, ...conceal(row) }), given));
}

export async function concealIn(database: Database, concealments: readonly Concealment[]): Promise<void> {
  const db = database.withTables<Record<string, Row>>();
  for (const { table, key, conceal } of concealments) {
    for (const id of await db.selectFrom(table).select(key).execute()) {
      const rows = db.selectFrom(table).selectAll();
      const row = await rows.where((eb) => eb.and(id)).executeTakeFirstOrThrow();
      const update = db.updateTable(table).set(conceal(row));
      await update.where((eb) => eb.and(id)).execute();
    }
  }
}
