import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ToolError } from '@tutti/wording';
import ignore, { type Ignore } from 'ignore';
import { z } from 'zod';
import { type Access, type Confinement, relativePath } from './confinement.ts';

const MOST_FILES = 200_000;
const NEVER_ENTERED = new Set(['.git', 'node_modules']);

export const Skipped = z.object({ file: z.string(), reason: z.string() });
export type Skipped = z.infer<typeof Skipped>;

export interface FoundFile {
  real: string;
  /** From the folder that was walked. */
  path: string;
}

export interface WalkOptions extends Access {
  /** Which files are wanted, by name. By default all. */
  wants?: (name: string) => boolean;
  /** Whether `.gitignore` files count. By default they do. */
  gitignore?: boolean;
}

type Rules = readonly { base: string; rules: Ignore }[];

/**
 * The files under a real folder, in order of path. Wanted ones that are out of bounds come back as
 * `skipped`, with the reason. Links to folders are not followed. It blocks, so it belongs in a worker.
 */
export function walk(confinement: Confinement, folder: string, options: WalkOptions = {}) {
  const { wants = () => true, gitignore = true } = options;
  const files: FoundFile[] = [];
  const skipped: Skipped[] = [];

  function visit(current: string, outer: Rules): void {
    const rules = gitignore ? [...outer, ...rulesIn(current)] : [];
    for (const entry of entriesOf(current)) {
      const place = join(current, entry.name);
      const isFolder = entry.isDirectory();
      if (isFolder ? NEVER_ENTERED.has(entry.name) : !wants(entry.name)) continue;
      if (isIgnored(rules, place, isFolder)) continue;

      const path = relativePath(folder, place);
      const real = entry.isSymbolicLink() && existsSync(place) ? realpathSync.native(place) : place;
      const objection = confinement.objection(real, options);
      if (objection) skipped.push({ file: path, reason: `It ${objection}.` });
      else if (isFolder) visit(place, rules);
      else if (entry.isFile() || (real !== place && statSync(real).isFile())) files.push({ real, path });
      else skipped.push({ file: path, reason: 'It is not a plain file.' });
    }
    if (files.length > MOST_FILES) {
      throw new ToolError(
        'too_large',
        `${confinement.shown(folder)} has over ${MOST_FILES} files. Name a smaller folder.`,
      );
    }
  }

  function entriesOf(current: string): Dirent[] {
    try {
      return readdirSync(current, { withFileTypes: true }).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    } catch {
      skipped.push({ file: relativePath(folder, current), reason: 'The folder cannot be read.' });
      return [];
    }
  }

  visit(folder, gitignore ? rulesAbove(confinement, folder) : []);
  return { files, skipped };
}

/** The rules of the folders above, up to the root. A folder that they ignore was asked for on purpose. */
function rulesAbove(confinement: Confinement, folder: string): Rules {
  const root = confinement.rootOf(folder) ?? folder;
  let rules: Rules = [];
  let current = root;
  for (const name of root === folder ? [] : relativePath(root, folder).split('/')) {
    rules = [...rules, ...rulesIn(current)];
    current = join(current, name);
    if (isIgnored(rules, current, true)) rules = [];
  }
  return rules;
}

function rulesIn(folder: string): Rules {
  const file = join(folder, '.gitignore');
  if (!existsSync(file) || !statSync(file).isFile()) return [];
  return [
    { base: folder, rules: ignore({ ignorecase: false }).add(new TextDecoder().decode(readFileSync(file))) },
  ];
}

/** As in git, the nearest file that has a rule for a path decides. */
function isIgnored(rules: Rules, place: string, isFolder: boolean): boolean {
  const verdicts = rules.map(({ base, rules }) =>
    rules.test(relativePath(base, place) + (isFolder ? '/' : '')),
  );
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
