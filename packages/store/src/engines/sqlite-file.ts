import { DatabaseSync, type DatabaseSyncOptions, enhance } from '@photostructure/sqlite';

/**
 * The driver has `node:sqlite`'s interface and brings its binaries, so that no install compiles. Its version
 * is pinned: it is built for Node 20's Node-API and tested on it here, but promises only 22 and later.
 */
export function openSqliteFile(file: string, options?: DatabaseSyncOptions) {
  const handle = enhance(new DatabaseSync(file, { timeout: 5_000, ...options }));
  handle.exec('pragma cache_size = -16000');
  return handle;
}

export type SqliteFile = ReturnType<typeof openSqliteFile>;
