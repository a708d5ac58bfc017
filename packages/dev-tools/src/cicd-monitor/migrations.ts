import { type Migration, required } from '@tutti/core';

/** GitHub's names know no letter case, so `repo` is kept in lower case. */
export type Tables = {
  /** The finished run attempts whose events have been published. */
  cicd_attempts: {
    repo: string;
    runId: number;
    attempt: number;
    workflow: string;
    workflowId: number | null;
    branch: string;
    commit: string;
    status: string;
    createdAt: number;
  };
  cicd_releases: { repo: string; tag: string };
  /** The latest change of a run that polling has seen, in epoch milliseconds by GitHub's clock. */
  cicd_polls: { repo: string; seenUpTo: number };
  /** The same for its pull requests, and the id of its latest activity. */
  cicd_marks: { repo: string; feed: 'pulls' | 'activity'; seenUpTo: number };
  /** Pull requests, branches and commits. `facts` is JSON, and `version` counts the times that it was told of. */
  cicd_changes: {
    id: string;
    repo: string;
    branch: string;
    state: string;
    head: string;
    at: number;
    version: number;
    facts: string;
  };
  /** Where each run, and each check of another service, stands. */
  cicd_checks: {
    repo: string;
    kind: 'run' | 'check';
    id: number;
    attempt: number;
    series: string;
    name: string;
    commit: string;
    status: string;
    url: string;
    updatedAt: number;
  };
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

const followPullRequests: Migration = async ({ schema }) => {
  await schema.alterTable('cicd_attempts').addColumn('workflowId', 'bigint').execute();
  await schema
    .createTable('cicd_marks')
    .addColumn('repo', 'text', required)
    .addColumn('feed', 'text', required)
    .addColumn('seenUpTo', 'bigint', required)
    .addPrimaryKeyConstraint('cicd_marks_key', ['repo', 'feed'])
    .execute();
  await schema
    .createTable('cicd_changes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('repo', 'text', required)
    .addColumn('branch', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('head', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('version', 'integer', required)
    .addColumn('facts', 'text', required)
    .execute();
  await schema
    .createTable('cicd_checks')
    .addColumn('repo', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('id', 'bigint', required)
    .addColumn('attempt', 'integer', required)
    .addColumn('series', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('commit', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('url', 'text', required)
    .addColumn('updatedAt', 'bigint', required)
    .addPrimaryKeyConstraint('cicd_checks_key', ['repo', 'id', 'kind'])
    .execute();

  const index = (table: keyof Tables, column: string) =>
    schema.createIndex(`${table}_by_${column}`).on(table).columns(['repo', column]).execute();
  await index('cicd_changes', 'head');
  await index('cicd_changes', 'branch');
  await index('cicd_checks', 'commit');
  await index('cicd_checks', 'status');
};

export const migrations = [createTables, followPullRequests];
