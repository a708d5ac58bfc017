import { mkdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { expect, it } from 'vitest';
import { NEWEST_BACKUP } from '../lived-in/releases.ts';
import { runTutti } from '../tutti-process.ts';

it('refuses a used data folder whose database is empty or gone, until a backup is restored', async () => {
  await using folder = await createTestFolder();
  const inside = (name) => join(folder.path, name);
  const run = (...args) => runTutti([...args, '--data', folder.path]);
  const listProjects = () => run('call', 'workspace', 'list-projects');
  expect(await listProjects()).toMatchObject({ code: 0 });
  await mkdir(inside('backups'));
  await writeFile(inside('backups/before-upgrade-1.db'), '');

  await truncate(inside('tutti.db'));
  await writeFile(inside('tutti.db-wal'), 'the last commits');
  expect(await listProjects()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/tutti\.db is empty.*tutti restore.*before-upgrade-1\.db/),
  });
  expect(await readFile(inside('tutti.db-wal'), 'utf8')).toBe('the last commits');

  await rm(inside('tutti.db'));
  expect(await listProjects()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('tutti.db is missing'),
  });

  expect(await run('restore', NEWEST_BACKUP)).toMatchObject({ code: 0 });
  expect((await listProjects()).stdout).toContain('Apollo');
});
