import type { Database } from '@tutti/store';
import { sql } from 'kysely';
import { CHUNKS_AT_ONCE, fileTables } from './tables.ts';

/** Deletes a part of a file that was not kept, and says whether more may be left. */
export async function discardSome(db: Database, fileId: string): Promise<boolean> {
  const tables = fileTables(db);
  // With no room left, it can be neither added to nor kept.
  const stopped = tables
    .updateTable('files')
    .set({ size: 0 })
    .where((eb) => eb.and({ fileId, kept: 0 }));
  if (!(await stopped.returning('fileId').executeTakeFirst())) return false;

  const some = tables.selectFrom('file_chunks').select('position').where('fileId', '=', fileId);
  const { numDeletedRows } = await tables
    .deleteFrom('file_chunks')
    .where('fileId', '=', fileId)
    .where('position', 'in', some.limit(4 * CHUNKS_AT_ONCE))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) await tables.deleteFrom('files').where('fileId', '=', fileId).execute();
  return numDeletedRows > 0n;
}

/** The same for what a killed process had begun before `cutoff`. */
export async function sweepFiles(db: Database, cutoff: Date): Promise<boolean> {
  const unkept = fileTables(db).selectFrom('files').select('fileId').where(sql<boolean>`kept = 0`);
  const left = await unkept.where('at', '<', cutoff.toISOString()).limit(1).executeTakeFirst();
  if (left) await discardSome(db, left.fileId);
  return left !== undefined;
}
