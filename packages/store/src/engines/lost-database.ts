import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const MOST_NAMED = 3;

/**
 * SQLite takes an empty or missing file for a new database, and deletes the write-ahead log beside it.
 * `mark` is a file that is made only once the database has content.
 */
export function refuseLostDatabase(file: string, mark: string): void {
  // In this order, since another process may be making both just now.
  if (!existsSync(mark)) return;
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size) return;

  const name = basename(file);
  const folder = join(dirname(file), 'backups');
  const backups = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((backup) => /^before-upgrade-.*\.db$/.test(backup))
    .toSorted()
    .toReversed()
    .slice(0, MOST_NAMED);
  throw new Error(
    [
      `it has been used, but its ${name} is ${size === 0 ? 'empty' : 'missing'}.`,
      'Bring back a file that `tutti backup` made with `tutti restore FILE`.',
      backups.length > 0
        ? `Or delete ${name}-wal and copy an automatic backup over ${name}; the newest in ${folder}: ${backups.join(', ')}.`
        : `There is no automatic backup in ${folder}.`,
      `To begin again with an empty workspace, delete ${basename(mark)}`,
    ].join(' '),
  );
}
