import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { devNull } from 'node:os';
import { shortened, ToolError } from '@tutti/wording';
import { relativePath } from '@tutti/workbench';

const LIMIT_MB = 100;

/** Options for `diff` and `log` that keep a repository's own programs from running. */
export const PLAIN_DIFF = [
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=all',
  '--no-color',
  '--relative',
];

export type Git = (...args: string[]) => string;

/** Git in a folder, with every setting turned off through which its config could start a program. */
export function gitIn(folder: string, shown: string): Git {
  const settings: [string, string][] = [
    ['core.fsmonitor', 'false'],
    ['core.hooksPath', devNull],
    ['core.quotePath', 'false'],
    ['log.showSignature', 'false'],
    ['diff.autoRefreshIndex', 'false'],
  ];

  const git: Git = (...args) => {
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
      ...Object.fromEntries(
        settings.flatMap(([key, value], index): [string, string][] => [
          [`GIT_CONFIG_KEY_${index}`, key],
          [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
      ),
      GIT_CONFIG_COUNT: String(settings.length),
      // A partial clone would fetch what it lacks, through a program that its config names.
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_LITERAL_PATHSPECS: '1',
      LC_ALL: 'C',
    };
    const options = { cwd: folder, env, maxBuffer: LIMIT_MB * 1_000_000, timeout: 55_000 };
    const { status, stdout, stderr, error } = spawnSync('git', args, { ...options, encoding: 'utf8' });
    if (error?.message.includes('ENOBUFS')) {
      throw new ToolError('too_large', `Git gave over ${LIMIT_MB} MB for ${shown}. Ask for less.`);
    }
    if (error) throw new ToolError('unavailable', `Git could not be run: ${error.message}.`);
    if (status === 0) return stdout;
    throw new ToolError(
      'invalid_argument',
      `Git refused in ${shown}: ${shortened(stderr.split('\n')[0] ?? '', 300)}`,
    );
  };

  if (
    relativePath(realpathSync.native(git('rev-parse', '--show-toplevel').trim()), folder).startsWith('..')
  ) {
    throw new ToolError('forbidden', `The git config of ${shown} puts its working tree somewhere else.`);
  }
  for (const key of git('config', '--list', '--name-only', '-z').split('\0')) {
    if (key.startsWith('filter.')) settings.push([key, key.endsWith('.required') ? 'false' : '']);
  }
  return git;
}

export function hasCommits(git: Git): boolean {
  return git('rev-list', '--max-count=1', '--ignore-missing', 'HEAD', '--') !== '';
}
