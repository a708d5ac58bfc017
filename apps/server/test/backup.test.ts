import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { rowsIn } from './lived-in/backup-rows.ts';
import { expectWhole } from './lived-in/expect-whole.ts';
import { postSession } from './lived-in/furnish.ts';
import { startLivedIn } from './lived-in/start.ts';
import { runTutti, startTutti } from './tutti-process.ts';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const CONFIG = '// Ours\n{ "groups": { "planning": ["scrum-board"] } }';

/** They have one event for each file, and none of their own. */
const IMPORTED_ENTRIES = 2;

const APOLLO = { projectName: 'Apollo' };

let original;
let folder;
const pathOf = (name) => join(folder.path, name);
const run = (command, file, dataDir) => runTutti([command, pathOf(file), '--data', dataDir]);

beforeAll(async () => {
  [original, folder] = await Promise.all([startLivedIn(), createTestFolder()]);
  await writeFile(join(original.dataDir, 'config.jsonc'), CONFIG);
  expect(await run('backup', 'first.gz', original.dataDir)).toMatchObject({ code: 0, stderr: '' });
});
afterAll(() => Promise.all([original.stop(), folder[Symbol.asyncDispose]()]));

it('restores every row of a running workspace, its config and its accounts', async () => {
  await using copy = await startTutti({
    async prepare(dataDir) {
      expect((await run('restore', 'first.gz', dataDir)).stdout).toMatch(/^Restored [\d,]+ rows/);
      await run('backup', 'second.gz', dataDir);
    },
  });

  expect(await rowsIn(pathOf('second.gz'))).toEqual(await rowsIn(pathOf('first.gz')));
  expect(await readFile(join(copy.dataDir, 'config.jsonc'), 'utf8')).toBe(CONFIG);
  await expectWhole(copy, original.record);
  const invited = await postSession(copy, 'POST', '/invitation', {
    token: original.record.secrets.invitation,
  });
  expect(await invited.json()).toMatchObject({ userId: 'bo' });
});

it('catches one moment of a workspace that is being written to', async () => {
  let isWriting = true;
  const entry = { ...APOLLO, activity: 'Meanwhile', durationMinutes: 60, userId: 'ada' };
  const logTime = () => original.call('time-tracking', 'log-time', entry);
  await logTime();
  const writing = (async () => {
    for (let n = 0; isWriting && n < 900; n++) await logTime();
  })();
  await run('backup', 'busy.gz', original.dataDir);
  isWriting = false;
  await writing;

  await using copy = await startTutti({ prepare: (dataDir) => run('restore', 'busy.gz', dataDir) });

  const { entryCount } = await copy.call('time-tracking', 'get-timesheet', APOLLO);
  expect(entryCount).toBeGreaterThan(4);
  const { events } = await copy.get('/api/events?pattern=time:entry-logged&limit=1000');
  expect(events.filter(({ projectId }) => projectId === 'PROJECT-1')).toHaveLength(
    entryCount - IMPORTED_ENTRIES,
  );
  // Reactions that were still due at that moment run in the copy.
  await expect
    .poll(() => copy.call('project-economics', 'get-budget-status', APOLLO), { timeout: 20_000 })
    .toMatchObject({ totalSpent: (94_061 + (entryCount - 4) * 4_525) / 100 });
});

it('refuses to overwrite a backup or a workspace, or to read half a file, and says why', async () => {
  await writeFile(pathOf('half.gz'), (await readFile(pathOf('first.gz'))).subarray(0, 2_000));

  const outcomes = await Promise.all([
    run('backup', 'first.gz', original.dataDir),
    run('restore', 'first.gz', original.dataDir),
    run('restore', 'half.gz', pathOf('new')),
  ]);

  expect(outcomes).toMatchObject(
    ['exists already', 'is not empty', 'cut short'].map((cause) => ({
      code: 1,
      stderr: expect.stringContaining(cause),
    })),
  );
  expect(await readdir(folder.path)).not.toContain('new');
});
