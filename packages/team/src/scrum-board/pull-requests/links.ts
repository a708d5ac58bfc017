import { batches, groupBy, insertRows } from '@tutti/core';
import { CodeChange, type PullRequest, TaskStatus } from '@tutti/events';
import { z } from 'zod';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';

/** What ties a task to a pull request, a branch or a commit that names it. */
export interface CodeLink {
  readonly taskId: string;
  readonly changeId: string;
  /** The project whose repository it came from, or '' for a repository of none. The task may have left it. */
  readonly scope: string;
  readonly change: CodeChange;
  readonly changeVersion: number;
  /** False if it only refers to the task, and so neither moves it nor holds it back. */
  readonly delivers: boolean;
  /** Someone took it off the task, and it stays off. */
  readonly removed: boolean;
  /** Its state has yet to reach the task: a run holds that, or another pull request is still open. */
  readonly isDue: boolean;
  /** The last move that it caused, for taking that back. */
  readonly move: Move | null;
}

const Move = z.object({ from: TaskStatus, to: TaskStatus, changeVersion: z.int() });
type Move = z.infer<typeof Move>;

function toLink(row: Tables['scrum_code_links']): CodeLink {
  return {
    ...row,
    change: CodeChange.parse(JSON.parse(row.change)),
    delivers: row.delivers === 1,
    removed: row.removed === 1,
    isDue: row.isDue === 1,
    move: row.move === null ? null : Move.parse(JSON.parse(row.move)),
  };
}

/** Removed ones too. */
export async function readLinks({ db }: Reader, where: { taskId?: string; changeId?: string }) {
  const rows = db.selectFrom('scrum_code_links').selectAll();
  return (
    await rows
      .where((eb) => eb.and(where))
      .orderBy('taskId')
      .orderBy('changeId')
      .execute()
  ).map(toLink);
}

export function saveLinks({ db }: Tx, links: readonly CodeLink[]): Promise<void> {
  const rows = links.map((link) => ({
    ...link,
    change: JSON.stringify(link.change),
    delivers: Number(link.delivers),
    removed: Number(link.removed),
    isDue: Number(link.isDue),
    move: link.move && JSON.stringify(link.move),
  }));
  return insertRows(db, 'scrum_code_links', rows, { replacing: ['taskId', 'changeId'] });
}

const MOST_SHOWN = 20;
const BY_WEIGHT = ['failed', 'running', 'queued', 'success'] as const;

const weightOf = ({ kind, state }: CodeChange) =>
  (kind === 'pull_request' ? 0 : 4) + ['open', 'draft', 'merged', 'closed'].indexOf(state);

/** Each task's pull requests, open ones first, and then the branches and commits that are not part of one. */
export async function pullRequestsOf({ db }: Pick<Reader, 'db'>, taskIds: readonly string[]) {
  const shown = new Map<string, PullRequest[]>();
  for (const ids of batches([...new Set(taskIds)])) {
    const rows = await db.selectFrom('scrum_code_links').selectAll().where('taskId', 'in', ids).execute();
    for (const [taskId, links] of groupBy(rows.map(toLink), (link) => link.taskId)) {
      const hasPullRequest = ({ repo, branch }: CodeChange) =>
        links.some(
          ({ change }) => change.kind === 'pull_request' && change.repo === repo && change.branch === branch,
        );
      const all = links
        .filter(({ removed, change }) => !removed && !(change.kind === 'branch' && hasPullRequest(change)))
        .map(({ changeId: id, change }) => ({
          id,
          ...change,
          verdict: BY_WEIGHT.find((status) => change.checks.some((check) => check.status === status)) ?? null,
        }))
        .sort((a, b) => weightOf(a) - weightOf(b) || b.id.localeCompare(a.id, 'en', { numeric: true }));
      shown.set(taskId, all.slice(0, MOST_SHOWN));
    }
  }
  return shown;
}

export async function visiblePullRequestsOf(reader: Reader, taskIds: readonly string[]) {
  const all = await pullRequestsOf(reader, taskIds);
  for (const ids of batches([...all.keys()])) {
    const tasks = reader.db.selectFrom('scrum_tasks').select(['id', 'projectId']).where('id', 'in', ids);
    for (const { id, projectId } of await tasks.execute())
      if (!reader.projects.includes(projectId)) all.delete(id);
  }
  return all;
}
