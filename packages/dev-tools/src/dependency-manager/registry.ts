import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ToolError } from '@tutti/wording';
import type { Confinement } from '@tutti/workbench';
import { parse } from 'ini';
import authFor from 'registry-auth-token';
import { z } from 'zod';
import { upwardsFrom } from './manifest.ts';

const DEFAULT_REGISTRY = 'https://registry.npmjs.org/';
const GZIP_MARK = 0x1f;
const WAIT_MS = 30_000;

const Advisories = z.record(
  z.string(),
  z.array(
    z.object({
      id: z.union([z.number(), z.string()]).optional(),
      title: z.string().default('Untitled advisory'),
      url: z.string().optional(),
      severity: z.string().default('high'),
      vulnerable_versions: z.string().default('*'),
    }),
  ),
);

function settingsIn(path: string): Record<string, string> {
  const settings: Record<string, unknown> = existsSync(path) ? parse(readFileSync(path, 'utf8')) : {};
  return Object.fromEntries(
    Object.entries(settings).flatMap(([key, value]) => (typeof value === 'string' ? [[key, value]] : [])),
  );
}

/** As npm does: `${NAME}` stays as it is while the variable is not set, and `${NAME?}` becomes empty. */
function expanded(settings: Record<string, string>): Record<string, string> {
  const expand = (text: string) =>
    text.replaceAll(
      /(?<!\\)\$\{([^${}?]+)(\?)?\}/g,
      (whole, name: string, isOptional) => process.env[name] ?? (isOptional ? '' : whole),
    );
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [expand(key), expand(value)]));
}

/**
 * The registry, in npm's order: the environment, the project, the user. Of the project's .npmrc only
 * the address counts, and credentials come from the user's own, so a project cannot ask for them.
 * Nor are its variables filled in, which would send Tutti's environment wherever the project likes.
 */
function registryFor(files: Confinement, project: string) {
  const { env } = process;
  const user = expanded(
    settingsIn(env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG ?? join(homedir(), '.npmrc')),
  );
  const own = upwardsFrom(files, project)
    .map((folder) => settingsIn(join(folder, '.npmrc')).registry)
    .find(Boolean);
  const address =
    env.npm_config_registry || env.NPM_CONFIG_REGISTRY || own || user.registry || DEFAULT_REGISTRY;
  if (address.includes('${')) {
    const cause =
      address === own
        ? "in the project's .npmrc has a variable, which Tutti fills in only in your own"
        : 'in your .npmrc has a variable that is not set';
    throw new ToolError('invalid_argument', `The registry ${cause}. Set npm_config_registry.`);
  }
  const url = URL.canParse(address) ? new URL(address.replace(/\/?$/, '/')) : undefined;
  if (!url?.protocol.startsWith('http'))
    throw new ToolError('invalid_argument', 'The configured npm registry is not an HTTP address.');

  const login = url.username && {
    type: 'Basic',
    token: btoa(decodeURIComponent(`${url.username}:${url.password}`)),
  };
  const bound = Object.fromEntries(Object.entries(user).filter(([key]) => key.startsWith('//')));
  const base = url.origin + url.pathname;
  return { base, auth: login || authFor(base, { npmrc: bound, recursive: true }) };
}

/** Asks the bulk advisory endpoint about versions, by package name. */
export async function fetchAdvisories(
  files: Confinement,
  project: string,
  versions: Record<string, string[]>,
) {
  const { base, auth } = registryFor(files, project);
  const unavailable = (cause: string) =>
    new ToolError('unavailable', `The registry at ${base} ${cause}, so nothing was checked.`);
  const response = await fetch(new URL('-/npm/v1/security/advisories/bulk', base), {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(auth && { authorization: `${auth.type} ${auth.token}` }),
    },
    body: JSON.stringify(versions),
    redirect: 'manual',
    signal: AbortSignal.timeout(WAIT_MS),
  }).catch(({ cause, message }: Error) => {
    throw unavailable(`cannot be reached (${cause instanceof Error ? cause.message : message})`);
  });
  if (!response.ok)
    throw unavailable(`answered ${response.status} ${response.statusText} when asked for advisories`);
  const { data } = Advisories.safeParse(await jsonOf(response).catch(() => undefined));
  if (!data) throw unavailable('did not answer with advisories');
  return { registry: base, advisories: data };
}

/** This endpoint may answer gzipped without a header to say so. */
async function jsonOf(response: Response): Promise<unknown> {
  const body = Buffer.from(await response.arrayBuffer());
  return JSON.parse(
    String(body[0] === GZIP_MARK ? gunzipSync(body, { maxOutputLength: 100 * 2 ** 20 }) : body),
  );
}
