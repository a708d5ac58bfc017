import { hash } from 'node:crypto';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { ClientName } from '../clients/names.ts';

/** Where a client keeps its user's settings. */
export function folderOf(client: ClientName): string {
  const { CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env;
  const folders = {
    'claude-code': CLAUDE_CONFIG_DIR || join(homedir(), '.claude'),
    codex: CODEX_HOME || join(homedir(), '.codex'),
    gemini: join(GEMINI_CLI_HOME || homedir(), '.gemini'),
  };
  return resolve(folders[client]);
}

/** Where Tutti remembers a connection. Someone who has two folders for a client has a connection for each. */
export function connectionFileOf(client: ClientName): string {
  const name = `${client}-${hash('sha256', folderOf(client)).slice(0, 8)}.json`;
  return join(envPaths('tutti', { suffix: '' }).data, 'connections', name);
}
