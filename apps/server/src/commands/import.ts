import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { counted, listed, type Progress } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';
import { readImport } from '@tutti/transfer';
import { LIMITS, type Question, type ReadOptions, type Remark } from '@tutti/transfer/model';
import { localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';
import { type ImportOptions, type ImportReport, importBatch, isRepeat } from '../transfer/import.ts';

export type ImportCommandOptions = WorkspaceOptions & ReadOptions & ImportOptions & { json?: boolean };

const MOST_REMARKS = 10;

const ANSWERS: Record<Question['option'], string> = {
  as: 'Pass --as time, issues or costs.',
  map: 'Name the columns with --map, such as --map date=Day --map hours=Spent, and if need be the kind with --as time, issues or costs.',
  dateOrder: 'Pass --date-order dmy or --date-order mdy.',
  decimal: 'Say what the decimal mark is, with --decimal point or --decimal comma.',
  encoding: 'Pass --encoding windows-1252 for Western Europe and the Americas, or save it as "CSV UTF-8".',
};

export async function importFile(file: string, options: ImportCommandOptions): Promise<void> {
  const report = await reportOf(file, options).catch((cause: unknown) => {
    // A refusal begins with the option that it is about, which here is a flag.
    throw new Error(messageOf(cause).replace(/^(project|map|people|encoding):/, '--$&'), { cause });
  });
  process.stdout.write(`${options.json ? JSON.stringify(report, null, 2) : summaryOf(report)}\n`);
}

async function reportOf(file: string, options: ImportCommandOptions): Promise<ImportReport> {
  const { as, map, dateOrder, decimal, encoding } = options;
  const reading = await readImport({ bytes: await bytesOf(file), as, map, dateOrder, decimal, encoding });
  if ('question' in reading) throw new Error(`${reading.question.cause} ${ANSWERS[reading.question.option]}`);

  await using workspace = await openWorkspace(options);
  const { suite } = workspace;
  const transfer = { suite, caller: await localCaller(suite, 'import'), onProgress: showProgress };
  return await importBatch(transfer, reading.batch, { ...options, fileName: basename(file) }).finally(() =>
    showProgress(),
  );
}

async function bytesOf(file: string): Promise<Buffer> {
  const unreadable = (cause: unknown): never => {
    throw new Error(
      codeOf(cause) === 'ENOENT' ? `There is no file ${file}.` : `Cannot read ${file}: ${messageOf(cause)}.`,
    );
  };
  const megabytes = (await stat(file).catch(unreadable)).size / 2 ** 20;
  if (megabytes <= LIMITS.megabytes) return readFile(file).catch(unreadable);
  throw new Error(
    `${file} has ${Math.ceil(megabytes)} MB, and ${LIMITS.megabytes} MB is the most. Split it by year.`,
  );
}

/** On one line of a terminal. Given nothing, it clears that line. */
function showProgress({ message = '', progress, total }: Progress = { progress: 0 }): void {
  const share = total ? ` ${Math.floor((100 * progress) / total)}%` : '';
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${message}${share}`);
}

function summaryOf({
  format,
  rows,
  importId,
  created,
  updated,
  clashes,
  added,
  skipped,
  overlaps,
  warnings,
  unread,
  dryRun,
}: ImportReport): string {
  const things = [
    added.epics > 0 && counted(added.epics, 'epic'),
    added.stories > 0 && counted(added.stories, 'story', 'stories'),
    added.tasks > 0 && counted(added.tasks, 'task'),
    added.comments > 0 && counted(added.comments, 'comment'),
    added.entries > 0 &&
      `${counted(added.entries, 'time entry', 'time entries')} (${(added.seconds / 3_600).toFixed(2)} h)`,
    added.costs > 0 && counted(added.costs, 'cost'),
  ].filter((thing) => thing !== false);
  const news = (['projects', 'people', 'sprints'] as const).filter((kind) => added[kind].length > 0);
  return [
    `${dryRun ? 'Would import' : 'Imported'} ${created} of ${counted(rows, 'row')} from ${format}${things.length > 0 ? `: ${listed(things)}` : ''}.`,
    ...(updated > 0 ? [`${dryRun ? 'Would update' : 'Updated'} ${counted(updated, 'issue')}.`] : []),
    ...(importId ? [`It is ${importId}, which revert-import takes back.`] : []),
    ...news.map((kind) => `New ${kind}: ${listed(added[kind])}.`),
    ...warnings,
    ...(unread.length > 0 ? ['\nNot read, unless you --map them:'] : []),
    ...unread.map(({ column, examples }) => `  ${column}: ${examples.join(', ')}`),
    ...remarks('Left out', skipped),
    ...remarks('Changed on both sides', clashes),
    ...remarks('Counted, but perhaps twice', overlaps),
  ].join('\n');
}

function remarks(title: string, all: readonly Remark[]): string[] {
  if (all.length === 0) return [];
  // Rows that cannot be read matter more than those that were there before.
  const shown = all.toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b))).slice(0, MOST_REMARKS);
  const more =
    all.length > MOST_REMARKS ? [`  and ${all.length - MOST_REMARKS} more, which --json lists`] : [];
  return [`\n${title}:`, ...shown.map(({ row, reason }) => `  row ${row}: ${reason}`), ...more];
}
