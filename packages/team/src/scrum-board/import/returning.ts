import { batches, keyOf } from '@tutti/core';
import type { IssueRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { storedKeyOf } from '../../shared/importing/keys.ts';
import type { Context } from '../context.ts';
import type { Wish } from './changes.ts';
import type { Setting } from './items.ts';
import type { Origin } from './known.ts';

/** A row that came before, with what it became. */
export interface Returning {
  row: IssueRow;
  twin: Origin;
}

/** What a row says of its story and its task now. */
export function wishesOf(
  { row, twin }: Returning,
  { source, roster, epics, sprints }: Setting,
  lacks: readonly string[],
): Wish[] {
  const { title, description, acceptanceCriteria, storyPoints, status, estimateMinutes, links, dueDate } =
    row;
  const sprint = sprints.get(keyOf(row.sprints.at(-1)?.name ?? ''));
  const both = {
    key: storedKeyOf(row.key, source) ?? undefined,
    title,
    description,
    // A closed sprint is history, which a file does not add to.
    sprintId: sprint?.closed ? undefined : (sprint?.id ?? null),
  };
  const own = { priority: row.priority ?? undefined, epicId: epics.idOf(row.epic) ?? undefined };
  // 0.1.0 made a label of an issue's epic.
  const labels = row.epic?.title && !own.epicId ? [...row.labels, row.epic.title] : row.labels;
  const assignee = row.assignee && roster.get(row.assignee).id;
  const task = {
    ...both,
    ...(!twin.storyId && row.parent === null && own),
    status,
    assignee,
    estimateMinutes,
    labels,
    links,
    dueDate,
  };
  const story = { ...both, ...own, acceptanceCriteria, storyPoints };

  const told = (fields: object) =>
    Object.fromEntries(Object.entries(fields).filter(([field]) => !lacks.includes(field)));
  return [
    ...(twin.storyId ? [{ row: row.row, id: twin.storyId, fields: told(story) }] : []),
    ...(twin.taskId ? [{ row: row.row, id: twin.taskId, fields: told(task) }] : []),
  ];
}

/** For each row, those of its comments that its task has never had: none at that time, and none with those words. */
export async function newComments(
  { db }: Context,
  returning: readonly Returning[],
  instantOf: (row: IssueRow['comments'][number]) => string | null,
) {
  const found: (Returning & { taskId: string; comments: IssueRow['comments'] })[] = [];
  const commented = returning.flatMap((each) =>
    each.twin.taskId && each.row.comments.length > 0 ? { ...each, taskId: each.twin.taskId } : [],
  );
  for (const batch of batches(commented)) {
    const ids = batch.map(({ taskId }) => taskId);
    const stored = await db
      .selectFrom('scrum_comments')
      .select(['itemId', 'text', 'at'])
      .where('itemId', 'in', ids)
      .execute();
    const byTask = group(stored, ({ itemId }) => itemId);
    for (const each of batch) {
      const had = byTask.get(each.taskId) ?? [];
      const comments = each.row.comments.filter(
        (comment) => !had.some(({ text, at }) => text.endsWith(comment.text) || at === instantOf(comment)),
      );
      if (comments.length > 0) found.push({ ...each, comments });
    }
  }
  return found;
}
