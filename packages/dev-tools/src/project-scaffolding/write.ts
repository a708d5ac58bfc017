import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { listed, ToolError } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';
import type { Confinement } from '@tutti/workbench';
import type { Files } from './templates/template.ts';

/** Writes all the files or none, and never over one that exists. */
export async function writeNew(confinement: Confinement, folder: string, files: Files): Promise<string[]> {
  const targets = Object.entries(files).map(([path, text]) => ({
    real: confinement.target(join(folder, path), { field: 'outputDir' }),
    text,
  }));
  const taken = targets.filter(({ real }) => existsSync(real)).map(({ real }) => confinement.shown(real));
  if (taken.length > 0) {
    throw new ToolError(
      'conflict',
      `Nothing was written, since that would overwrite ${listed(taken)}. Choose another name or folder.`,
    );
  }

  const written: string[] = [];
  try {
    for (const { real, text } of targets) {
      await mkdir(dirname(real), { recursive: true });
      await writeFile(real, text, { flag: 'wx' });
      written.push(real);
    }
  } catch (cause) {
    await Promise.all(written.map((real) => rm(real)));
    const refusal = `${confinement.shown(folder)} cannot be written to`;
    // The files themselves were free, so what exists stands where a folder must.
    if (['EEXIST', 'ENOTDIR'].includes(codeOf(cause)))
      throw new ToolError('conflict', `${refusal}: a file is in the way. Choose another name or folder.`);
    const reason = /^\w+: ([^,]+)/.exec(messageOf(cause))?.[1] ?? 'the disk refused';
    throw new ToolError('unavailable', `${refusal}: ${reason}.`);
  }
  return written.map((real) => confinement.shown(real));
}
