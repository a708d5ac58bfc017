import { createTestFolder, createTestHarness } from '@tutti/testing';
import { afterAll } from 'vitest';

/** One harness for a whole test file, with a temporary folder as its root. */
export async function inFolder(servers, settings = {}) {
  const folder = await createTestFolder();
  const tutti = await createTestHarness({ servers, host: { roots: [folder.path], settings } });
  afterAll(async () => {
    await tutti.close();
    await folder[Symbol.asyncDispose]();
  });
  return { ...tutti, folder };
}
