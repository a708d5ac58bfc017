import { basename, dirname, join } from 'node:path';
import { counted, listed, ToolError } from '@tutti/wording';
import { type Confinement, type Skipped, type WorkerContext, walk } from '@tutti/workbench';
import { admitted } from '../shared/syntax/json.ts';
import { eachFile } from '../shared/syntax/source.ts';
import { isLikelyPeerOf, isLoadedBy, likelyCommandsOf, signsOf } from './conventions.ts';
import { installedManifest } from './installed.ts';
import { type Package, readLockfile } from './lockfiles.ts';
import { type Manifest, projectFolder, readManifest, upwardsFrom } from './manifest.ts';
import { isConfig, type Mentions, mayMentionPackages, mentionsIn, wordsIn } from './mentions.ts';

type Facts = Pick<Package, 'peers' | 'commands'>;

const NOT_CONFIG =
  /ependencies|^(name|description|keywords|overrides|resolutions|pnpm|repository|homepage|bugs|author|files|exports)/;
/** These describe globals, which need no import. */
const GLOBAL_TYPES =
  /^(node|bun|deno|web|chrome|jest|mocha|jasmine|webpack-env|google\..*|gtag\.js|dom-.*|w3c-.*)$/;

export function findUnused({ projectPath }: { projectPath: string }, worker: WorkerContext) {
  const { files } = worker;
  const folder = projectFolder(files, projectPath);
  const walked = walk(files, folder, {
    wants: (name) => !name.includes('.') || mayMentionPackages(name, new Set('.')),
  });
  const isManifest = (path: string) => basename(path) === 'package.json';
  const homes = new Set(walked.files.flatMap(({ path }) => (isManifest(path) ? dirname(path) : [])));
  const found = {
    files: walked.files.filter(({ path }) => mayMentionPackages(path, homes)),
    skipped: walked.skipped.filter(
      ({ file }) => mayMentionPackages(file, homes) || !basename(file).includes('.'),
    ),
  };
  const root = readManifest(files, folder);
  if (!root) throw new ToolError('invalid_argument', `projectPath: ${projectPath} has no package.json.`);

  const scanned = eachFile(found, worker, (file) => {
    const manifest = isManifest(file.path) ? readManifest(files, dirname(file.real)) : undefined;
    const settings = Object.entries(manifest ?? {}).filter(([key]) => !NOT_CONFIG.test(key));
    const mentions: Mentions = manifest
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
  const locked = lockedPackages(files, folder, found.skipped);
  const guessed = new Set<string>();
  const workspaces = scanned.flatMap(({ path, real, manifest }) => {
    const prefix = path.slice(0, -'package.json'.length);
    if (!manifest || (prefix !== '' && !isWorkspace)) return [];
    // The configs at a workspace's root serve each of its packages too.
    const isShared = (file: { path: string }) =>
      !isManifest(file.path) && isConfig(file.path) && !file.path.includes('/');
    const mentions = scanned
      .filter((file) => file.path.startsWith(prefix) || isShared(file))
      .map((file) => file.mentions);
    const factsOf = (name: string) =>
      installedFacts(name, dirname(real), files, found.skipped) ?? locked.get(name) ?? {};
    const used = usedPackages(manifest, mentions, factsOf);
    for (const name of used) if (!factsOf(name).peers) guessed.add(name);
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
  const hasFindings = all('unusedDependencies').length + all('unusedDevDependencies').length > 0;
  const doubts = [...doubtOn([...guessed]), ...scanned.flatMap(({ mentions }) => mentions.doubt ?? [])];
  return {
    unusedDependencies: all('unusedDependencies'),
    unusedDevDependencies: all('unusedDevDependencies'),
    workspaces: isWorkspace
      ? workspaces.filter((each) => each.unusedDependencies.length + each.unusedDevDependencies.length > 0)
      : [],
    filesRead: scanned.length,
    skipped: [
      ...(hasFindings ? doubts : []),
      ...new Map(found.skipped.map((each) => [each.file, each])).values(),
    ],
  };
}

function doubtOn(guessed: string[]): Skipped[] {
  const names = guessed.length > 3 ? [...guessed.slice(0, 3), counted(guessed.length - 3, 'other')] : guessed;
  const reason = `Neither node_modules nor a lockfile gives the peers and commands of ${listed(names)}, so they were told by convention. Install the project to be sure.`;
  return guessed.length > 0 ? [{ file: 'node_modules', reason }] : [];
}

function lockedPackages(files: Confinement, folder: string, skipped: Skipped[]): Map<string, Facts> {
  const locked = new Map<string, Facts>();
  try {
    for (const { name, peers, commands } of readLockfile(files, folder)?.packages ?? [])
      locked.set(name, { peers: peers && [...peers, ...(locked.get(name)?.peers ?? [])], commands });
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    skipped.push({ file: files.shown(folder), reason: error.message });
  }
  return locked;
}

function installedFacts(
  name: string,
  folder: string,
  files: Confinement,
  skipped: Skipped[],
): Facts | undefined {
  const manifest = upwardsFrom(files, folder)
    .map((above) => installedManifest(files, join(above, 'node_modules', name), skipped))
    .find(Boolean);
  if (!manifest) return undefined;
  const { bin = {}, peerDependencies } = manifest;
  return {
    peers: Object.keys(peerDependencies),
    commands: typeof bin === 'string' ? [basename(name)] : Object.keys(bin),
  };
}

/** `@a/b` for `node_modules/@a/b/c.js`. A name such as `buffer` counts too: a bundler takes the package for it. */
function packageIn(word: string): string {
  return /^(?:@[\w.-]+\/)?[\w.-]+/.exec(word.replace(/.*node_modules\/(\.bin\/)?/, ''))?.[0] ?? '';
}

function usedPackages(
  manifest: Manifest,
  mentions: Mentions[],
  factsOf: (name: string) => Facts,
): Set<string> {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const imported = new Set(mentions.flatMap((each) => each.imported.map(packageIn)));
  const words = new Set(
    mentions
      .flatMap((each) => each.words)
      // `@scope/recommended` names the scope's plugin, and `.prettierrc` or `jest.config.js` its tool.
      .flatMap((word) => [word, packageIn(word), word.replace(/\/.*/, ''), toolOf(word)]),
  );

  const stems = mentions.flatMap((each) => each.stems ?? []);
  const used = new Set(
    declared.filter((name) => {
      const { commands = likelyCommandsOf(name) } = factsOf(name);
      return (
        imported.has(name) ||
        stems.some((stem) => name.startsWith(stem)) ||
        [...signsOf(name), ...commands].some((sign) => words.has(sign))
      );
    }),
  );
  for (const host of used) {
    const { peers } = factsOf(host);
    for (const guest of declared)
      if (isLoadedBy(guest, host) || (peers?.includes(guest) ?? isLikelyPeerOf(guest, host))) used.add(guest);
  }

  for (const name of declared.filter((each) => each.startsWith('@types/'))) {
    const typed = name.slice('@types/'.length).replace(/^(.+)__/, '@$1/');
    if (GLOBAL_TYPES.test(typed) || used.has(typed) || imported.has(typed) || words.has(typed))
      used.add(name);
  }
  return used;
}

function toolOf(file: string): string {
  return (
    /^\.?([\w-]+?)(?:rc(?:\.\w+)?|\.conf(?:ig)?\.[\w.]+|\.(?:jsonc?|toml|ya?ml)|file\.\w+)$/
      .exec(file)?.[1]
      ?.toLowerCase() ?? ''
  );
}
