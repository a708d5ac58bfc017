import { readdirSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { version } from '../src/version.ts';
import { expectWhole } from './lived-in/expect-whole.ts';
import { RELEASES } from './lived-in/releases.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const SHIFTED_CLOCK = new URL('../../../e2e/shifted-clock.js', import.meta.url).href;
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
    const record = JSON.parse(await readFile(pathOf('record.json'), 'utf8'));
    // It opens an hour after it was made, since invitations and idempotency keys expire.
    const shift = Date.parse(record.events.at(-1).at) + 3_600_000 - Date.now();
    await using clock = await createTestFolder({ shift: String(shift) });
    const env = { NODE_OPTIONS: `--import ${SHIFTED_CLOCK}`, CLOCK_SHIFT: join(clock.path, 'shift') };
    await using tutti = await startTutti({ prepare, env });

    await expectWhole(tutti, record);
    const [{ id, title }] = (await tutti.call('scrum-board', 'search-tasks', { projectName: 'Apollo' }))
      .tasks;
    expect((await tutti.call('scrum-board', 'search', { query: title })).results).toContainEqual(
      expect.objectContaining({ id }),
    );
  });
});
