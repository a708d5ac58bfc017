import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { counted, listed } from '@tutti/core';
import { lockedServers, openConfig, sealConfig } from '@tutti/gateway';
import { backUp, restore as restoreStore, Store } from '@tutti/store';
import { readPlugins } from '../setup/config.ts';
import { type Home, homeOf, layout } from '../setup/home.ts';

interface Options {
  data?: string;
  config?: string;
}

async function layoutFor({ configPath, secrets }: Home, { config }: Options) {
  const { plugins } = await readPlugins(config ?? configPath, { optional: config === undefined });
  return layout(plugins, secrets);
}

export async function backup(path: string, options: Options): Promise<void> {
  const home = homeOf(options);
  const { location, configPath, secrets } = home;
  const config = existsSync(configPath)
    ? sealConfig(secrets, new TextDecoder().decode(await readFile(configPath)))
    : undefined;
  const rows = await backUp(location, await layoutFor(home, options), { path, config });
  process.stdout.write(`Backed up ${counted(rows, 'row')}${config ? ' and the config' : ''} to ${path}.\n`);
}

export async function restore(path: string, options: Options): Promise<void> {
  const home = homeOf(options);
  const tables = await layoutFor(home, options);
  const { rows, createdAt, config } = await restoreStore(home.location, tables, path);
  process.stdout.write(`Restored ${counted(rows, 'row')}, as they stood at ${createdAt}.\n`);
  const lockedInConfig = config === undefined ? [] : await restoreConfig(home, config);

  await using store = await Store.open(home.location, tables.schema);
  const locked = [...new Set([...(await lockedServers(home.secrets, store.db)), ...lockedInConfig])];
  if (locked.length === 0) return;
  process.stdout.write(
    `These outside servers need their secrets again, as the key that encrypted them is not here: ${listed(locked.toSorted())}.\n` +
      'Set TUTTI_SECRET_KEY to that key, or give their entries and sign in to them again.\n',
  );
}

/** Gives the servers whose entries could not be decrypted. */
async function restoreConfig({ dataDir, configPath, secrets }: Home, config: string): Promise<string[]> {
  if (existsSync(configPath)) {
    process.stdout.write(`Kept ${configPath}, in place of the backup's config.\n`);
    return [];
  }
  const { text, locked } = openConfig(secrets, config);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeFile(configPath, text, { flag: 'wx', mode: 0o600 });
  process.stdout.write(`Restored the config to ${configPath}.\n`);
  return locked;
}
