import { existsSync } from 'node:fs';
import { concealed, concealmentsDue } from '../concealment.ts';
import type { Database, Engine } from '../engines/engine.ts';
import { openEngine, placeOf, type StoreLocation } from '../engines/location.ts';
import { databaseFile } from '../engines/sqlite.ts';
import { messageOf } from '../errors.ts';
import { withLog } from '../log/log-tables.ts';
import { readVersions, refuseNewer, requirePlugins, schemaAt } from '../migrations.ts';
import { type Concealment } from '../schema.ts';
import { type Page, writeBackup } from './file.ts';
import { type Layout, OWN_TABLES, tablesOf } from './tables.ts';

/**
 * Copies a workspace into a file as it stood at one moment, and gives the number of rows. It takes
 * no lock and migrates nothing, so it is safe beside running processes of this version or an older one.
 */
export async function backUp(
  location: StoreLocation,
  layout: Layout,
  { path, config }: { path: string; config?: string | undefined },
): Promise<number> {
  const schema = withLog(layout.schema);
  const missing = new Error(`there is no workspace in ${placeOf(location)}`);
  let engine: Engine | undefined;
  try {
    if (location.kind === 'sqlite' && !existsSync(databaseFile(location.dataDir))) throw missing;
    const source = await openEngine(location);
    engine = source;

    return await source.snapshot(async (db) => {
      const versions = await readVersions(db).catch((error: unknown) => {
        throw source.isFailure(error) ? error : missing;
      });
      refuseNewer(versions, schema);
      requirePlugins(versions, schema);
      const tables = [...(await tablesOf(schemaAt(versions, schema))).keys()].filter(
        (table) => !OWN_TABLES.includes(table) && !layout.volatile.includes(table),
      );
      const header = { createdAt: new Date().toISOString(), versions, config };
      return writeBackup(path, header, pagesOf(source, db, tables, concealmentsDue(versions, schema)));
    });
  } catch (cause) {
    throw new Error(`Cannot back up to ${path}: ${messageOf(cause).replace(/\.$/, '')}.`, { cause });
  } finally {
    await engine?.close();
  }
}

async function* pagesOf(
  engine: Engine,
  db: Database,
  tables: readonly string[],
  due: readonly Concealment[],
): AsyncGenerator<Page> {
  for (const table of tables) {
    for await (const rows of engine.scan(db, table)) yield { table, rows: concealed(table, rows, due) };
  }
}
