import type { ClientName } from '../clients/names.ts';
import { claudeCode } from './clients/claude-code.ts';
import { codex } from './clients/codex.ts';
import { gemini } from './clients/gemini.ts';
import type { Connection } from './connection.ts';
import { SettingsFile } from './files/settings-file.ts';

const SET_UPS = { 'claude-code': claudeCode, codex, gemini };

export type Plan = Awaited<ReturnType<typeof planConnection>>;

/** A connection's files, without what Tutti put in them. Nothing is saved. */
export function filesWithout(connection: Connection | undefined): Promise<SettingsFile[]> {
  const files = connection?.files.map(async (changed) => {
    const file = await SettingsFile.open(changed.path);
    file.undo(changed, connection.key);
    return file;
  });
  return Promise.all(files ?? []);
}

/** The client's files as they would be once it is connected. Nothing is saved, and whatever would stop that is thrown. */
export async function planConnection(
  client: ClientName,
  url: string,
  key: string,
  earlier: Connection | undefined,
) {
  const files = await filesWithout(earlier);
  async function open(path: string): Promise<SettingsFile> {
    const file = files.find((known) => known.path === path) ?? (await SettingsFile.open(path));
    if (!files.includes(file)) files.push(file);
    return file;
  }
  const notes = await SET_UPS[client]({ url, key, open });

  const changing = files.filter(({ hasChanged }) => hasChanged);
  for (const file of changing) {
    await file.checkWritable();
    if (JSON.stringify(file.changed.made).includes(key) && file.mightBeCommitted) {
      throw new Error(
        `${file.realPath} would hold the agent's key, and is in a Git repository. Have Git ignore it, and connect again. Nothing was changed.`,
      );
    }
  }
  return { ...notes, files, changing };
}

/** Tutti's own lines, and none of the user's, which may hold secrets. */
export function describeChanges({ changing }: Plan, key: string): string {
  const lines = changing.flatMap(({ changed: { path, isNew, made } }) => [
    `${path}${isNew ? ' (new)' : ''}`,
    ...made.map(({ path: names, value, before }) => {
      const shown = JSON.stringify(value).replaceAll(key, 'KEY');
      return `  + ${names.join('.')}: ${shown}${before === undefined ? '' : ' (yours comes back when you disconnect)'}`;
    }),
  ]);
  return lines.join('\n');
}
