import { join } from 'node:path';
import { openSqliteFile } from '@tutti/store/sqlite-file';
import { randomLcg } from 'd3-random';
import pg from 'pg';
import { z } from 'zod';
import { createTestDatabase } from '../../../../packages/testing/src/test-database.ts';
import { compare, timed } from '../measure.ts';
import { startTutti } from '../tutti.ts';

const PATTERNS = 200;
const SEARCHES = 20;
const WORDS = `invoice payment login export report customer search order refund mobile email button layout
  import filter timeout cache address discount password session upload webhook receipt coupon shipping
  warehouse currency translation permission dashboard migration checkout basket catalogue`.split(/\s+/);

const Results = z.object({ results: z.array(z.unknown()).min(1) });

/** Real tasks are copied in SQL with their entries in the index, and each copy gets a word of its own. */
const copying = (size: number) => {
  const numbers = `with recursive numbers(n) as (select ${PATTERNS + 1} union all select n + 1 from numbers where n < ${size})`;
  const same =
    '"projectId", version, deleted, title, status, labels, links, "blockedBy", "deletedWithStory", "searchText"';
  const pattern = `'TASK-' || (1 + n % ${PATTERNS})`;
  return `${numbers} insert into scrum_tasks (id, number, rank, description, ${same})
      select 'TASK-' || n, n, 'b' || n, description || ' ref' || n || 'x', ${same} from numbers join scrum_tasks on id = ${pattern};
    ${numbers} insert into scrum_search (key, id, terms)
      select n, 'TASK-' || n, replace(replace(terms, 'ntask·' || (1 + n % ${PATTERNS}) || ' ', 'ntask·' || n || ' '),
        ' n' || (1 + n % ${PATTERNS}) || ' ', ' n' || n || ' ') || ' aref' || n || 'x'
      from numbers join scrum_search on id = ${pattern} order by n;
    update counters set value = ${size} where name = 'TASK'`;
};

/** On PostgreSQL if `TUTTI_TEST_DATABASE_URL` is set. */
async function withTasks(size: number) {
  const database = await createTestDatabase();
  const { location } = database;
  const tutti = await startTutti({
    env: location.kind === 'postgres' ? { TUTTI_DATABASE_URL: location.url } : {},
  });
  const random = randomLcg(0.5);
  // The first words are the most frequent, as in real text.
  const some = (count: number) =>
    Array.from({ length: count }, () => WORDS[Math.floor(random() ** 2 * WORDS.length)]).join(' ');
  for (let count = 0; count < PATTERNS; count++)
    await tutti.call('scrum-board', 'create-task', { title: some(4), description: `The ${some(20)}` });
  await tutti.kill('SIGTERM');

  if (location.kind === 'postgres') {
    const client = new pg.Client(location.url);
    await client.connect();
    await client.query(`${copying(size)}; analyze scrum_search, scrum_tasks`);
    await client.query('vacuum scrum_search');
    await client.end();
  } else {
    const db = openSqliteFile(join(tutti.dataDir, 'tutti.db'));
    db.exec(copying(size));
    db.close();
  }
  await tutti.restart();
  return {
    search: async (query: string) => Results.parse(await tutti.call('scrum-board', 'search', { query })),
    async [Symbol.asyncDispose]() {
      await tutti.stop();
      await database[Symbol.asyncDispose]();
    },
  };
}

/** Whether a search costs at most twice as much among ten times the tasks. */
export default async function search(): Promise<void> {
  await using small = await withTasks(12_000);
  await using large = await withTasks(120_000);

  for (const [title, query] of [
    ['A word in half of the titles, as its plural', 'invoices'],
    ['The start of that word', 'invo'],
    ['A word in every description and no title', 'the'],
    ['Two common words', 'refund coupon'],
    ['A word that one task has', 'ref11999x'],
    ['A common word and a rare one', 'the ref11999x'],
    ['An id', 'TASK-4321'],
  ] as const) {
    const round = (tutti: typeof small) => async () => {
      await tutti.search(query);
      const ms = await timed(async () => {
        for (let count = 0; count < SEARCHES; count++) await tutti.search(query);
      });
      return ms / SEARCHES;
    };
    await compare(title, 'ms', { '12,000 tasks': round(small), '120,000 tasks': round(large) });
  }
}
