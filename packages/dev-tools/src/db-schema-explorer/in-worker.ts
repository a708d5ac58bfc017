import { certificateAdviceOn } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { keysOf } from './keys.ts';
import { type Connection, type Source, tableNamed, unreadIn } from './schema.ts';

export function readSchema(source: Source) {
  return reading(source, (db) => db.tables());
}

export function readTable({ source, tableName }: { source: Source; tableName: string }) {
  return reading(source, async (db) => {
    const tables = await db.tables();
    const table = tableNamed(tables, tableName);
    // A view may take any time to count, and a role may see a table that it cannot read.
    const notes = unreadIn(source, [table]);
    const uncounted = (cause: Error) => {
      notes.push(`${source.name}: the rows of ${table.name} could not be counted: ${cause.message}.`);
      return [];
    };
    const counted =
      table.kind === 'table' ? await db.rows(`select count(*) from ${table.sqlName}`).catch(uncounted) : [];
    return { tables, table, notes, rowCount: counted[0] ? Number(counted[0][0]) : null };
  });
}

export function readKeys({ source, tableName }: { source: Source; tableName: string }) {
  return reading(source, async (db) => {
    const tables = await db.tables();
    const named = tableNamed(tables, tableName);
    const table = (await db.withAllRules?.(named)) ?? named;
    return { table, keys: await keysOf(db, table, tables) };
  });
}

async function reading<Result>(
  { name, engine, location }: Source,
  read: (db: Connection) => Promise<Result>,
): Promise<Result> {
  const { connect } =
    engine === 'sqlite' ? await import('./engines/sqlite.ts') : await import('./engines/postgres.ts');
  let db: Connection | undefined;
  try {
    db = await connect(location);
    return await read(db);
  } catch (cause) {
    if (cause instanceof ToolError || !(cause instanceof Error)) throw cause;
    // Only the message goes on: the error itself may hold the URL.
    const reason = cause.message || 'nothing answers at its address';
    if (engine === 'postgres')
      throw new ToolError(
        'unavailable',
        `The database ${name} cannot be read: ${reason}.${certificateAdviceOn(cause)}`,
      );
    throw new ToolError(
      'invalid_argument',
      `dbPath: ${name} cannot be read as a SQLite database: ${reason}.`,
    );
  } finally {
    await db?.close();
  }
}
