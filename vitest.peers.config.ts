import { defineConfig } from 'vitest/config';
import usual from './vitest.config.ts';

// The checks against other programs: nginx, Ollama, the conformance runner, web frameworks and knip.
export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    projects: undefined,
    include: ['apps/server/test/*.peers.ts', 'packages/*/src/**/*.peers.ts'],
    testTimeout: 180_000,
  },
});
