import { join, resolve } from 'node:path';
import { assistantMigrations } from '@tutti/assistant/setup';
import { layoutOf, type SecretBox, type Server } from '@tutti/core';
import { gatewayMigrations } from '@tutti/gateway';
import { type Layout, PLUGIN_OWNER, type Schema, type StoreLocation } from '@tutti/store';
import envPaths from 'env-paths';
import { secretsOf } from './secret-key.ts';
import { servers } from './servers.ts';

/** Where a workspace lives. */
export interface Home {
  dataDir: string;
  /** The config file that is read unless another is named. */
  configPath: string;
  location: StoreLocation;
  redisUrl: string | undefined;
  secrets: SecretBox;
}

export function homeOf({ data }: { data?: string | undefined }, env = process.env): Home {
  const dataDir = resolve(data ?? envPaths('tutti', { suffix: '' }).data);
  const url = urlIn(env, 'TUTTI_DATABASE_URL', ['postgres', 'postgresql', 'socket']);
  return {
    dataDir,
    configPath: join(dataDir, 'config.jsonc'),
    location: url ? { kind: 'postgres', url } : { kind: 'sqlite', dataDir },
    redisUrl: urlIn(env, 'TUTTI_REDIS_URL', ['redis', 'rediss']),
    secrets: secretsOf(dataDir, env),
  };
}

/** The migrations of the parts that keep tables but are not in the suite's list. */
export function otherSchema(plugins: readonly Server[], secrets: SecretBox): Schema {
  return {
    assistant: assistantMigrations,
    gateway: gatewayMigrations(secrets),
    ...Object.fromEntries(plugins.map(({ name, migrations }) => [PLUGIN_OWNER + name, migrations])),
  };
}

export function layout(plugins: readonly Server[], secrets: SecretBox): Layout {
  return layoutOf({ servers, schema: otherSchema(plugins, secrets) });
}

/** The message leaves the value out, since it may hold a password. */
export function urlIn(env: NodeJS.ProcessEnv, name: string, schemes: readonly string[]): string | undefined {
  const url = env[name]?.trim();
  if (!url) return undefined;
  if (schemes.some((scheme) => url.startsWith(`${scheme}:/`))) return url;
  throw new Error(`${name} must be a URL that begins with ${schemes[0]}://.`);
}
