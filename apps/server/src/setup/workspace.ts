import { basename, dirname, resolve } from 'node:path';
import { type Caller, type Clock, type Log, OWNER, Suite, ToolError } from '@tutti/core';
import type { Actor } from '@tutti/events';
import { Gateway, gatewayServer } from '@tutti/gateway';
import type { StoreLocation } from '@tutti/store';
import { pino } from 'pino';
import { version } from '../version.ts';
import { addressOf } from './address.ts';
import { type Config, readConfig } from './config.ts';
import { homeOf, otherSchema } from './home.ts';
import { mailOf } from './mail.ts';
import { resolveRoots } from './roots.ts';
import { servers } from './servers.ts';

/** The options that every command takes. */
export interface WorkspaceOptions {
  data?: string;
  root?: string[];
  config?: string;
  without?: string[];
  allowExec?: boolean;
}

export interface Workspace extends AsyncDisposable {
  suite: Suite;
  config: Config;
  dataDir: string;
  location: StoreLocation;
  log: Log;
  /** The options that make another process open this workspace in the same way. */
  flags: string[];
}

interface Overrides {
  /** Keeps the data in this folder, whatever the options and the environment say. */
  scratchDir?: string;
  clock?: Clock;
  /** Starts the outside servers now, and keeps them running. Otherwise each starts on first use. */
  keepAlive?: boolean;
}

export async function openWorkspace(
  options: WorkspaceOptions,
  overrides: Overrides = {},
): Promise<Workspace> {
  const { scratchDir, clock, keepAlive = false } = overrides;
  const home = scratchDir ? homeOf({ data: scratchDir }, {}) : homeOf(options);
  const { dataDir, location, redisUrl, secrets } = home;
  const configPath = resolve(options.config ?? home.configPath);
  const { config, settings, plugins } = await readConfig(configPath, {
    optional: options.config === undefined,
  });
  const roots = await resolveRoots(options.root);

  // Standard output belongs to results and to MCP.
  const log = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  const host = {
    roots,
    privatePaths: [dataDir, configPath],
    allowExec: options.allowExec ?? false,
    settings,
    mail: scratchDir ? undefined : mailOf(process.env, config.publicUrl),
    address: () => addressOf({ dataDir, config }),
  };
  const { without = [] } = options;
  const place = {
    configFolder: dirname(configPath),
    workspaceFolder: workspaceFolderOf(options, configPath, roots),
    env: process.env,
  };
  const gateway = new Gateway({
    config,
    folders: [place.workspaceFolder, process.cwd(), ...roots],
    place,
    secrets,
    without,
    keepAlive,
    version,
    log,
  });
  const suite = await Suite.open({
    servers: [
      ...servers,
      gatewayServer(gateway),
      ...plugins.map((plugin) => ({ ...plugin, migrations: [] })),
    ],
    outside: gateway,
    schema: otherSchema(plugins, secrets),
    groups: config.groups,
    without,
    location,
    redisUrl,
    log,
    host,
    secrets,
    clock,
  });
  const close = async () => {
    await suite.settle().catch(() => {});
    await gateway.close();
    await suite.close();
  };
  try {
    await gateway.attach(suite);
    suite.registry.checkNames();
  } catch (error) {
    await close();
    throw error;
  }

  const flags = [
    ['--data', dataDir],
    options.config === undefined ? [] : ['--config', configPath],
    options.root === undefined ? [] : roots.flatMap((root) => ['--root', root]),
  ].flat();
  return { suite, config, dataDir, location, log, flags, [Symbol.asyncDispose]: close };
}

/** What `${workspaceFolder}` means: for an editor's config, the folder that holds its `.vscode` or `.cursor`. */
function workspaceFolderOf(
  { root, config }: WorkspaceOptions,
  configPath: string,
  roots: readonly string[],
): string {
  const folder = dirname(configPath);
  if (['.vscode', '.cursor'].includes(basename(folder))) return dirname(folder);
  return (root || !config ? roots[0] : undefined) ?? folder;
}

/** Whoever can open the data folder is its owner, unless they ask to be held to a key. */
export async function localCaller(suite: Suite, via: Actor['via']): Promise<Caller> {
  const key = process.env.TUTTI_API_KEY;
  if (key === undefined) return suite.callerFor({ id: OWNER, via });
  // An empty one is refused too: a client that meant to pass a key on must not become the owner.
  const caller = await suite.access.byKey(key.trim(), via);
  if (caller) return caller;
  throw new ToolError(
    'unauthenticated',
    'TUTTI_API_KEY is not a key of this workspace, or it was revoked. Make a new one in Settings › Agents.',
  );
}

/** Resolves once a command that is still running has lost the rights that it began with. */
export function accessLost(suite: Suite, caller: Caller): Promise<ToolError> {
  const reason = 'The key in TUTTI_API_KEY was revoked, or its rights have changed.';
  return new Promise((resolve) =>
    suite.access.watch(caller, () => resolve(new ToolError('unauthenticated', reason))),
  );
}
