import type { ClientName } from '../../clients/names.ts';
import { COMMAND } from '../../setup/command.ts';
import type { Edit } from '../files/edit.ts';
import type { SettingsFile } from '../files/settings-file.ts';
import { connectionFileOf } from '../places.ts';

export interface Target {
  url: string;
  key: string;
  /** Opens a file as it would be without what Tutti put in it before. */
  open: (path: string) => Promise<SettingsFile>;
}

/** Makes the edits that connect one client. */
export type SetUp = (target: Target) => Promise<{
  /** Set if the client's logs go elsewhere already, which is left as it is. It names the setting. */
  otherTelemetry?: string | undefined;
  /** What the person must do before a limit can stop the client. */
  nextStep?: string | undefined;
}>;

/** A client goes on if a hook takes longer. */
export const HOOK_SECONDS = 5;

export const headersOf = (key: string) => ({ Authorization: `Bearer ${key}` });

/** A line for the shell. Clients may have another PATH, so both paths are in full. */
export function commandLine(...args: string[]): string {
  const quoted = (word: string) =>
    process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
  return [process.execPath, COMMAND, ...args]
    .map((word) => (/^[\w./:=-]+$/.test(word) ? word : quoted(word)))
    .join(' ');
}

export function commandHook(client: ClientName, event: string, timeout: number): Edit {
  const command = commandLine('hook', client, '--connection', connectionFileOf(client));
  return {
    path: ['hooks', event],
    value: { hooks: [{ type: 'command', command, timeout }] },
    mark: markOf(client),
  };
}

const markOf = (client: ClientName) => ` hook ${client} --connection `;
