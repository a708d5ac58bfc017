import { basename, dirname, join } from 'node:path';
import { ToolError } from '@tutti/wording';
import type { Confinement } from '@tutti/workbench';
import { z } from 'zod';
import { admitted, readJson } from '../shared/syntax/json.ts';

const Texts = z.record(z.string(), z.string()).catch({});
const NamedLicense = z.union([z.string(), z.object({ type: z.string() }).transform(({ type }) => type)]);
/** Old packages give an object, or a list of alternatives. */
export const License = z
  .union([NamedLicense, z.array(NamedLicense).transform((each) => each.join(' OR '))])
  .optional()
  .catch(undefined);

const Manifest = z.looseObject({
  name: z.string().optional(),
  version: z.string().optional(),
  license: License,
  licenses: License,
  bin: z.union([z.string(), Texts]).optional(),
  scripts: Texts,
  dependencies: Texts,
  devDependencies: Texts,
  peerDependencies: Texts,
});
export type Manifest = z.infer<typeof Manifest>;

export function readManifest(files: Confinement, folder: string): Manifest | undefined {
  const real = admitted(files, join(folder, 'package.json'));
  return real === undefined ? undefined : readJson(files, real, 'a package manifest', Manifest);
}

/** A folder and those above it, as far as its root. */
export function upwardsFrom(files: Confinement, folder: string): string[] {
  const above = dirname(folder);
  return above !== folder && files.rootOf(above) ? [folder, ...upwardsFrom(files, above)] : [folder];
}

/** The folder of a project, which may be named by its package.json or lockfile. */
export function projectFolder(files: Confinement, projectPath: string): string {
  const { real, stats } = files.entry(projectPath, { field: 'projectPath' });
  const folder = !stats.isDirectory() && /^package\.json$|lock/.test(basename(real)) ? dirname(real) : real;
  if (
    ['package.json', 'package-lock.json', 'pnpm-lock.yaml', 'yarn.lock'].some((name) =>
      admitted(files, join(folder, name)),
    )
  )
    return folder;
  throw new ToolError(
    'invalid_argument',
    `projectPath: ${projectPath} has no package.json. Only npm, pnpm and Yarn projects are read.`,
  );
}
