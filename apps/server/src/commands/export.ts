import { open, rm, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { counted } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';
import type { Exported } from '@tutti/transfer/model';
import { localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';
import { openExport } from '../transfer/export.ts';
import { stopRequested } from './signals.ts';

export interface ExportCommandOptions extends WorkspaceOptions {
  project?: string;
  person?: string;
  from?: string;
  to?: string;
}

const FLAGS = { projectName: '--project', userId: '--person', startDate: '--from', endDate: '--to' };

/** A refusal names a tool's arguments, which here are flags. */
function inFlags(cause: unknown): never {
  const message = Object.entries(FLAGS).reduce(
    (text, [name, flag]) => text.replaceAll(name, flag),
    messageOf(cause),
  );
  throw new Error(message, { cause });
}

export async function exportFile(what: Exported, file: string, options: ExportCommandOptions): Promise<void> {
  const type = extname(file).slice(1).toLowerCase();
  if (type !== 'csv' && type !== 'xlsx')
    throw new Error(`Name the file ${what}.csv or ${what}.xlsx, or the like.`);

  await using workspace = await openWorkspace(options);
  const { suite } = workspace;
  const filter = {
    projectName: options.project,
    userId: options.person,
    startDate: options.from,
    endDate: options.to,
  };
  const caller = await localCaller(suite, 'cli');
  const { parts, rowsSoFar } = await openExport({ suite, caller }, { what, type }, filter).catch(inFlags);
  const output = await open(file, 'wx').catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? new Error(`${file} exists already. Name a new file.`) : error;
  });
  try {
    const stop = new AbortController();
    void stopRequested().then(() => stop.abort());
    await writeFile(output, parts, { signal: stop.signal }).finally(() => output.close());
  } catch (error) {
    // Half a file would pass for a whole one.
    await rm(file);
    throw error;
  }
  process.stdout.write(`Wrote ${counted(rowsSoFar(), 'row')} to ${file}.\n`);
}
