import { certificateAdviceOn, messageOf, StorageError } from '../errors.ts';
import type { Engine } from './engine.ts';
import { openPostgres } from './postgres.ts';
import { openMemory, openSqlite } from './sqlite.ts';

export type StoreLocation =
  { kind: 'sqlite'; dataDir: string } | { kind: 'postgres'; url: string } | { kind: 'memory' };

export async function openEngine(location: StoreLocation, purpose?: { toRestore: boolean }): Promise<Engine> {
  switch (location.kind) {
    case 'sqlite':
      return openSqlite(location.dataDir, purpose);
    case 'postgres':
      return openPostgres(location.url);
    case 'memory':
      return openMemory();
  }
}

/** For messages. A database's URL may hold its password, so it is never shown. */
export function placeOf(location: StoreLocation): string {
  return location.kind === 'sqlite' ? `the data folder ${location.dataDir}` : 'the database';
}

export function cannotOpen(location: StoreLocation, cause: unknown): StorageError {
  return new StorageError(
    `Cannot open ${placeOf(location)}: ${messageOf(cause)}.${certificateAdviceOn(cause)}`,
    { cause },
  );
}
