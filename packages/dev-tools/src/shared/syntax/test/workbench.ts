import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createTestFolder, createTestHarness } from '@tutti/testing';
import { afterAll } from 'vitest';

/** A harness for a whole test file, whose root is a new folder. */
export async function openWorkbench(servers, host = {}) {
  const folder = await createTestFolder();
  const tutti = await createTestHarness({ servers, host: { roots: [folder.path], ...host } });
  afterAll(async () => {
    await tutti.close();
    await folder[Symbol.asyncDispose]();
  });

  /** Writes files under a folder of the root. What is not text is written as JSON. */
  async function write(under: string, files: Record<string, unknown>) {
    for (const [path, content] of Object.entries(files)) {
      await folder.write(join(under, path), typeof content === 'string' ? content : JSON.stringify(content));
    }
  }

  const git = (under: string, ...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com', ...args], {
      cwd: join(folder.path, under),
      encoding: 'utf8',
      stdio: 'pipe',
    });

  return { tutti, root: folder.path, write, git };
}
