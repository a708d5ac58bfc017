import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Stands for what is private in a prompt, a command or a file. */
export const MARKER = 'PRIVATE-7f3a91';

/** The files of the data folder that hold a text, and "the log" if that does. */
export async function placesOf(text: string, tutti) {
  const places = tutti.log().includes(text) ? ['the log'] : [];
  for (const entry of await readdir(tutti.dataDir, { recursive: true, withFileTypes: true })) {
    if (entry.isFile() && (await readFile(join(entry.parentPath, entry.name))).includes(text))
      places.push(entry.name);
  }
  return places;
}
