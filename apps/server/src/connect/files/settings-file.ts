import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { access, constants, lstat, mkdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '@tutti/store';
import { z } from 'zod';
import { type Edit, type Format, Made } from './edit.ts';
import { json } from './json.ts';
import { toml } from './toml.ts';

/** What Tutti has done to one file. */
export const Changed = z.object({ path: z.string(), isNew: z.boolean(), made: z.array(Made) });
export type Changed = z.infer<typeof Changed>;

const BOM = '\uFEFF';

/** A client's settings file, edited in memory until it is saved. */
export class SettingsFile {
  readonly path: string;
  /** With symbolic links followed, so that saving keeps them. */
  readonly realPath: string;
  readonly #format: Format;
  readonly #stored: string | undefined;
  #isNew: boolean;
  #text: string;
  #made: Made[] = [];

  static async open(path: string): Promise<SettingsFile> {
    try {
      const isThere = await lstat(path).then(Boolean, () => false);
      if (isThere && !existsSync(path)) throw new Error('it is a link to a file that does not exist.');
      const known = nearestExisting(path);
      const realPath = join(await realpath(known), relative(known, path));
      return new SettingsFile(path, realPath, isThere ? decode(await readFile(path)) : undefined);
    } catch (cause) {
      throw unusable(path, cause);
    }
  }

  private constructor(path: string, realPath: string, stored: string | undefined) {
    this.path = path;
    this.realPath = realPath;
    this.#format = path.endsWith('.toml') ? toml : json;
    this.#stored = stored;
    this.#isNew = stored === undefined;
    this.#text = this.#asStored;
    this.#format.read(this.#text);
  }

  get #asStored(): string {
    return this.#stored?.trim() ? this.#stored.replace(/^\uFEFF/, '') : this.#format.empty;
  }

  get settings(): unknown {
    return this.#format.read(this.#text);
  }

  /** Whether it now means something else than it did. The order of its members does not count. */
  get hasChanged(): boolean {
    return !isDeepStrictEqual(this.settings, this.#format.read(this.#asStored));
  }

  get isPlainJson(): boolean {
    try {
      JSON.parse(this.#text);
      return true;
    } catch {
      return false;
    }
  }

  get changed(): Changed {
    return { path: this.path, isNew: this.#isNew, made: this.#made };
  }

  /** Whether it lies in a Git repository that does not ignore it. */
  get mightBeCommitted(): boolean {
    const cwd = nearestExisting(dirname(this.realPath));
    return spawnSync('git', ['check-ignore', '--quiet', this.realPath], { cwd }).status === 1;
  }

  make(edits: readonly Edit[]): void {
    try {
      for (const edit of edits) {
        const { text, made } = this.#format.make(this.#text, edit);
        this.#text = text;
        this.#made.push(made);
      }
    } catch (cause) {
      throw unusable(this.path, cause);
    }
  }

  /** What its user has made their own since then stays, unless it holds the key. */
  undo({ made, isNew }: Changed, key: string): void {
    for (const edit of made.toReversed()) {
      const isOurs = (value: unknown) =>
        value !== undefined && (isDeepStrictEqual(value, edit.value) || JSON.stringify(value).includes(key));
      this.#text = this.#format.undo(this.#text, edit, isOurs);
    }
    this.#isNew ||= isNew;
  }

  async checkWritable(): Promise<void> {
    for (const place of [this.realPath, dirname(this.realPath)].map(nearestExisting)) {
      await access(place, constants.W_OK).catch(() => {
        throw unusable(this.path, `${place} is read-only.`);
      });
    }
  }

  async save(): Promise<void> {
    if (this.#isNew && this.#text.trim() === this.#format.empty.trim())
      return rm(this.realPath, { force: true });
    return writePrivately(this.realPath, (this.#stored?.startsWith(BOM) ? BOM : '') + this.#text);
  }
}

/** All at once, and for its owner's eyes only. */
export async function writePrivately(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function unusable(path: string, cause: unknown): Error {
  return new Error(`Cannot use ${path}: ${messageOf(cause)} Nothing was changed.`, { cause });
}
