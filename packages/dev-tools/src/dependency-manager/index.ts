import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { checkVulnerabilities, findUnused, licenseAudit } from './tools.ts';

export const dependencyManager = defineServer({
  name: 'dependency-manager',
  description: 'Audits npm, pnpm and Yarn projects for vulnerabilities, unused packages and licences.',
  group: 'dev',
  publishes,
  tools: [checkVulnerabilities, findUnused, licenseAudit],
});
