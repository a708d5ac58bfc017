import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArguments, Sealed, ToolError } from '@tutti/core';
import { z } from 'zod';

const Entries = z.record(z.string(), z.unknown()).optional();

/**
 * Where a config lists outside servers: `mcpServers` for Claude Desktop, Claude Code and Cursor, and
 * `servers` for VS Code, whose settings file nests that under `mcp`. Claude Code keeps more under
 * `projects`, by folder. An entry is checked only when
 * its server starts, so that a fault in it fails no other.
 */
export const serverSections = {
  mcpServers: Entries,
  servers: Entries,
  mcp: z.object({ servers: Entries }).optional(),
  projects: z.unknown().optional(),
};
export type Sections = z.infer<z.ZodObject<typeof serverSections>>;

const Projects = z
  .record(
    z.string(),
    z.object({ mcpServers: Entries, disabledMcpServers: z.array(z.string()).optional() }).catch({}),
  )
  .catch({});

interface Reading {
  /** If given, the servers of other projects than these begin off. */
  folders?: readonly string[];
  open?: (entry: unknown) => unknown;
}

export function entriesIn(
  { mcpServers, servers, mcp, projects }: Sections,
  { folders, open = (entry) => entry }: Reading = {},
): Map<string, unknown> {
  const common = Object.entries({ ...mcp?.servers, ...servers, ...mcpServers });
  const entries = new Map(common.map(([name, entry]) => [serverName(name), open(entry)]));

  for (const [folder, project] of Object.entries(Projects.parse(projects))) {
    const isElsewhere = folders?.includes(resolve(folder)) === false;
    for (const [given, written] of Object.entries(project.mcpServers ?? {})) {
      const entry = open(written);
      const own = {
        ...(existsSync(folder) && { cwd: folder }),
        ...Entries.safeParse(entry).data,
        ...((isElsewhere || project.disabledMcpServers?.includes(given)) && { disabled: true }),
      };
      entries.set(freeName(entries, given, basename(folder)), Sealed.safeParse(entry).success ? entry : own);
    }
  }
  return entries;
}

/** Two projects may each have a server named db. The second becomes db-FOLDER. */
function freeName(taken: ReadonlyMap<string, unknown>, given: string, folder: string): string {
  const longer = serverName(`${given}-${folder}`);
  let name = taken.has(serverName(given)) ? longer : serverName(given);
  for (let number = 2; taken.has(name); number++) name = serverName(`${longer.slice(0, 35)}-${number}`);
  return name;
}

/** A name must fit a URL's path and the front of a tool's name: "My Server" becomes "My-Server". */
export function serverName(given: string): string {
  return (
    given
      .trim()
      .replaceAll(/[^\w-]+|__+/g, '-')
      .replaceAll(/^[-_]+|[-_]+$/g, '')
      .slice(0, 40) || 'server'
  );
}

const Text = z.union([z.string(), z.number(), z.boolean()], 'must be text').transform(String);
const Texts = z.record(z.string(), Text.nullable()).default({});
const Scopes = z.union([z.string(), z.array(z.string()).transform((scopes) => scopes.join(' '))]).optional();
/** Some clients have a flag or a word under the same key. */
const Flag = z.union([z.boolean(), z.string()]).transform(() => undefined);
const Milliseconds = z.int().min(100).max(86_400_000);

/** Each client adds keys of its own, which mean nothing here and are passed over. */
const Entry = z.object({
  type: z.string().optional(),
  transport: z.string().optional(),
  command: z.string().trim().min(1).optional(),
  args: z.array(Text).default([]),
  env: Texts,
  envFile: z.string().optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  serverUrl: z.string().optional(),
  httpUrl: z.string().optional(),
  headers: Texts,
  oauth: z
    .object({
      clientId: z.string().optional(),
      clientSecret: z.string().optional(),
      scope: Scopes,
      scopes: Scopes,
    })
    .or(Flag)
    .optional(),
  auth: z
    .object({ CLIENT_ID: z.string().optional(), CLIENT_SECRET: z.string().optional(), scopes: Scopes })
    .or(Flag)
    .optional(),
  timeoutMs: Milliseconds.optional(),
  timeout: z.number().positive().optional(),
  shared: z.boolean().default(false),
});
export type Entry = ReturnType<typeof readEntry>;

/** An entry in any client's words, in Tutti's. */
export function readEntry(given: unknown) {
  const { serverUrl, httpUrl, oauth, auth, ...entry } = parseArguments(Entry, given);
  const url = entry.url ?? serverUrl ?? httpUrl;
  if (entry.command === undefined && url === undefined) {
    throw new ToolError('invalid_argument', 'It needs a "command" to run, or a "url" to reach.');
  }
  return {
    ...entry,
    url: url ?? '',
    oauth: {
      clientId: oauth?.clientId ?? auth?.CLIENT_ID ?? null,
      clientSecret: oauth?.clientSecret ?? auth?.CLIENT_SECRET ?? null,
      scope: oauth?.scope ?? oauth?.scopes ?? auth?.scopes ?? null,
    },
  };
}

export function isDisabled(given: unknown): boolean {
  const flags = z
    .object({ disabled: z.boolean().optional(), enabled: z.boolean().optional() })
    .safeParse(given).data;
  return flags?.disabled === true || flags?.enabled === false;
}
