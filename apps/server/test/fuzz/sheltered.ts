import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { runOf, startGitHub } from '../../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { findOnPath } from '../../../../scripts/run.js';
import { PROJECT_FILES } from '../lived-in/project-files.ts';
import { NEWEST_BACKUP } from '../lived-in/releases.ts';
import { runTutti, SMALL_HEAP, startTutti } from '../tutti-process.ts';

/** What a runtime, a library or a database says when it was not meant to be heard. */
export const INTERNAL =
  /fault in Tutti|database is unavailable|Cannot read prop|is not a function|is not iterable|(Type|Range|Zod)Error|\[object |\bundefined\b|\bNaN\b|SQLITE_|\bE[A-Z]{4,}:|\n\s+at /;

/**
 * Runs `test` on a lived-in workspace with 512 MB of heap. Whatever goes out reaches the stand-in at `url`
 * or nothing: no code may run, and git is the only program.
 */
export async function inShelter(database, test) {
  await using github = Object.assign(await startGitHub(), { attempts: [runOf(1, 'failure')] });
  const url = github.env.GITHUB_API_URL;
  await using root = await createTestFolder(PROJECT_FILES);
  await using home = await createTestFolder({
    'config.jsonc': JSON.stringify({ http: { allow: [new URL(url).host] } }),
  });
  await symlink(findOnPath(['git']), join(home.path, 'git'));
  await using tutti = await startTutti({
    args: ['--root', root.path, '--config', join(home.path, 'config.jsonc')],
    env: {
      ...database,
      ...github.env,
      ...SMALL_HEAP,
      OLLAMA_HOST: url,
      npm_config_registry: url,
      PATH: home.path,
      HOME: home.path,
    },
    prepare: (dataDir) => runTutti(['restore', NEWEST_BACKUP, '--data', dataDir], { env: database }),
  });

  const { servers } = await tutti.get('/api/servers');
  const tools = servers.flatMap(({ name: server, tools }) => tools.map((tool) => ({ server, ...tool })));
  await test({ tutti, tools, url });
}
