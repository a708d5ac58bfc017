import { type Migration, required } from '@tutti/core';

export type CommentTables = {
  /** They lie beside a statement, which never changes. */
  economics_statement_comments: {
    id: string;
    number: number;
    statementId: string;
    userId: string;
    text: string;
    shared: number;
    fromClient: number;
    at: string;
    deleted: number;
    version: number;
  };
};

export const createStatementComments: Migration = async ({ schema }) => {
  await schema
    .createTable('economics_statement_comments')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('statementId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('shared', 'integer', required)
    .addColumn('fromClient', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('deleted', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
  await schema
    .createIndex('economics_statement_comments_on')
    .on('economics_statement_comments')
    .columns(['statementId', 'number'])
    .execute();
};
