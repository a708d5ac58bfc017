import { type Migration, required } from '@tutti/core';

export type Tables = {
  snippet_snippets: {
    id: string;
    number: number;
    title: string;
    code: string;
    language: string;
    description: string;
    createdBy: string;
    /** The API key that saved it, if one did. */
    keyId: string | null;
    createdAt: string;
  };
  snippet_tags: { snippetId: string; tag: string };
  /** The search index: how much each word says about a snippet. */
  snippet_terms: { term: string; snippetId: string; weight: number };
};

const createTables: Migration = async (db, types) => {
  await db.schema
    .createTable('snippet_snippets')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('title', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('createdBy', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema
    .createTable('snippet_tags')
    .addColumn('snippetId', 'text', required)
    .addColumn('tag', types.bytewiseText, required)
    .addPrimaryKeyConstraint('snippet_tags_key', ['snippetId', 'tag'])
    .execute();
  await db.schema
    .createTable('snippet_terms')
    .addColumn('term', types.bytewiseText, required)
    .addColumn('snippetId', 'text', required)
    .addColumn('weight', 'integer', required)
    .addPrimaryKeyConstraint('snippet_terms_key', ['term', 'snippetId'])
    .execute();
  await db.schema.createIndex('snippet_terms_by_snippet').on('snippet_terms').column('snippetId').execute();
};

const addKeyIds: Migration = async (db) => {
  await db.schema.alterTable('snippet_snippets').addColumn('keyId', 'text').execute();
};

export const migrations = [createTables, addKeyIds];
