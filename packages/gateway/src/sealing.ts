import { Sealed, type SecretBox } from '@tutti/core';
import type { Database } from '@tutti/store';
import { applyEdits, findNodeAtLocation, getNodeValue, parseTree } from 'jsonc-parser';
import { serverName } from './config/dialects.ts';
import { parseJsonc } from './config/jsonc.ts';
import type { Tables } from './tables.ts';

const SECTIONS = [['mcpServers'], ['servers'], ['mcp', 'servers']];

/** Whether an entry or a sign-in is still encrypted. */
export const isSealed = (value: unknown) => Sealed.safeParse(value).success;

/** What a sealed value holds. One that is not sealed, or whose key is not here, comes back as it is. */
export function opened(secrets: SecretBox, value: unknown): unknown {
  const text = textIn(secrets, value);
  return text === undefined ? value : parseJsonc(text);
}

/** JSON, as a column keeps it. */
export function sealedJson(secrets: SecretBox, json: string): string {
  return JSON.stringify(secrets.seal(json));
}

/** A config file's text for a backup: the same, but with each outside server's entry encrypted. */
export function sealConfig(secrets: SecretBox, config: string): string {
  const edits = entriesOf(config)
    .filter(({ value }) => !isSealed(value))
    .map(({ offset, length }) => ({
      offset,
      length,
      content: sealedJson(secrets, config.slice(offset, offset + length)),
    }));
  return applyEdits(config, edits);
}

/** The way back. The entries of the `locked` servers stay encrypted, and work once their key is here. */
export function openConfig(secrets: SecretBox, config: string): { text: string; locked: string[] } {
  const entries = entriesOf(config)
    .filter(({ value }) => isSealed(value))
    .map((entry) => ({ ...entry, content: textIn(secrets, entry.value) }));
  const edits = entries.flatMap(({ content, ...entry }) => (content ? { ...entry, content } : []));
  return {
    text: applyEdits(config, edits),
    locked: entries.filter(({ content }) => !content).map(({ name }) => name),
  };
}

/** The servers whose stored entry or sign-in is encrypted under a key that is not here. */
export async function lockedServers(secrets: SecretBox, database: Database): Promise<string[]> {
  const db = database.withTables<Tables>();
  const rows = [
    ...(await db.selectFrom('gateway_servers').select(['name', 'entry as json']).execute()),
    ...(await db.selectFrom('gateway_sign_ins').select(['name', 'state as json']).execute()),
  ];
  return rows
    .filter(({ json }) => json !== null && isSealed(opened(secrets, JSON.parse(json))))
    .map(({ name }) => name);
}

function textIn(secrets: SecretBox, value: unknown): string | undefined {
  const sealed = Sealed.safeParse(value).data;
  return sealed && secrets.open(sealed);
}

/** Where each server's entry stands in a config's text. */
function entriesOf(config: string) {
  const tree = parseTree(config, [], { allowTrailingComma: true });
  const fieldsAt = (path: string[]) => (tree && findNodeAtLocation(tree, path)?.children) ?? [];
  const ofProjects = fieldsAt(['projects']).map(({ children }) => [
    'projects',
    String(children?.[0]?.value),
    'mcpServers',
  ]);
  return [...SECTIONS, ...ofProjects].flatMap(fieldsAt).flatMap(({ type, children: [key, entry] = [] }) => {
    if (type !== 'property' || !key || !entry) return [];
    const value: unknown = getNodeValue(entry);
    return { name: serverName(String(key.value)), offset: entry.offset, length: entry.length, value };
  });
}
