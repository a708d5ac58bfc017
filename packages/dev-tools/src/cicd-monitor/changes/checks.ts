import { batches, insertRows, shortened } from '@tutti/core';
import { z } from 'zod';
import type { Tx } from '../context.ts';
import { type Run, Status, timeOf } from '../github/shapes.ts';
import type { Repository } from '../repository.ts';
import { saveHeard, toHeard } from './records.ts';

/** A workflow's run, or another service's check. */
export const Check = z.object({
  kind: z.enum(['run', 'check']),
  id: z.int(),
  attempt: z.int(),
  /** A later one of the same series takes its place. */
  series: z.string(),
  name: z.string(),
  commit: z.string(),
  status: Status,
  url: z.string(),
  updatedAt: z.number(),
});
type Check = z.infer<typeof Check>;

export function checkOf({ id, attempt, workflowId, workflow, commit, status, url, updatedAt }: Run): Check {
  const series = `run ${workflowId ?? workflow}`;
  return {
    kind: 'run',
    id,
    attempt,
    series,
    name: shortened(workflow, 100),
    commit,
    status,
    url,
    updatedAt: timeOf(updatedAt),
  };
}

type Stage = { attempt: number; updatedAt: number; status: string };
const progressOf = ({ status }: Stage) => ({ queued: 0, running: 1 })[status] ?? 2;
const isLater = (a: Stage, b: Stage) =>
  (a.attempt - b.attempt || a.updatedAt - b.updatedAt || progressOf(a) - progressOf(b)) > 0;

/** Keeps those that are later than what is known, and brings the pull requests and pushes of their commits up to date. */
export async function noteChecks(tx: Tx, repository: Repository, checks: readonly Check[]): Promise<boolean> {
  const { repo } = repository;
  let isTold = false;
  for (const some of batches(checks)) {
    const known = await tx.db
      .selectFrom('cicd_checks')
      .selectAll()
      .where('repo', '=', repo)
      .where(
        'id',
        'in',
        some.map(({ id }) => id),
      )
      .execute();
    const later = some.filter((check) => {
      const was = known.find(({ kind, id }) => kind === check.kind && id === check.id);
      return !was || isLater(check, was);
    });
    if (later.length === 0) continue;
    await insertRows(
      tx.db,
      'cicd_checks',
      later.map((check) => ({ ...check, repo })),
      { replacing: ['repo', 'id', 'kind'] },
    );

    const changes = tx.db
      .selectFrom('cicd_changes')
      .selectAll()
      .where('repo', '=', repo)
      .where('version', '>', 0);
    for (const heard of (
      await changes
        .where(
          'head',
          'in',
          later.map(({ commit }) => commit),
        )
        .execute()
    ).map(toHeard))
      if (await saveHeard(tx, repository, heard, heard)) isTold = true;
  }
  return isTold;
}
