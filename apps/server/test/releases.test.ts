import { readdirSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../src/version.ts';
import { expectWhole } from './lived-in/expect-whole.ts';
import { RELEASES } from './lived-in/releases.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const releases = readdirSync(RELEASES);

it('keeps what this version stores, as `npm run fixture` makes it', () => {
  expect(releases).toContain(version);
});

describe.each(releases)('what version %s stored', { timeout: 120_000 }, (release) => {
  const pathOf = (name) => join(RELEASES, release, name);

  it.each([
    ['data folder', (dataDir) => cp(pathOf('data'), dataDir, { recursive: true })],
    ['backup', (dataDir) => runTutti(['restore', pathOf('backup.gz'), '--data', dataDir])],
  ])('opens whole from its %s', async (_kind, prepare) => {
    await using tutti = await startTutti({ prepare });

    await expectWhole(tutti, JSON.parse(await readFile(pathOf('record.json'), 'utf8')));
    const [{ id, title }] = (await tutti.call('scrum-board', 'search-tasks', { projectName: 'Apollo' }))
      .tasks;
    expect((await tutti.call('scrum-board', 'search', { query: title })).results).toContainEqual(
      expect.objectContaining({ id }),
    );
  });
});
