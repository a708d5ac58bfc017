import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { AssistantSettings } from '@tutti/assistant/setup';
import { parseArguments, type Server } from '@tutti/core';
import { parseJsonc, serverSections } from '@tutti/gateway';
import { codeOf, messageOf } from '@tutti/store';
import { z } from 'zod';
import { OidcSettings } from '../http/sign-on/settings.ts';
import { loadPlugins } from '../plugins/load.ts';
import { servers } from './servers.ts';

export const PublicUrl = z.url({
  protocol: /^https?$/,
  error: 'must be a URL, such as https://tutti.example.com',
});
const GroupName = z.string().regex(/^(?!sse$)[\w-]+$/);

const Proxies = z.array(
  z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must be an address or a range, such as 10.0.0.0/8'),
);

const Config = z.strictObject({
  /** Where people reach Tutti when that is not its own address, such as behind a proxy. */
  publicUrl: PublicUrl.optional(),
  /** The proxies whose `X-Forwarded-For` is believed. */
  trustedProxies: Proxies.default([]),
  /** Servers to offer together at `/mcp/NAME` and by `tutti stdio NAME`. */
  groups: z.record(GroupName, z.array(z.string()).min(1)).default({}),
  /** For each person and each API key. The owner's token has no limit. */
  requestsPerMinute: z.int().positive().default(30_000),
  oidc: OidcSettings.optional(),
  assistant: AssistantSettings,
  ...serverSections,
  /** Files that each export a server, from the config's folder. */
  plugins: z.array(z.string().trim().min(1)).default([]),
});
export type Config = z.infer<typeof Config>;

const WORDING = { noun: 'a setting' };

/**
 * Gives the config, its plugins, and the `settings` that they and the built-in servers declare for
 * themselves. A file that the user did not name may be missing.
 */
export async function readConfig(path: string, { optional }: { optional: boolean }) {
  const { json, plugins } = await readPlugins(path, { optional });
  try {
    return { ...parseConfig(json, [...servers, ...plugins]), plugins };
  } catch (cause) {
    throw unusable(path, cause);
  }
}

/** Those in the config and, for a container, those in the environment. */
export function trustedProxies(config: Config, env: NodeJS.ProcessEnv): string[] {
  const given = { TUTTI_TRUSTED_PROXIES: env.TUTTI_TRUSTED_PROXIES?.match(/[^\s,]+/g) ?? [] };
  const { TUTTI_TRUSTED_PROXIES } = parseArguments(z.object({ TUTTI_TRUSTED_PROXIES: Proxies }), given);
  return [...config.trustedProxies, ...TUTTI_TRUSTED_PROXIES];
}

/** Loads a config's plugins, and leaves the rest of it unchecked. */
export async function readPlugins(path: string, { optional }: { optional: boolean }) {
  const { json, files } = await readJson(path, optional).catch((cause: unknown) => {
    throw unusable(path, cause);
  });
  return { json, plugins: await loadPlugins(files, servers) };
}

function unusable(path: string, cause: unknown): Error {
  const reason = codeOf(cause) === 'ENOENT' ? 'there is no such file.' : messageOf(cause);
  return new Error(`Cannot use the config ${path}: ${reason}`, { cause });
}

async function readJson(path: string, optional: boolean) {
  const bytes = await readFile(path).catch((error: unknown) => {
    if (optional && ['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return undefined;
    throw error;
  });
  const json = parseJsonc(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  const { plugins } = parseArguments(z.object({ plugins: Config.shape.plugins }), json, WORDING);
  return { json, files: plugins.map((file) => resolve(dirname(path), file)) };
}

function parseConfig(json: unknown, suite: readonly Server[]) {
  const declared = Object.fromEntries(suite.flatMap(({ settings }) => Object.entries(settings?.shape ?? {})));
  const taken = Object.keys(declared).find((key) => key in Config.shape && key !== 'projects');
  if (taken) throw new Error(`a plugin declares the setting ${taken}, which is Tutti's own. Rename it.`);

  const Whole = z.strictObject({ ...Config.shape, ...declared });
  // An MCP client's own file has keys that are none of Tutti's business. Anywhere else, one is a slip.
  const isAClients =
    typeof json === 'object' && json !== null && Object.keys(serverSections).some((key) => key in json);
  const config: Config = parseArguments(isAClients ? Whole.strip() : Whole, json, WORDING);
  return { config, settings: z.object(declared).parse(config) };
}
