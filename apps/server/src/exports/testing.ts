// What `import … from 'tutti/testing'` gives a plugin's tests.
import type { Server } from '@tutti/core';
import { servers } from '../setup/servers.ts';

export { createTestHarness, type HarnessOptions, MockEventBus, type TestHarness } from '@tutti/testing';

/** For a plugin to cooperate with. */
export const builtInServers: readonly Server[] = servers;
