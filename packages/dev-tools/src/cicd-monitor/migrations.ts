import { type Migration, required } from '@tutti/core';

/** GitHub's names know no letter case, so `repo` is kept in lower case. */
export type Tables = {
  /** The finished run attempts whose events have been published. */
  cicd_attempts: {
    repo: string;
    runId: number;
    attempt: number;
    workflow: string;
    branch: string;
    commit: string;
    status: string;
    createdAt: number;
  };
  cicd_releases: { repo: string; tag: string };
  /** The latest change of a run that polling has seen, in epoch milliseconds by GitHub's clock. */
  cicd_polls: { repo: string; seenUpTo: number };
};

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('cicd_attempts')
    .addColumn('repo', 'text', required)
    .addColumn('runId', 'bigint', required)
    .addColumn('attempt', 'integer', required)
    .addColumn('workflow', 'text', required)
    .addColumn('branch', 'text', required)
    .addColumn('commit', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('cicd_attempts_key', ['repo', 'runId', 'attempt'])
    .execute();
  await db.schema
    .createIndex('cicd_attempts_by_branch')
    .on('cicd_attempts')
    .columns(['repo', 'branch', 'createdAt'])
    .execute();
  await db.schema
    .createTable('cicd_releases')
    .addColumn('repo', 'text', required)
    .addColumn('tag', 'text', required)
    .addPrimaryKeyConstraint('cicd_releases_key', ['repo', 'tag'])
    .execute();
  await db.schema
    .createTable('cicd_polls')
    .addColumn('repo', 'text', (column) => column.primaryKey())
    .addColumn('seenUpTo', 'bigint', required)
    .execute();
};

export const migrations = [createTables];
