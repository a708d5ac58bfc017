export { auditLicenses } from './licenses.ts';
export { findUnused } from './unused.ts';
export { checkVulnerabilities } from './vulnerabilities.ts';
