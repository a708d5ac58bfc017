import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config.ts';

interface Place {
  dataDir: string;
  config: Config;
}

export const USUAL_ADDRESS = 'http://127.0.0.1:4870';

/** Tells the other commands where this workspace is served. A node on PostgreSQL may have no folder to do so in. */
export async function noteAddress({ dataDir }: Place, url: string): Promise<void> {
  await writeFile(join(dataDir, 'address'), `${url}\n`).catch(() => {});
}

/** Where the workspace is served, or last was. */
export async function addressOf({ dataDir, config }: Place): Promise<string> {
  const noted = await readFile(join(dataDir, 'address'), 'utf8').catch(() => '');
  return new URL(config.publicUrl ?? (noted.trim() || USUAL_ADDRESS)).origin;
}
