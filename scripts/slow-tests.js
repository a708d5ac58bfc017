/** The slowest of the tests that run from source go with `npm run test:long`. */
export const SLOW = [
  'apps/server/src/transfer/locked-and-long.test.ts',
  'packages/assistant/src/assistant.test.ts',
  'packages/dev-tools/src/cicd-monitor/cicd.test.ts',
  'packages/dev-tools/src/data-mock-generator/mock.test.ts',
  'packages/dev-tools/src/data-mock-generator/table/filling.test.ts',
  'packages/dev-tools/src/db-schema-explorer/databases.test.ts',
  'packages/dev-tools/src/log-analyzer/logs.test.ts',
  'packages/dev-tools/src/test-generator/generator.test.ts',
  'packages/team/src/project-economics/rates/burst.test.ts',
  'packages/workbench/src/workers/pool.test.ts',
];
