import { it } from 'vitest';
import { startPostgres } from '../../../../scripts/postgres.js';
import { feedEveryTool } from './feed-every-tool.ts';
import { floodEveryDoor } from './flood-every-door.ts';
import { inShelter } from './sheltered.ts';

// PostgreSQL refuses much that SQLite lets pass, such as a NUL or a number too large for its column.
it('gives a result or a clear error for any arguments to any tool, on PostgreSQL', {
  timeout: 900_000,
}, async () => {
  await using postgres = await startPostgres();

  await inShelter({ TUTTI_DATABASE_URL: postgres.url }, feedEveryTool);
});

it('answers oversized, deep and odd values with no 5xx, on PostgreSQL', { timeout: 900_000 }, async () => {
  await using postgres = await startPostgres();

  await inShelter({ TUTTI_DATABASE_URL: postgres.url }, floodEveryDoor);
});
