import { basename, dirname } from 'node:path';
import { shortened, ToolError } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import { gitIn, hasCommits, PLAIN_DIFF } from '../shared/syntax/git.ts';

export function trackChanges({ modulePath }: { modulePath: string }, { files }: WorkerContext) {
  const { real, stats } = files.entry(modulePath, { field: 'modulePath' });
  const isFolder = stats.isDirectory();
  const git = gitIn(isFolder ? real : dirname(real), modulePath);
  // A file is followed through renames, also from a folder beside its own.
  const subject = isFolder
    ? ['--no-renames', '--', '.']
    : ['--no-relative', '--follow', '--', basename(real)];
  const log = hasCommits(git)
    ? git('log', ...PLAIN_DIFF, '--numstat', '--format=%x00%H%n%aN%n%aI%n%s', ...subject)
    : '';
  if (log === '')
    throw new ToolError('not_found', `modulePath: ${modulePath} has no history: it was never committed.`);

  const touched: string[] = [];
  const commits = log
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [hash = '', author = '', date = '', message = '', ...lines] = entry.split('\n');
      const changes = lines.filter(Boolean).map((line) => line.split('\t'));
      for (const [, , file = ''] of changes) touched.push(file);
      // Binary files have a dash for a count.
      const sum = (column: number) =>
        changes.reduce((total, change) => total + (Number(change[column]) || 0), 0);
      return { hash, author, date, message: shortened(message, 200), additions: sum(0), deletions: sum(1) };
    });

  const total = (key: 'additions' | 'deletions') => commits.reduce((sum, commit) => sum + commit[key], 0);
  return {
    commits,
    churn: { commits: commits.length, additions: total('additions'), deletions: total('deletions') },
    authors: mostFrequent(commits.map(({ author }) => author)),
    hotspots: isFolder ? mostFrequent(touched) : [],
  };
}

function mostFrequent(names: string[]) {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Array.from(counts, ([name, commits]) => ({ name, commits }))
    .toSorted((a, b) => b.commits - a.commits)
    .slice(0, 10);
}
