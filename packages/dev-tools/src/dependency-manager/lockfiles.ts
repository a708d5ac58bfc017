import { join } from 'node:path';
import { ToolError } from '@tutti/wording';
import { type Confinement, readText } from '@tutti/workbench';
import { parseSyml } from '@yarnpkg/parsers';
import semver from 'semver';
import { parseAllDocuments } from 'yaml';
import { z } from 'zod';
import { admitted } from '../shared/syntax/json.ts';
import { License, upwardsFrom } from './manifest.ts';

export interface Package {
  name: string;
  version: string;
  license?: string | undefined;
  /** The names of the packages that it needs. */
  needs: string[];
  /** Whether it is installed only on some systems. */
  isOptional?: boolean;
  /** Left out by the lockfiles that do not record them: npm's first, and Yarn's first. */
  peers?: string[] | undefined;
  /** Left out by those, and by pnpm's. */
  commands?: string[] | undefined;
}

const Names = z.record(z.string(), z.unknown()).transform(Object.keys).catch([]);

const NpmEntry = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  license: License,
  optional: z.boolean().optional(),
  dependencies: Names,
  optionalDependencies: Names,
  peerDependencies: Names,
  bin: Names,
});
const NpmTree = z
  .record(
    z.string(),
    z.object({ version: z.string(), requires: Names, dependencies: z.unknown().optional() }),
  )
  .default({});
const NpmLock = z.object({
  packages: z.record(z.string(), NpmEntry).optional(),
  dependencies: z.unknown().optional(),
});

function npm(text: string): Package[] {
  const { packages, dependencies } = NpmLock.parse(JSON.parse(text));
  if (!packages) return npmVersion1(dependencies);
  return Object.entries(packages).flatMap(
    ([
      path,
      { name, version, license, optional, dependencies, optionalDependencies, peerDependencies, bin },
    ]) =>
      path.includes('node_modules/') && version
        ? {
            name: name ?? path.split('node_modules/').at(-1) ?? path,
            version,
            license,
            needs: [...dependencies, ...optionalDependencies],
            isOptional: optional,
            peers: peerDependencies,
            commands: bin,
          }
        : [],
  );
}

function npmVersion1(tree: unknown): Package[] {
  return Object.entries(NpmTree.parse(tree)).flatMap(([alias, { version, requires, dependencies }]) => {
    const [, name = alias, exact = version] = /^npm:(.+)@(.+)$/.exec(version) ?? [];
    return [{ name, version: exact, needs: requires }, ...npmVersion1(dependencies)];
  });
}

const PnpmEntries = z.record(
  z.string(),
  z
    .object({
      version: z.string().optional(),
      optional: z.boolean().optional(),
      dependencies: Names,
      optionalDependencies: Names,
      peerDependencies: Names,
    })
    .nullable(),
);
const PnpmLock = z.object({
  lockfileVersion: z.coerce.number(),
  packages: PnpmEntries.optional(),
  snapshots: PnpmEntries.optional(),
});

function pnpm(text: string): Package[] {
  // Where there are two documents, the first locks pnpm itself.
  const document = parseAllDocuments(text, { uniqueKeys: false }).at(-1);
  const { lockfileVersion, packages, snapshots } = PnpmLock.parse(
    document?.errors.length === 0 && document.toJS(),
  );
  const key = lockfileVersion < 6 ? /^\/?((?:@[^/]+\/)?[^/]+)\/([^_]+)/ : /^\/?(@?[^@]+)@([^(]+)/;
  return Object.entries({ ...packages, ...snapshots }).map(([id, entry]) => {
    const [, name = id, version = ''] = key.exec(id) ?? [];
    return {
      name,
      version: entry?.version ?? version,
      needs: entry ? [...entry.dependencies, ...entry.optionalDependencies] : [],
      isOptional: entry?.optional,
      peers: (packages?.[`${name}@${version}`] ?? entry)?.peerDependencies ?? [],
    };
  });
}

const YarnLock = z.record(
  z.string(),
  z.object({
    version: z.string(),
    resolution: z.string().optional(),
    conditions: z.string().optional(),
    dependencies: Names,
    peerDependencies: Names,
    bin: Names,
  }),
);

function yarn(text: string): Package[] {
  return Object.entries(YarnLock.parse(parseSyml(text))).flatMap(
    ([ranges, { version, resolution, conditions, dependencies, peerDependencies, bin }]) => {
      const id = resolution ?? ranges.split(',')[0] ?? '';
      if (id === '__metadata' || /@(workspace|link|portal):/.test(id)) return [];
      const [, name = id] = /@npm:(@?[^@]+)@/.exec(id) ?? /^(@?[^@]+)@/.exec(id) ?? [];
      const recorded = resolution ? { peers: peerDependencies, commands: bin } : {};
      return { name, version, needs: dependencies, isOptional: conditions !== undefined, ...recorded };
    },
  );
}

const READERS = {
  'npm-shrinkwrap.json': npm,
  'pnpm-lock.yaml': pnpm,
  'package-lock.json': npm,
  'yarn.lock': yarn,
};

/** The project's lockfile, or that of the workspace around it. Each name and version is listed once. */
export function readLockfile(files: Confinement, project: string) {
  for (const folder of upwardsFrom(files, project)) {
    for (const [file, read] of Object.entries(READERS)) {
      const real = admitted(files, join(folder, file));
      if (!real) continue;
      const name = files.shown(real);
      const text = readText(real, name, { limitMb: 50 });
      try {
        return { folder, name, packages: distinct(read(text)) };
      } catch {
        const cause = /^<{7} /m.test(text)
          ? 'has an unresolved merge conflict'
          : 'is broken, or of an unknown version';
        throw new ToolError('invalid_argument', `${name} ${cause}. Install again to renew it.`);
      }
    }
  }
  return undefined;
}

export function distinct(packages: Package[]): Package[] {
  return [...new Map(packages.map((each) => [`${each.name}@${each.version}`, each])).values()];
}

/** Whether a registry knows it by this version, unlike one from git or a folder. */
export const isPublished = ({ version }: Package) => semver.valid(version) !== null;

/** The chain of names from a package that nothing else needs down to this one. */
export function chainTo(name: string, packages: Package[], direct: Set<string>): string[] {
  const chains = new Map([[name, [name]]]);
  for (const [current, chain] of chains) {
    const dependents = packages.filter(({ needs }) => needs.includes(current));
    if (direct.has(current) || dependents.length === 0) return chain;
    for (const { name: dependent } of dependents)
      if (!chains.has(dependent)) chains.set(dependent, [dependent, ...chain]);
  }
  return [name];
}
