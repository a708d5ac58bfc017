import { serveJobs } from '@tutti/workbench';

// The entry of a worker process. A server's parsers load here, on first use, and never in the suite's own.
serveJobs({
  transfer: () => import('@tutti/transfer'),
  'log-analyzer': () => import('./log-analyzer/jobs.ts'),
  'environment-manager': () => import('./environment-manager/jobs.ts'),
  'http-client': () => import('./http-client/jobs.ts'),
  'docker-compose': () => import('./docker-compose/jobs.ts'),
  'cicd-monitor': () => import('./cicd-monitor/jobs.ts'),
  'db-schema-explorer': () => import('./db-schema-explorer/jobs.ts'),
  'data-mock-generator': () => import('./data-mock-generator/jobs.ts'),
  'api-documentation': () => import('./api-documentation/jobs.ts'),
  'code-review': () => import('./code-review/jobs.ts'),
  'codebase-knowledge': () => import('./codebase-knowledge/jobs.ts'),
  'dependency-manager': () => import('./dependency-manager/jobs.ts'),
  'performance-profiler': () => import('./performance-profiler/jobs.ts'),
  'regex-builder': () => import('./regex-builder/jobs.ts'),
  'test-generator': () => import('./test-generator/jobs.ts'),
});
