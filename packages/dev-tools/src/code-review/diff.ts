import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ToolError } from '@tutti/wording';
import { readText, type Skipped, type WorkerContext } from '@tutti/workbench';
import parseDiff from 'parse-diff';
import { gitIn, hasCommits, PLAIN_DIFF } from '../shared/syntax/git.ts';
import { eachFile, isCode } from '../shared/syntax/source.ts';

/** A stretch of the new file. */
export type Hunk = { text: string; line: number; isAdded: boolean }[];

export interface Version {
  path: string;
  hunks: Hunk[];
}

export interface ChangedFile extends Version {
  additions: number;
  deletions: number;
  /** The old file, as if the change were undone: its added lines are those that were removed. */
  undone?: Version;
}

export interface Changes {
  files: ChangedFile[];
  skipped: Skipped[];
  commitHash?: string;
}

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@.*\n((?:(?!--- .*\n\+\+\+ |-- \n)(?:[ +\\-].*)?\n)*)/gm;

/** A pasted diff often has wrong counts in its headers, or blank lines that lost their space. */
function recounted(diff: string): string {
  return `${diff}\n`.replaceAll(HUNK, (_hunk, oldStart: string, newStart: string, body: string) => {
    const lines = body
      .replace(/\n+$/, '')
      .split('\n')
      .map((line) => line || ' ');
    const count = (sign: string) =>
      lines.filter((line) => line.startsWith(' ') || line.startsWith(sign)).length;
    return `@@ -${oldStart},${count('-')} +${newStart},${count('+')} @@\n${lines.join('\n')}\n`;
  });
}

function hunksOf(chunks: parseDiff.Chunk[], side: 'add' | 'del'): Hunk[] {
  return chunks.map(({ changes, newStart, oldStart }) =>
    changes
      .filter(({ type, content }) => (type === side || type === 'normal') && !content.startsWith('\\'))
      .map(({ type, content }, index) => ({
        text: content.slice(1).replace(/\r$/, ''),
        line: (side === 'add' ? newStart : oldStart) + index,
        isAdded: type === side,
      })),
  );
}

function filesOf(diff: string): ChangedFile[] {
  return parseDiff(diff).map(({ from, to, additions, deletions, chunks }) => ({
    path: (to === '/dev/null' ? from : to) ?? '(unnamed)',
    additions,
    deletions,
    hunks: hunksOf(chunks, 'add'),
    undone: { path: from ?? '(unnamed)', hunks: hunksOf(chunks, 'del') },
  }));
}

/** Git shows no line of a file that it takes for binary, such as a script that was saved as UTF-16. */
function binaryScriptsIn(diff: string): Skipped[] {
  return Array.from(diff.matchAll(/^Binary files .* and b\/(.*) differ$/gm), ([, file = '']) => file)
    .filter(isCode)
    .map((file) => ({ file, reason: 'Git takes it for binary, so the diff has none of its lines.' }));
}

export function changesInText(diff: string): Changes {
  const text = stripVTControlCharacters(diff)
    .replace(/^\uFEFF/, '')
    .replaceAll(/\r\n?/g, '\n');
  const files = filesOf(recounted(text));
  if (!/^(@@ -\d|diff --git )/m.test(text) || files.length === 0) {
    throw new ToolError(
      'invalid_argument',
      'diff: is not a unified diff: it has no @@ hunk header. Give the output of git diff.',
    );
  }
  return {
    files,
    skipped: binaryScriptsIn(text),
    commitHash: /^(?:commit|From) ([\da-f]{40})\b/.exec(text)?.[1],
  };
}

/** A range of commits, or else all that is not committed yet, new files included. */
export function changesInGit(directory: string, range: string | undefined, worker: WorkerContext): Changes {
  const folder = worker.files.folder(directory, { field: 'directory' });
  const git = gitIn(folder, directory);
  const base = range ?? (hasCommits(git) ? 'HEAD' : git('hash-object', '-t', 'tree', '--stdin').trim());
  // With all of each file as context, a change is parsed where it stands.
  const options = [
    ...PLAIN_DIFF,
    '--unified=1000000',
    '--find-renames',
    '--src-prefix=a/',
    '--dst-prefix=b/',
  ];
  const diff = git('diff', ...options, base, '--', '.');
  const [files, skipped] = [filesOf(diff), binaryScriptsIn(diff)];
  if (range) {
    const isCommitted = /\.\.|\^!$/.test(range);
    return {
      files,
      skipped,
      commitHash: isCommitted ? git('rev-parse', range, '--').split('\n')[0] : undefined,
    };
  }

  const untracked = git('ls-files', '--others', '--exclude-standard', '-z').split('\0').filter(Boolean);
  const found = untracked.map((path) => ({ path, real: join(folder, path) }));
  const added = eachFile({ files: found, skipped }, worker, ({ path, real }) => {
    const lines = readText(worker.files.file(real), path)
      .replace(/\r?\n$/, '')
      .split(/\r?\n/);
    const hunk = lines.map((text, index) => ({ text, line: index + 1, isAdded: true }));
    return { path, additions: lines.length, deletions: 0, hunks: [hunk] };
  });
  return { files: [...files, ...added], skipped };
}
