import { defineConfig } from 'vitest/config';
import usual from './vitest.config.ts';

// The real coding clients. `npm run test:clients` installs them, and cuts these tests off from the network.
export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    projects: undefined,
    include: ['apps/server/test/clients/*.clients.ts'],
    maxWorkers: 1,
    testTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
