import { serveOrders } from '@tutti/workbench';

// The entry of a worker process. A server's parsers load here, on first use, and never in the suite's own.
serveOrders({
  transfer: () => import('@tutti/transfer'),
  'log-analyzer': () => import('./log-analyzer/in-worker.ts'),
  'environment-manager': () => import('./environment-manager/in-worker.ts'),
  'http-client': () => import('./http-client/in-worker.ts'),
  'docker-compose': () => import('./docker-compose/in-worker.ts'),
  'cicd-monitor': () => import('./cicd-monitor/in-worker.ts'),
  'db-schema-explorer': () => import('./db-schema-explorer/in-worker.ts'),
  'data-mock-generator': () => import('./data-mock-generator/in-worker.ts'),
  'api-documentation': () => import('./api-documentation/in-worker.ts'),
  'code-review': () => import('./code-review/in-worker.ts'),
  'codebase-knowledge': () => import('./codebase-knowledge/in-worker.ts'),
  'dependency-manager': () => import('./dependency-manager/in-worker.ts'),
  'performance-profiler': () => import('./performance-profiler/in-worker.ts'),
  'regex-builder': () => import('./regex-builder/in-worker.ts'),
  'test-generator': () => import('./test-generator/in-worker.ts'),
});
