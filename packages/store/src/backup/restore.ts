import { concealed, concealmentsDue } from '../concealment.ts';
import type { Database, Engine } from '../engines/engine.ts';
import { openEngine, placeOf, type StoreLocation } from '../engines/location.ts';
import { messageOf } from '../errors.ts';
import { LOG_TABLES, withLog } from '../log/log-tables.ts';
import {
  advance,
  createVersionTable,
  readVersions,
  refuseNewer,
  requirePlugins,
  schemaAt,
} from '../migrations.ts';
import { type Concealment, type Schema, type Versions } from '../schema.ts';
import { transact } from '../writing/transact.ts';
import { checkBackup, damaged, fromNewerVersion, type Header, readBackup } from './file.ts';
import { anyTable, countRows, type Layout, OWN_TABLES, tablesOf } from './tables.ts';

/**
 * Fills an empty workspace from a backup, in one transaction. The tables are made as the backup's
 * release had them, filled, and then migrated like any other data.
 */
export async function restore(
  location: StoreLocation,
  layout: Layout,
  path: string,
): Promise<Header & { rows: number }> {
  const schema = withLog(layout.schema);
  let engine: Engine | undefined;
  try {
    const header = await checkBackup(path);
    const then = schemaOfBackup(header.versions, schema);
    const target = await openEngine(location, { toRestore: true });
    engine = target;

    return await transact(target, async (db) => {
      await createVersionTable(db);
      await clear(db, { ...layout, schema }, location);
      await advance(db, target.types, { from: {}, to: then });
      const rows = await fill(db, then, path, concealmentsDue(header.versions, schema));
      await advance(db, target.types, { from: header.versions, to: schema });
      return { ...header, rows };
    });
  } catch (cause) {
    const reason = messageOf(cause).replace(/\.$/, '');
    throw new Error(`Cannot restore ${path}: ${reason}. Nothing was changed.`, { cause });
  } finally {
    await engine?.close();
  }
}

function schemaOfBackup(versions: Versions, schema: Schema): Schema {
  try {
    refuseNewer(versions, schema);
  } catch {
    throw fromNewerVersion();
  }
  requirePlugins(versions, schema);
  return schemaAt(versions, schema);
}

/** Drops a workspace that has been started, unless someone has put work into it. */
async function clear(db: Database, layout: Layout, location: StoreLocation): Promise<void> {
  const versions = await readVersions(db);
  refuseNewer(versions, layout.schema);
  requirePlugins(versions, layout.schema);
  const tables = await tablesOf(schemaAt(versions, layout.schema));
  tables.delete('schema_versions');

  const expendable = [...LOG_TABLES, ...layout.volatile, ...layout.incidental];
  for (const [table, rowsAtFirst] of tables) {
    if (!expendable.includes(table) && (await countRows(db, table)) > rowsAtFirst) {
      throw new Error(`the workspace in ${placeOf(location)} is not empty. Restore into a new one`);
    }
  }
  for (const table of tables.keys()) await db.schema.dropTable(table).execute();
  await anyTable(db).deleteFrom('schema_versions').execute();
}

async function fill(
  db: Database,
  schema: Schema,
  path: string,
  due: readonly Concealment[],
): Promise<number> {
  const tables = [...(await tablesOf(schema)).keys()].filter((table) => !OWN_TABLES.includes(table));
  for (const table of tables) await anyTable(db).deleteFrom(table).execute();

  let count = 0;
  await readBackup(path, async ({ table, rows }) => {
    if (!tables.includes(table)) throw damaged();
    await anyTable(db)
      .insertInto(table)
      .values(concealed(table, rows, due))
      .execute();
    count += rows.length;
  });
  return count;
}
