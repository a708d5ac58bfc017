import { defineTool } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import {
  capped,
  pageArguments,
  pageBySize,
  pageFields,
  skippedFields,
  skippedOf,
} from '../shared/syntax/reply.ts';
import { type Context, inWorker } from './context.ts';

const MOST_ANNOUNCED = 100;
const projectPath = Path.describe('The folder that holds package.json: absolute, or from the first root.');
const Via = z.array(z.string()).describe('A chain of packages that brings it in.');

export const checkVulnerabilities = defineTool({
  name: 'check-vulnerabilities',
  description:
    "Known vulnerabilities in every package of an npm, pnpm or Yarn lockfile, gravest first. It sends the packages' names and versions to the configured npm registry, and fails if that gives no answer.",
  effect: 'reads',
  role: 'member',
  annotations: { openWorldHint: true },
  input: z.strictObject({ projectPath, ...pageArguments }),
  output: z.object({
    vulnerabilities: z.array(
      z.object({
        package: z.string(),
        version: z.string(),
        severity: z.enum(['critical', 'high', 'medium', 'low']),
        title: z.string(),
        vulnerableVersions: z.string(),
        via: Via,
        url: z.string().optional(),
      }),
    ),
    counts: z.object({ critical: z.int(), high: z.int(), medium: z.int(), low: z.int() }),
    packagesChecked: z.int(),
    lockfile: z.string(),
    registry: z.string(),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { vulnerabilities, skipped, ...audit } = await inWorker(ctx, 'checkVulnerabilities', input);
    const { items, ...page } = pageBySize(vulnerabilities, input);
    const alerts = new Map(
      vulnerabilities.map(({ package: name, severity, title, url }) => {
        const advisory = url ? `${title} (${url})` : title;
        return [`${name} ${advisory}`, { package: name, severity, advisory }];
      }),
    );
    for (const alert of input.cursor ? [] : [...alerts.values()].slice(0, MOST_ANNOUNCED)) {
      ctx.afterwards((tx) => tx.publish('code:dependency-alert', alert));
    }
    return { vulnerabilities: items, ...audit, ...page, ...skippedOf(skipped) };
  },
});

const unused = { unusedDependencies: z.array(z.string()), unusedDevDependencies: z.array(z.string()) };

export const findUnused = defineTool({
  name: 'find-unused',
  description:
    'Declared dependencies that nothing uses. Imports, the commands of scripts, config files, peers and @types count as use; comments do not. skipped names what could hide a use, such as a name that is computed at run time.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ projectPath, ...pageArguments }),
  output: z.object({
    ...unused,
    workspaces: z
      .array(z.object({ path: z.string(), ...unused }))
      .describe('In a workspace, which package declares them. Paged.'),
    filesRead: z.int(),
    ...pageFields,
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { workspaces, skipped, ...found } = await inWorker(ctx, 'findUnused', input, { limitMs: 180_000 });
    const { items, ...page } = pageBySize(workspaces, input);
    return { ...found, workspaces: items, ...page, ...skippedOf(skipped) };
  },
});

const Licensed = z.object({ name: z.string(), version: z.string(), license: z.string() });

export const licenseAudit = defineTool({
  name: 'license-audit',
  description:
    'Copyleft licences among all packages, transitive and development ones too, by SPDX expression: a choice such as "MIT OR GPL-3.0" does not warn. Packages whose licence cannot be told are listed apart.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ projectPath, ...pageArguments }),
  output: z.object({
    copyleftWarnings: z.array(Licensed.extend({ copyleft: z.enum(['weak', 'strong', 'network']), via: Via })),
    ...pageFields,
    unknown: z.array(Licensed),
    unknownCount: z.int(),
    licenses: z.array(z.object({ license: z.string(), count: z.int() })),
    packageCount: z.int(),
    ...skippedFields,
  }),
  async run(input, ctx: Context) {
    const { copyleftWarnings, unknown, licenses, packageCount, skipped } = await inWorker(
      ctx,
      'auditLicenses',
      input,
    );
    const { items, ...page } = pageBySize(copyleftWarnings, input);
    return {
      copyleftWarnings: items,
      ...page,
      unknown: capped(unknown),
      unknownCount: unknown.length,
      licenses: capped(licenses),
      packageCount,
      ...skippedOf(skipped),
    };
  },
});
