import { parseArguments, ToolError } from '@tutti/core';
import { z } from 'zod';

const Entries = z.record(z.string(), z.unknown()).optional();

/**
 * Where a config lists outside servers: `mcpServers` for Claude Desktop, Claude Code and Cursor, and
 * `servers` for VS Code, whose settings file nests that under `mcp`. An entry is checked only when
 * its server starts, so that a fault in it fails no other.
 */
export const serverSections = {
  mcpServers: Entries,
  servers: Entries,
  mcp: z.object({ servers: Entries }).optional(),
};

export function entriesIn({
  mcpServers,
  servers,
  mcp,
}: z.infer<z.ZodObject<typeof serverSections>>): Map<string, unknown> {
  return new Map(
    Object.entries({ ...mcp?.servers, ...servers, ...mcpServers }).map(([name, entry]) => [
      serverName(name),
      entry,
    ]),
  );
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
  headers: Texts,
  oauth: z
    .object({
      clientId: z.string().optional(),
      clientSecret: z.string().optional(),
      scope: z.string().optional(),
    })
    .default({}),
  timeoutMs: Milliseconds.optional(),
  timeout: z.number().positive().optional(),
  shared: z.boolean().default(false),
});
export type Entry = z.infer<typeof Entry>;

export function readEntry(given: unknown): Entry {
  const entry = parseArguments(Entry, given);
  if (entry.command === undefined && (entry.url ?? entry.serverUrl) === undefined) {
    throw new ToolError('invalid_argument', 'It needs a "command" to run, or a "url" to reach.');
  }
  return entry;
}

export function isDisabled(given: unknown): boolean {
  const flags = z
    .object({ disabled: z.boolean().optional(), enabled: z.boolean().optional() })
    .safeParse(given).data;
  return flags?.disabled === true || flags?.enabled === false;
}
