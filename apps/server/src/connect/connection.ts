import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { ClientName } from '../clients/names.ts';
import { Changed, writePrivately } from './files/settings-file.ts';
import { connectionFileOf } from './places.ts';

/** What Tutti remembers of a client that it has connected: for its hooks, and to take it out again. */
const Connection = z.object({
  url: z.string(),
  keyId: z.string(),
  key: z.string(),
  /** How to open the workspace, if it is on this machine. */
  local: z.object({ data: z.string(), config: z.string().optional() }).optional(),
  files: z.array(Changed),
});
export type Connection = z.infer<typeof Connection>;

export async function readConnection(client: ClientName): Promise<Connection | undefined> {
  const path = connectionFileOf(client);
  if (!existsSync(path)) return undefined;
  try {
    return Connection.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    throw new Error(`Cannot read ${path}. Delete it, and connect again.`, { cause });
  }
}

export async function keepConnection(client: ClientName, connection: Connection): Promise<void> {
  const path = connectionFileOf(client);
  // Some people keep their whole home folder in Git.
  await writePrivately(join(dirname(path), '.gitignore'), '*\n');
  await writePrivately(path, `${JSON.stringify(connection, null, 2)}\n`);
}

export function forgetConnection(client: ClientName): Promise<void> {
  return rm(connectionFileOf(client), { force: true });
}
