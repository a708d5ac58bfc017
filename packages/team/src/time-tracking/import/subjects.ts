import { keyOf } from '@tutti/core';
import type { TimeRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { writtenKeyOf } from '../../shared/importing/keys.ts';
import type { Context } from '../context.ts';
import { BOARD_FORM } from '../tasks.ts';

const TICKET = /^\[?([A-Z][A-Z\d_]*-\d+|#\d+)\b/i;

/** Gives what a row's time is for: a task of the project's, else an outside ticket, else an activity. */
export async function subjectsIn({ db, readLong }: Context, projectId: string, workspaceTag: string) {
  const tasks = await readLong(db.selectFrom('time_tasks').selectAll().where('projectId', '=', projectId));
  const ids = new Set(tasks.map(({ id }) => id));
  const byKey = new Map(tasks.map(({ key, id }) => [writtenKeyOf(key ?? ''), id]));
  const byTitle = group(tasks, ({ title }) => keyOf(title));
  const keyed = (text: string) => byKey.get(TICKET.exec(text)?.[1]?.toUpperCase() ?? text.toUpperCase());
  byKey.delete('');

  function onBoard({ task, taskTitle, description, reference }: TimeRow): string | undefined {
    if (tasks.length === 0) return undefined;
    const ticket = reference ? undefined : keyed(task);
    if (ticket) return ticket;
    // Another workspace's TASK-4 is not this one's, but the title may be.
    if (ids.has(task) && (!reference || reference.endsWith(`@${workspaceTag}`))) return task;
    const [titled, namesake] = taskTitle ? (byTitle.get(keyOf(taskTitle)) ?? []) : [];
    return (namesake ? undefined : titled?.id) ?? keyed(task) ?? (reference ? undefined : keyed(description));
  }

  return (row: TimeRow) => {
    const isTicket = row.reference ? !row.taskTitle : TICKET.exec(row.task)?.[0] === row.task;
    const taskId = onBoard(row) ?? (isTicket && row.task && !BOARD_FORM.test(row.task) ? row.task : null);
    const activity = taskId ? row.activity : row.taskTitle || row.task || row.activity || 'General';
    return { taskId, activity: activity || null };
  };
}
