import { ToolError } from '@tutti/core';
import { generateKeyBetween } from 'fractional-indexing';
import type { Tx } from './context.ts';
import { findStory, findTask, inProject } from './lookup.ts';

const RANKED = {
  story: { table: 'scrum_stories', find: findStory },
  task: { table: 'scrum_tasks', find: findTask },
} as const;

type Kind = keyof typeof RANKED;

export interface Placement {
  afterId?: string | undefined;
  beforeId?: string | undefined;
  position?: 'top' | 'bottom' | undefined;
}

export async function lastRank(tx: Tx, kind: Kind, projectId: string): Promise<string> {
  return generateKeyBetween(await neighbour(tx, kind, projectId, 'above', null), null);
}

/** Gives a new last rank each time that it is called. */
export async function ranksFromLast(tx: Tx, kind: Kind, projectId: string): Promise<() => string> {
  let last = await neighbour(tx, kind, projectId, 'above', null);
  return () => {
    last = generateKeyBetween(last, null);
    return last;
  };
}

/**
 * The place that a story or task goes back to when a move is undone. Another may have been given its
 * rank since, and it then goes directly below that one, under a rank that only it can have.
 */
export async function formerRank(
  tx: Tx,
  kind: Kind,
  current: { number: number; projectId: string; rank: string },
  { projectId, rank }: { projectId: string; rank: string },
): Promise<string> {
  const own = `${rank}00${current.number}V`;
  // Whole lots go back to another project, and asking for each would cost a statement.
  if (projectId !== current.projectId) return own;
  if (rank === current.rank) return rank;
  await tx.lot?.write();
  const holder = tx.db.selectFrom(RANKED[kind].table).select('id').where('projectId', '=', projectId);
  return (await holder.where('rank', '=', rank).executeTakeFirst()) ? own : rank;
}

/**
 * The rank that puts a story or task where it was asked to go. Callers name one neighbour, and the
 * other is looked up here, under the write lock. So neither a card that a filter hides nor one that
 * was just dropped into the same gap can end up with the same rank.
 */
export async function rankFor(
  tx: Tx,
  kind: Kind,
  moved: { projectId: string; rank: string },
  { afterId, beforeId, position }: Placement,
): Promise<string> {
  const given = [afterId, beforeId, position].filter((place) => place !== undefined);
  if (given.length === 0) return moved.rank;
  if (given.length > 1) {
    throw new ToolError('invalid_argument', 'afterId, beforeId, position: give only one of these.');
  }

  const anchorId = afterId ?? beforeId;
  const field = afterId === undefined ? 'beforeId' : 'afterId';
  const anchor =
    anchorId === undefined
      ? null
      : inProject(await RANKED[kind].find(tx, anchorId, field), moved.projectId, field).rank;

  const side = afterId !== undefined || position === 'top' ? 'below' : 'above';
  const other = await neighbour(tx, kind, moved.projectId, side, anchor);
  if (moved.rank === anchor || moved.rank === other) return moved.rank;
  return side === 'below' ? generateKeyBetween(anchor, other) : generateKeyBetween(other, anchor);
}

/** The nearest rank on one side of `rank`. From null, that is the last one above or the first below. */
async function neighbour(
  tx: Tx,
  kind: Kind,
  projectId: string,
  side: 'above' | 'below',
  rank: string | null,
) {
  let query = tx.db.selectFrom(RANKED[kind].table).select('rank').where('projectId', '=', projectId);
  if (rank !== null) query = query.where('rank', side === 'above' ? '<' : '>', rank);
  const row = await query
    .orderBy('rank', side === 'above' ? 'desc' : 'asc')
    .limit(1)
    .executeTakeFirst();
  return row?.rank ?? null;
}
