import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { migrations } from './looks.ts';
import { linkable, settings } from './source.ts';
import { describeTable, exploreSchema, generateErd, suggestIndexes } from './tools.ts';

export const dbSchemaExplorer = defineServer({
  name: 'db-schema-explorer',
  description:
    'Reads the schemas of SQLite and PostgreSQL databases, draws them, and suggests indexes. It never writes to them.',
  group: 'dev',
  publishes,
  migrations,
  settings,
  linkable,
  tools: [exploreSchema, describeTable, suggestIndexes, generateErd],
});
