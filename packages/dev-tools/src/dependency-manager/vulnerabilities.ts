import { ToolError } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import semver from 'semver';
import { chainTo, isPublished, readLockfile } from './lockfiles.ts';
import { projectFolder, readManifest } from './manifest.ts';
import { fetchAdvisories } from './registry.ts';

const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
const NPM_WORDS: Record<string, string> = { moderate: 'medium', info: 'low' };

export async function checkVulnerabilities(
  { projectPath }: { projectPath: string },
  { files }: WorkerContext,
) {
  const folder = projectFolder(files, projectPath);
  const lockfile = readLockfile(files, folder);
  if (!lockfile) {
    throw new ToolError(
      'invalid_argument',
      `${projectPath} has no lockfile of npm, pnpm or Yarn, so its versions are unknown. Install it first.`,
    );
  }
  const published = lockfile.packages.filter(isPublished);
  const versions = new Map<string, string[]>();
  for (const { name, version } of published) versions.set(name, [...(versions.get(name) ?? []), version]);
  const { registry, advisories } = await fetchAdvisories(files, folder, Object.fromEntries(versions));

  const manifest = readManifest(files, folder);
  const direct = new Set(Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }));
  const vulnerabilities = Object.entries(advisories).flatMap(([name, list]) =>
    list.flatMap(({ title, url, severity, vulnerable_versions: range }) =>
      (versions.get(name) ?? [])
        .filter(
          (version) =>
            !semver.validRange(range) || semver.satisfies(version, range, { includePrerelease: true }),
        )
        .map((version) => ({
          package: name,
          version,
          severity: SEVERITIES.find((level) => level === (NPM_WORDS[severity] ?? severity)) ?? 'high',
          title,
          vulnerableVersions: range,
          via: chainTo(name, lockfile.packages, direct),
          url,
        })),
    ),
  );
  const count = (level: string) => vulnerabilities.filter(({ severity }) => severity === level).length;
  return {
    vulnerabilities: vulnerabilities.toSorted(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
    ),
    counts: { critical: count('critical'), high: count('high'), medium: count('medium'), low: count('low') },
    packagesChecked: published.length,
    lockfile: lockfile.name,
    registry,
    skipped: lockfile.packages
      .filter((each) => !isPublished(each))
      .map(({ name }) => ({
        file: name,
        reason: 'It does not come from a registry, so no advisory can name it.',
      })),
  };
}
