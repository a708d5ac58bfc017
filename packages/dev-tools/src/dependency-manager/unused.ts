import { dirname, join } from 'node:path';
import { ToolError } from '@tutti/wording';
import { type Confinement, type WorkerContext, walk } from '@tutti/workbench';
import { packageOf } from '../shared/syntax/imports.ts';
import { admitted } from '../shared/syntax/json.ts';
import { eachFile } from '../shared/syntax/source.ts';
import { installedManifest } from './installed.ts';
import { type Manifest, projectFolder, readManifest, upwardsFrom } from './manifest.ts';
import { type Mentions, mayMentionPackages, mentionsIn, wordsIn } from './mentions.ts';

/** Commands and file types that call for a package, for when it is not installed or does not say so. */
const SIGNS: Record<string, string[]> = {
  typescript: ['tsc', 'tsconfig.json', '*.ts', '*.tsx'],
  react: ['*.jsx', '*.tsx'],
  sass: ['*.scss', '*.sass'],
  less: ['*.less'],
  '@angular/cli': ['ng'],
  '@biomejs/biome': ['biome', 'biome.json'],
  '@changesets/cli': ['changeset'],
  '@playwright/test': ['playwright'],
  '@vitest/coverage-v8': ['coverage'],
  '@vitest/coverage-istanbul': ['istanbul'],
  '@nestjs/cli': ['nest'],
  'npm-run-all': ['run-s', 'run-p'],
  husky: ['pre-commit'],
};
const NOT_CONFIG =
  /ependencies|^(name|description|keywords|overrides|resolutions|pnpm|repository|homepage|bugs|author|files|exports)/;

export function findUnused({ projectPath }: { projectPath: string }, worker: WorkerContext) {
  const { files } = worker;
  const folder = projectFolder(files, projectPath);
  const found = walk(files, folder, { wants: (name) => name === 'package.json' || mayMentionPackages(name) });
  const isManifest = (path: string) => /(^|\/)package\.json$/.test(path);
  const root = readManifest(files, folder);
  if (!root) throw new ToolError('invalid_argument', `projectPath: ${projectPath} has no package.json.`);

  const scanned = eachFile(found, worker, (file) => {
    const manifest = isManifest(file.path) ? readManifest(files, dirname(file.real)) : undefined;
    const settings = Object.entries(manifest ?? {}).filter(([key]) => !NOT_CONFIG.test(key));
    const mentions = manifest
      ? {
          imported: [],
          words: wordsIn(
            JSON.stringify(
              settings.map(([key, value]) =>
                key === 'scripts' ? Object.values(manifest.scripts) : [key, value],
              ),
            ),
          ),
        }
      : mentionsIn(file, found.skipped);
    return { ...file, manifest, mentions };
  });

  const isWorkspace =
    'workspaces' in root || admitted(files, join(folder, 'pnpm-workspace.yaml')) !== undefined;
  const workspaces = scanned.flatMap(({ path, real, manifest }) => {
    const prefix = path.slice(0, -'package.json'.length);
    if (!manifest || (prefix !== '' && !isWorkspace)) return [];
    const mentions = scanned.filter((file) => file.path.startsWith(prefix)).map((file) => file.mentions);
    const used = usedPackages(manifest, mentions, (name) => manifestOf(name, dirname(real), files));
    const unused = (declared: Record<string, string>) =>
      Object.keys(declared).filter((name) => !used.has(name));
    return {
      path: dirname(path),
      unusedDependencies: unused(manifest.dependencies),
      unusedDevDependencies: unused(manifest.devDependencies),
    };
  });

  const all = (kind: 'unusedDependencies' | 'unusedDevDependencies') =>
    [...new Set(workspaces.flatMap((each) => each[kind]))].toSorted();
  return {
    unusedDependencies: all('unusedDependencies'),
    unusedDevDependencies: all('unusedDevDependencies'),
    workspaces: isWorkspace
      ? workspaces.filter((each) => each.unusedDependencies.length + each.unusedDevDependencies.length > 0)
      : [],
    filesRead: scanned.length,
    skipped: found.skipped,
  };
}

function manifestOf(name: string, folder: string, files: Confinement): Manifest | undefined {
  return upwardsFrom(files, folder)
    .map((above) => installedManifest(files, join(above, 'node_modules', name)))
    .find(Boolean);
}

function usedPackages(
  manifest: Manifest,
  mentions: Mentions[],
  installed: (name: string) => Manifest | undefined,
): Set<string> {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const imported = new Set(mentions.flatMap((each) => each.imported));
  const words = new Set(
    mentions
      .flatMap((each) => each.words)
      .flatMap((word) => [
        word,
        packageOf(word.replace(/.*node_modules\/(\.bin\/)?/, '')) ?? '',
        toolOf(word),
      ]),
  );

  const used = new Set(
    declared.filter((name) => {
      const { bin } = installed(name) ?? {};
      const commands = typeof bin === 'string' ? [name.replace(/.*\//, '')] : Object.keys(bin ?? {});
      const signs = Object.hasOwn(SIGNS, name) ? (SIGNS[name] ?? []) : [];
      return (
        imported.has(name) ||
        [name, ...shortNamesOf(name), ...commands, ...signs].some((sign) => words.has(sign))
      );
    }),
  );
  for (const name of used)
    for (const peer of Object.keys(installed(name)?.peerDependencies ?? {})) used.add(peer);

  for (const name of declared.filter((each) => each.startsWith('@types/'))) {
    const typed = name.slice('@types/'.length).replace(/^(.+)__/, '@$1/');
    // Node's types also describe globals, which need no import.
    if (typed === 'node' || used.has(typed) || imported.has(typed) || words.has(typed)) used.add(name);
  }
  return used;
}

/** `prettier` for `.prettierrc`, and `jest` for `jest.config.js`. */
function toolOf(file: string): string {
  return /^\.?([\w-]+?)(?:rc(?:\.\w+)?|\.conf(?:ig)?\.\w+)$/.exec(file)?.[1] ?? '';
}

/** A config may say `react` for `eslint-plugin-react`, and `@scope` for `@scope/eslint-plugin`. */
function shortNamesOf(name: string): string[] {
  const short = name
    .replace(/(eslint|babel|stylelint|prettier|commitlint|jest)-(plugin|preset|config|environment)-?/, '')
    .replace(/^(@babel\/)(preset|plugin)-|(?<=^webpack|^postcss|^@\w+)[-/]cli$/, '$1')
    .replace(/\/$/, '');
  return short === name ? [] : [short, short.replace(/^@(\w+)$/, '$1'), `${short}/recommended`];
}
