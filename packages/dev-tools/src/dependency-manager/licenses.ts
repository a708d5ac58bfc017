import { ToolError } from '@tutti/wording';
import type { Skipped, WorkerContext } from '@tutti/workbench';
import parseExpression from 'spdx-expression-parse';
import { installedPackages } from './installed.ts';
import { chainTo, distinct, readLockfile } from './lockfiles.ts';
import { projectFolder, readManifest } from './manifest.ts';

/** From the least demanding to the most. */
const REACHES = ['none', 'weak', 'strong', 'network'] as const;
const FAMILIES = [
  /\b(L ?GPL|Lesser|MPL|Mozilla|EPL|Eclipse|CDDL|CPL|MS-RL|CECILL-C)/i,
  /\b(GPL|General Public|EUPL|OSL|CC-BY(-NC)?-SA|CECILL-\d|Sleepycat|RPL|Parity|GFDL|ODbL)/i,
  /\b(AGPL|Affero|SSPL|CPAL)/i,
];

function levelOfName(name: string): number {
  const [weak, strong, network] = FAMILIES.map((family) => family.test(name));
  if (network) return 3;
  return weak ? 1 : Number(strong) * 2;
}

/** Of alternatives the user may pick the mildest. Licences that apply together are as strict as the strictest. */
function levelOf(tree: parseExpression.Info): number {
  if ('license' in tree) return Math.min(levelOfName(tree.license), tree.exception ? 1 : Infinity);
  return Math[tree.conjunction === 'or' ? 'min' : 'max'](levelOf(tree.left), levelOf(tree.right));
}

/** How far a licence's copyleft reaches. Nothing if the text does not tell. */
function reachOf(license = '') {
  try {
    const tree = parseExpression(license.replaceAll(/ (or|and) /g, (word) => word.toUpperCase()));
    return license.includes('LicenseRef') && !license.includes(' OR ') ? undefined : REACHES[levelOf(tree)];
  } catch {
    // Not SPDX, as with "GPLv3" or "Apache 2.0".
    const level = Math.min(...license.split(/ or (?!later)|\//i).map(levelOfName));
    return level > 0 || /\b(MIT|BSD|Apache|ISC|Public Domain)/i.test(license) ? REACHES[level] : undefined;
  }
}

export function auditLicenses({ projectPath }: { projectPath: string }, { files }: WorkerContext) {
  const folder = projectFolder(files, projectPath);
  const manifest = readManifest(files, folder);
  const direct = new Set(Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }));
  const lockfile = readLockfile(files, folder);
  const skipped: Skipped[] = [];
  const onDisk = new Map(
    installedPackages(files, [folder, lockfile?.folder ?? folder], skipped).map((each) => [
      `${each.name}@${each.version}`,
      each,
    ]),
  );
  const packages = distinct(lockfile?.packages ?? [...onDisk.values()])
    .map((each) => {
      const installed = onDisk.get(`${each.name}@${each.version}`);
      return { ...each, license: each.license ?? installed?.license, isInstalled: installed !== undefined };
    })
    // Builds for other systems are locked, but never installed here.
    .filter(({ isOptional, isInstalled, license }) => !isOptional || isInstalled || license);
  if (
    (packages.length > 0 || direct.size > 0) &&
    !packages.some(({ license, isInstalled }) => license || isInstalled)
  ) {
    throw new ToolError(
      'invalid_argument',
      `The packages of ${projectPath} are not installed, and no lockfile names their licences. Install them first.`,
    );
  }

  const judged = packages.map((each) => ({ ...each, reach: reachOf(each.license) }));
  const counts = new Map<string, number>();
  for (const { license = 'unknown' } of packages) counts.set(license, (counts.get(license) ?? 0) + 1);
  return {
    copyleftWarnings: judged
      .flatMap(({ name, version, license = '', reach }) =>
        reach && reach !== 'none'
          ? { name, version, license, copyleft: reach, via: chainTo(name, packages, direct) }
          : [],
      )
      .toSorted((a, b) => REACHES.indexOf(b.copyleft) - REACHES.indexOf(a.copyleft)),
    unknown: judged
      .filter(({ reach }) => !reach)
      .map(({ name, version, license, isInstalled }) => ({
        name,
        version,
        license: license ?? (isInstalled ? 'none stated' : 'not installed'),
      })),
    licenses: Array.from(counts, ([license, count]) => ({ license, count })).toSorted(
      (a, b) => b.count - a.count,
    ),
    packageCount: packages.length,
    skipped,
  };
}
