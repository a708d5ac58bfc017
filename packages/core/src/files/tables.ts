import { type Database, type Migration, required } from '@tutti/store';
import { sql } from 'kysely';

export type FileTables = {
  files: {
    fileId: string;
    name: string;
    mimeType: string;
    /** Until it is kept, the room that it may take. */
    size: number;
    /** 0 while it is coming in. */
    kept: number;
    userId: string;
    /** Empty for a browser. */
    keyId: string;
    at: string;
  };
  /** Base64, which both databases and a backup hold as any other text. */
  file_chunks: { fileId: string; position: number; base64: string };
};

/** Small, since a backup moves rows by the hundred. */
export const CHUNK_BYTES = 48 * 1024;

/** So many are written, read or deleted by one statement. */
export const CHUNKS_AT_ONCE = 8;

export const fileTables = (db: Database) => db.withTables<FileTables>();

export const createFiles: Migration = async ({ schema }) => {
  await schema
    .createTable('files')
    .addColumn('fileId', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('mimeType', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('kept', 'integer', required)
    .addColumn('userId', 'text', required)
    .addColumn('keyId', 'text', required)
    .addColumn('at', 'text', required)
    .execute();
  await schema.createIndex('files_by_sender').on('files').columns(['userId', 'at']).execute();
  await schema.createIndex('files_unkept').on('files').column('at').where(sql<boolean>`kept = 0`).execute();
  await schema
    .createTable('file_chunks')
    .addColumn('fileId', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('base64', 'text', required)
    .addPrimaryKeyConstraint('file_chunks_key', ['fileId', 'position'])
    .execute();
};
