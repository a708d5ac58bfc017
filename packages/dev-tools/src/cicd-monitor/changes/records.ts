import { isDeepStrictEqual } from 'node:util';
import { defineUndo, insertRows } from '@tutti/core';
import { CheckStatus, CodeChange, Mention } from '@tutti/events';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import type { Repository } from '../repository.ts';

const MOST_CHECKS = 20;

const Facts = z.object({ change: CodeChange, mentions: z.array(Mention), inCommits: z.array(Mention) });

/** A pull request, a branch or a commit, as it was last heard of. */
export interface Heard extends z.infer<typeof Facts> {
  id: string;
  /** The commit whose checks are its own. */
  head: string;
  /** By GitHub's clock. */
  at: number;
  version: number;
}

export function toHeard({ id, head, at, version, facts }: Tables['cicd_changes']): Heard {
  return { id, head, at, version, ...Facts.parse(JSON.parse(facts)) };
}

export async function readHeard(db: Db, id: string): Promise<Heard | undefined> {
  const row = await db.selectFrom('cicd_changes').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toHeard(row);
}

type Wanted = Omit<Heard, 'version' | 'change'> & { change: Omit<CodeChange, 'checks'> };

/** Stores it with its checks, and tells of it if anything differs and it names a task, or did. */
export async function saveHeard(
  tx: Tx,
  { repo, projectIds }: Repository,
  before: Heard | undefined,
  { id, head, at, mentions, inCommits, ...wanted }: Wanted,
  { isHistory = false } = {},
): Promise<boolean> {
  const namesAny = mentions.length > 0 || (before?.mentions.length ?? 0) > 0;
  const change = { ...wanted.change, checks: namesAny ? await checksOf(tx.db, repo, head) : [] };
  const hasMoved = before?.change.state !== change.state || !isDeepStrictEqual(before.mentions, mentions);
  const isTold = namesAny && (hasMoved || !isDeepStrictEqual(before?.change, change));
  const version = (before?.version ?? 0) + Number(isTold);

  const facts = JSON.stringify({ change, mentions, inCommits });
  const row = { id, repo, branch: change.branch, state: change.state, head, at, version, facts };
  await insertRows(tx.db, 'cicd_changes', [row], { replacing: ['id'] });
  const event = change.kind === 'pull_request' ? 'github:pull-request-changed' : 'github:push-changed';
  for (const projectId of isTold ? projectIds : [])
    tx.publish(event, { projectId, changeId: id, version, change, mentions, isNews: hasMoved && !isHistory });
  return isTold;
}

/** The latest of each workflow, and of each other service's checks. */
async function checksOf(db: Db, repo: string, commit: string): Promise<CodeChange['checks']> {
  const rows = db.selectFrom('cicd_checks').selectAll();
  const oldestFirst = await rows
    .where((eb) => eb.and({ repo, commit }))
    .orderBy('id')
    .execute();
  return [...new Map(oldestFirst.map((row) => [row.series, row])).values()]
    .map(({ name, status, url }) => ({ name, status: CheckStatus.parse(status), url }))
    .sort((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'))
    .slice(0, MOST_CHECKS);
}

/** What happened on GitHub stays so. Only what followed from it here is taken back. */
export const undoChange = defineUndo({
  name: 'undo-change',
  on: ['github:pull-request-changed', 'github:push-changed'],
  role: 'admin',
  thing: ({ payload }) => payload.changeId,
  describe: ({ payload }) => `let ${payload.changeId} move its tasks`,
  async run({ payload: { projectId, changeId, version, isNews } }, tx: Tx) {
    return isNews ? tx.publish('github:change-taken-back', { projectId, changeId, version }) : 'nothing';
  },
});
