import { type Migration, required } from '@tutti/core';

export const createReports: Migration = ({ schema }) =>
  schema
    .createTable('economics_reports')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('userId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('definition', 'text', required)
    .addColumn('deleted', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
