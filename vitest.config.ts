import { defineConfig } from 'vitest/config';
import { SLOW } from './scripts/slow-tests.js';

// Importing Tutti takes longer than many a file's tests, so these files share processes. The others
// cannot: the developer servers keep worker processes, each with the environment that it began in.
const SHARING = [
  'apps/server/test/*.test.ts',
  'apps/server/src/{mcp,transfer}/*.test.ts',
  'packages/{core,identity,mcp,store,team,transfer}/src/**/*.test.ts',
];
const ALL = ['{apps,packages}/*/{src,test}/**/*.test.ts'];

export default defineConfig({
  // Node 20 has no `await using`, so the tests are compiled down for it.
  oxc: { target: 'node20' },
  test: {
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'sharing', include: SHARING, exclude: SLOW, isolate: false } },
      { extends: true, test: { name: 'apart', include: ALL, exclude: [...SHARING, ...SLOW] } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});
