import type { Batch } from '@tutti/transfer/model';
import type { ImportLine, SampleRow } from '../http/api-types.ts';
import { type ImportReport, isRepeat } from './import.ts';

const SAMPLE_ROWS = 6;
const MOST_REMARKS = 200;

/** A file's first rows as they were understood, for a person to check. */
export function sampleOf(batch: Batch): SampleRow[] {
  const first = <Row>(rows: Row[]) => rows.slice(0, SAMPLE_ROWS);
  switch (batch.kind) {
    case 'time':
      return first(batch.rows).map(({ row, project, who, start, seconds, description, task, activity }) => ({
        kind: 'time',
        row,
        project,
        text: description || task || activity,
        person: who?.name ?? null,
        date: start.day,
        seconds,
      }));
    case 'issues':
      return first(batch.rows).map(({ row, project, key, title, level, status, assignee, storyPoints }) => ({
        kind: 'issues',
        row,
        project,
        text: key ? `${key} ${title}` : title,
        person: assignee?.name ?? null,
        level,
        status,
        storyPoints,
      }));
    case 'costs':
      return first(batch.rows).map(({ row, project, category, description, date, amount }) => ({
        kind: 'costs',
        row,
        project,
        text: description ? `${category}: ${description}` : category,
        date,
        amount,
      }));
  }
}

/** A report that a page can hold: rows that were here already are only counted, and long lists are cut. */
export function outcomeOf({ skipped, overlaps, clashes, ...report }: ImportReport): ImportLine {
  const faults = skipped.filter((remark) => !isRepeat(remark));
  return {
    type: 'report',
    ...report,
    repeats: skipped.length - faults.length,
    skipped: faults.slice(0, MOST_REMARKS),
    skippedCount: faults.length,
    overlaps: overlaps.slice(0, MOST_REMARKS),
    clashes: clashes.slice(0, MOST_REMARKS),
    clashCount: clashes.length,
    overlapCount: overlaps.length,
  };
}
