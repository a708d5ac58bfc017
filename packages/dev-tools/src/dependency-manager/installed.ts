import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ToolError } from '@tutti/wording';
import type { Confinement, Skipped } from '@tutti/workbench';
import type { Package } from './lockfiles.ts';
import { type Manifest, readManifest } from './manifest.ts';

/** An installed package's manifest. One that is broken is added to `skipped`. */
export function installedManifest(
  files: Confinement,
  folder: string,
  skipped: Skipped[],
): Manifest | undefined {
  try {
    return readManifest(files, folder);
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    skipped.push({ file: files.shown(join(folder, 'package.json')), reason: error.message });
    return undefined;
  }
}

/** Every package under the node_modules of these folders, however nested, and in pnpm's store. */
export function installedPackages(files: Confinement, projects: string[], skipped: Skipped[]): Package[] {
  const foldersIn = (folder: string) =>
    existsSync(folder) && statSync(folder).isDirectory()
      ? readdirSync(folder)
          .map((name) => ({ name, path: join(folder, name) }))
          .filter(({ path }) => existsSync(path))
      : [];
  const owners = new Set(projects);
  const packages: Package[] = [];

  for (const owner of owners) {
    const entries = foldersIn(join(owner, 'node_modules')).flatMap((entry) =>
      entry.name.startsWith('@') ? foldersIn(entry.path) : entry,
    );
    for (const { name, path } of entries) {
      const real = realpathSync.native(path);
      const objection = files.objection(real);
      if (objection) skipped.push({ file: files.shown(path), reason: `It ${objection}.` });
      if (objection || owners.has(real)) continue;
      if (name === '.pnpm') for (const stored of foldersIn(real)) owners.add(stored.path);
      const manifest = installedManifest(files, real, skipped);
      if (!manifest) continue;
      owners.add(real);
      // A link out of node_modules leads to one of the workspace's own packages.
      if (!real.includes('node_modules')) continue;
      const { version = '', license, licenses, dependencies } = manifest;
      packages.push({
        name: manifest.name ?? name,
        version,
        license: license ?? licenses,
        needs: Object.keys(dependencies),
      });
    }
  }
  return packages;
}
