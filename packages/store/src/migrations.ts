import { concealIn, concealmentsDue } from './concealment.ts';
import type { ColumnTypes, Database, Engine } from './engines/engine.ts';
import { NewerDataError } from './errors.ts';
import { required, type Schema, type Versions } from './schema.ts';
import { transact } from './writing/transact.ts';

/** Begins the name of a plugin as an owner. Its tables may outlast it, unlike those of Tutti's own parts. */
export const PLUGIN_OWNER = 'plugin:';

export type VersionTables = { schema_versions: { owner: string; version: number } };

/** Brings the data up to `schema` in one transaction, after a backup if there is data to lose. */
export async function migrate(engine: Engine, schema: Schema): Promise<void> {
  const concealedTables = await transact(engine, async (db) => {
    await createVersionTable(db);
    const stored = await readVersions(db);
    refuseNewer(stored, schema);
    const due = concealmentsDue(stored, schema);
    if (ownersBehind(stored, schema).length > 0 && Object.keys(stored).length > 0) {
      const label = `before-upgrade-${new Date().toISOString().replaceAll(/\D/g, '')}`;
      await engine.backUp(db, label, due.length > 0 ? (copy) => concealIn(copy, due) : undefined);
    }
    await advance(db, engine.types, { from: stored, to: schema });
    return due.map(({ table }) => table);
  });
  await engine.wipe(concealedTables);
}

export async function createVersionTable(db: Database): Promise<void> {
  await db.schema
    .createTable('schema_versions')
    .ifNotExists()
    .addColumn('owner', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', required)
    .execute();
}

export async function readVersions(db: Database): Promise<Versions> {
  return versionsIn(await db.withTables<VersionTables>().selectFrom('schema_versions').selectAll().execute());
}

export function versionsIn(rows: readonly VersionTables['schema_versions'][]): Versions {
  return Object.fromEntries(rows.map(({ owner, version }) => [owner, version]));
}

export function refuseNewer(versions: Versions, schema: Schema): void {
  for (const [owner, version] of Object.entries(versions)) {
    if (version <= (schema[owner]?.length ?? 0)) continue;
    const plugin = pluginNamedBy(owner);
    if (!plugin) throw new NewerDataError(`${owner} format ${version}`);
    if (owner in schema) throw new NewerDataError(`${plugin} format ${version}`, `the plugin ${plugin}`);
  }
}

/** Only its migrations tell which tables are a plugin's, so a copy made without it would be incomplete. */
export function requirePlugins(versions: Versions, schema: Schema): void {
  for (const owner of Object.keys(versions)) {
    const plugin = pluginNamedBy(owner);
    if (plugin && !(owner in schema)) {
      throw new Error(`it has tables of the plugin ${plugin}. Pass a --config that names that plugin`);
    }
  }
}

function pluginNamedBy(owner: string): string | undefined {
  return owner.startsWith(PLUGIN_OWNER) ? owner.slice(PLUGIN_OWNER.length) : undefined;
}

/** Takes the steps that are missing, and notes them. */
export async function advance(
  db: Database,
  types: ColumnTypes,
  { from, to }: { from: Versions; to: Schema },
): Promise<void> {
  for (const [owner, steps] of ownersBehind(from, to)) {
    for (const step of steps.slice(from[owner] ?? 0)) await step(db, types);
    await db
      .withTables<VersionTables>()
      .insertInto('schema_versions')
      .values({ owner, version: steps.length })
      .onConflict((row) => row.column('owner').doUpdateSet({ version: steps.length }))
      .execute();
  }
}

/** The schema as an earlier release had it. */
export function schemaAt(versions: Versions, schema: Schema): Schema {
  return Object.fromEntries(
    Object.entries(schema).map(([owner, steps]) => [owner, steps.slice(0, versions[owner] ?? 0)]),
  );
}

function ownersBehind(versions: Versions, schema: Schema) {
  return Object.entries(schema).filter(([owner, steps]) => steps.length > (versions[owner] ?? 0));
}
