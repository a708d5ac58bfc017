import { type Progress, shortened, ToolError } from '@tutti/core';
import { type Imported } from '@tutti/team';
import {
  type Batch,
  type Format,
  HERE_ALREADY,
  type IssueRow,
  type Remark,
  referenceToWorklog,
  type TimeRow,
  type Unread,
} from '@tutti/transfer/model';
import { callImporter, type Transfer, tagOf, transferOf } from './call.ts';

/** `rows`, `storyPoints` and `seconds` are what the file holds. `created` and `added` are what was new. */
export interface ImportReport extends Imported {
  format: Format;
  dryRun: boolean;
  rows: number;
  storyPoints: number;
  seconds: number;
  unread: Unread[];
}

export interface ImportOptions {
  project?: string | undefined;
  dryRun?: boolean | undefined;
  fileName?: string | undefined;
  /** By a name in the file, who that is. */
  people?: Record<string, string> | undefined;
}

/** Hands a file's rows to the server that owns them, and waits for all that follows from them. */
export async function importBatch(
  transfer: Transfer,
  batch: Batch,
  { project: projectName, dryRun = false, fileName, people }: ImportOptions,
): Promise<ImportReport> {
  const { suite, caller, onProgress } = transfer;
  const { format, rows } = batch;
  checkHasRows(batch);
  const importer = {
    ...transfer,
    caller: { ...caller, actor: { ...caller.actor, via: 'import' as const } },
    onProgress: (progress: Progress) => onProgress?.({ ...progress, message: 'Saving' }),
  };
  const lacks = batch.kind === 'issues' ? batch.lacks : [];
  const args = {
    format,
    projectName,
    fileName: fileName && shortened(fileName, 200),
    people,
    lacks,
    workspaceTag: tagOf(suite),
    dryRun,
  };

  const worklogs = batch.kind === 'issues' ? batch.rows.flatMap(timeRowsOf) : [];
  const { server: timeServer } = transferOf(suite, 'importers', 'time');
  const hasTimeTracking = suite.registry.isRunning(timeServer);
  const rehearsal =
    worklogs.length > 0 && hasTimeTracking
      ? await callImporter(importer, 'time', { ...args, rows: worklogs, dryRun: true })
      : undefined;
  const imported = await callImporter(importer, batch.kind, { ...args, rows });
  if (!dryRun) {
    onProgress?.({ progress: 0, message: 'Updating budgets and metrics' });
    // Worklogs become entries, entries become costs, and costs raise alerts.
    await suite.settle({ patienceMs: 3_600_000, depth: 4 });
  }

  const warnings = [...batch.warnings, ...imported.warnings];
  if (!hasTimeTracking && imported.added.entries > 0) {
    warnings.push(`${timeServer} is off, and will log the worklogs when it is back.`);
  }
  const points =
    batch.kind === 'issues' ? batch.rows.reduce((sum, row) => sum + (row.storyPoints ?? 0), 0) : 0;
  return {
    format,
    rows: rows.length + batch.skipped.length,
    storyPoints: Math.round(points * 1_000) / 1_000,
    seconds: (batch.kind === 'time' ? batch.rows : worklogs).reduce((sum, { seconds }) => sum + seconds, 0),
    importId: imported.importId,
    created: imported.created,
    updated: imported.updated,
    clashes: imported.clashes.toSorted((a, b) => a.row - b.row),
    people: imported.people,
    skipped: [...batch.skipped, ...imported.skipped].sort((a, b) => a.row - b.row),
    overlaps: (rehearsal ?? imported).overlaps,
    warnings,
    unread: batch.unread,
    projects: imported.projects,
    added: imported.added,
    dryRun,
  };
}

export function isRepeat({ reason }: Remark): boolean {
  return reason.startsWith(HERE_ALREADY);
}

function checkHasRows({ rows, skipped }: Batch): void {
  if (rows.length > 0 || skipped.length === 0) return;
  const faults = skipped.slice(0, 3).map(({ row, reason }) => `Row ${row}: ${reason}`);
  throw new ToolError('invalid_argument', `No row of the file can be read. ${faults.join(' ')}`);
}

/** An issue's worklogs as time-tracking will get them, so that it can say which hours it has already. */
function timeRowsOf(issue: IssueRow): TimeRow[] {
  return issue.worklogs.map((worklog) => ({
    ...worklog,
    row: issue.row,
    project: issue.project,
    client: issue.client,
    reference: referenceToWorklog(issue, worklog),
    cells: '',
    task: '',
    taskTitle: '',
    activity: '',
    billable: null,
    workedBy: 'person',
  }));
}
