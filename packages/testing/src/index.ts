/** @public */
export { createTestHarness, type HarnessOptions, type TestHarness } from './harness.ts';
export { MockEventBus } from './mock-event-bus.ts';
export { createTestDatabase } from './test-database.ts';
export { createTestFolder } from './test-folder.ts';
export { startReceiver } from './test-receiver.ts';
