import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import fc from 'fast-check';
import { expect } from 'vitest';
import { runOf, startGitHub } from '../../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { findOnPath } from '../../../../scripts/run.js';
import { PROJECT_FILES } from '../lived-in/project-files.ts';
import { NEWEST_BACKUP } from '../lived-in/releases.ts';
import { runTutti, startTutti } from '../tutti-process.ts';
import { argumentsFor } from './arguments.ts';

const { TUTTI_FUZZ_SEED = '1', TUTTI_FUZZ_CALLS = '16' } = process.env;

/** What a runtime, a library or a database says when it was not meant to be heard. */
const INTERNAL =
  /fault in Tutti|database is unavailable|Cannot read prop|is not a function|is not iterable|(Type|Range|Zod)Error|\[object |\bundefined\b|\bNaN\b|SQLITE_|\bE[A-Z]{4,}:|\n\s+at /;

/** Calls every tool with generated arguments, and expects a result or a clear error from each call. */
export async function feedEveryTool(database = {}) {
  // Every tool that goes out reaches this stand-in or nothing: no code may run, and git is the only program.
  await using github = Object.assign(await startGitHub(), { attempts: [runOf(1, 'failure')] });
  const url = github.env.GITHUB_API_URL;
  await using root = await createTestFolder(PROJECT_FILES);
  await using home = await createTestFolder({
    'config.jsonc': JSON.stringify({ http: { allow: [new URL(url).host] } }),
  });
  await symlink(findOnPath(['git']), join(home.path, 'git'));
  await using tutti = await startTutti({
    args: ['--root', root.path, '--config', join(home.path, 'config.jsonc')],
    env: { ...database, ...github.env, npm_config_registry: url, PATH: home.path, HOME: home.path },
    prepare: (dataDir) => runTutti(['restore', NEWEST_BACKUP, '--data', dataDir], { env: database }),
  });

  const { servers } = await tutti.get('/api/servers');
  const tools = servers.flatMap(({ name: server, tools }) => tools.map((tool) => ({ server, ...tool })));
  const calls = tools.map(({ server, name, inputSchema }, index) => {
    const sampling = { seed: Number(TUTTI_FUZZ_SEED) * 1_000 + index, numRuns: Number(TUTTI_FUZZ_CALLS) };
    return fc.sample(argumentsFor(inputSchema, { url }), sampling).map((args) => ({ server, name, args }));
  });

  const faults = [];
  const answering = new Set();
  // The tools take turns, so that each meets what the others have made.
  for (const { server, name, args } of calls[0].flatMap((_, turn) => calls.map((own) => own[turn]))) {
    const body = JSON.stringify(args);
    const response = await tutti.request(`/api/tools/${server}/${name}`, { method: 'POST', body });
    const { error } = await response.json();
    if (response.ok) answering.add(name);
    else if (error.code === 'internal' || INTERNAL.test(error.message))
      faults.push(`${name} ${body.replaceAll(/(.)\1{20,}/g, '$1…')}: ${error.message.slice(0, 300)}`);
  }

  expect(faults).toEqual([]);
  expect(await tutti.call('workspace', 'list-parked-events')).toMatchObject({ parked: [] });
  // Arguments that never got past validation would prove little.
  expect(answering.size / tools.length).toBeGreaterThan(0.7);
}
