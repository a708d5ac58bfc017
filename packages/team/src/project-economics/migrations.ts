import { type Migration, required } from '@tutti/core';
import { sql } from 'kysely';
import { createSettledItems } from '../shared/settled.ts';
import { createStatementComments } from './billing/comments/table.ts';
import { createBilling, keepReopenings, markLockedDays } from './billing/migrations.ts';
import { budgetByPeriod } from './budgets/migration.ts';
import { createReceipts } from './costs/receipts.ts';
import { sumWhatIsOpen } from './portfolio/migration.ts';
import { createReports } from './reporting/migration.ts';

const createLedger: Migration = async (db, types) => {
  const numbered = (table: string) =>
    db.schema
      .createTable(table)
      .addColumn('number', types.rowKey, (column) => column.primaryKey())
      .addColumn('id', 'text', (column) => column.notNull().unique())
      .addColumn('projectId', 'text', required)
      .addColumn('currency', 'text', required)
      .addColumn('version', 'integer', required);

  await db.schema
    .createTable('economics_budgets')
    .addColumn('projectId', 'text', (column) => column.primaryKey())
    .addColumn('total', 'bigint')
    .addColumn('thresholds', 'text', required)
    .addColumn('reached', 'text', required)
    .addColumn('version', 'integer', required)
    .execute();
  await numbered('economics_alerts')
    .addColumn('threshold', 'double precision', required)
    .addColumn('spent', 'bigint', required)
    .addColumn('total', 'bigint', required)
    .addColumn('raisedAt', 'text', required)
    .addColumn('traceId', 'text', required)
    .addColumn('acknowledgedBy', 'text')
    .execute();
  await numbered('economics_rates')
    .addColumn('kind', 'text', required)
    .addColumn('userId', 'text')
    .addColumn('startsOn', types.bytewiseText, required)
    .addColumn('amount', 'bigint', required)
    .addColumn('deleted', 'integer', required)
    .execute();
  await numbered('economics_costs')
    .addColumn('category', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('deleted', 'integer', required)
    .execute();
  await db.schema
    .createTable('economics_labour')
    .addColumn('entryId', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', required)
    .addColumn('projectId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('taskId', 'text')
    .addColumn('storyId', 'text')
    .addColumn('sprintId', 'text')
    .addColumn('date', types.bytewiseText, required)
    .addColumn('seconds', 'integer', required)
    .addColumn('workedBy', 'text', required)
    .addColumn('billable', 'integer', required)
    .addColumn('cost', 'bigint')
    .addColumn('value', 'bigint')
    .execute();
  await db.schema
    .createTable('economics_totals')
    .addColumn('projectId', 'text', required)
    .addColumn('dimension', 'text', required)
    .addColumn('key', types.bytewiseText, required)
    .addColumn('amount', 'bigint', required)
    .addColumn('value', 'bigint', required)
    .addColumn('seconds', 'bigint', required)
    .addColumn('agentSeconds', 'bigint', required)
    .addColumn('unpricedSeconds', 'bigint', required)
    .addColumn('unpricedAgentSeconds', 'bigint', required)
    .addPrimaryKeyConstraint('economics_totals_key', ['projectId', 'dimension', 'key'])
    .execute();

  const index = (table: string, by: string, columns: string[]) =>
    db.schema.createIndex(`${table}_by_${by}`).on(table).columns(columns).execute();
  await index('economics_rates', 'start', ['projectId', 'kind', 'userId', 'startsOn']);
  await index('economics_costs', 'date', ['projectId', 'date', 'number']);
  await index('economics_labour', 'date', ['projectId', 'date']);
  await index('economics_labour', 'task', ['taskId']);
};

const createBoardCopy: Migration = async (db) => {
  const copy = (table: string) =>
    db.schema
      .createTable(table)
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('projectId', 'text', required)
      .addColumn('version', 'integer', required);

  await copy('economics_sprints')
    .addColumn('name', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('startDate', 'text', required)
    .addColumn('endDate', 'text', required)
    .addColumn('openedOn', 'text')
    .addColumn('closedOn', 'text')
    .addColumn('closedSeq', 'bigint')
    .addColumn('atClose', 'bigint')
    .addColumn('velocity', 'double precision')
    .execute();
  await db.schema
    .createIndex('economics_sprints_by_close')
    .on('economics_sprints')
    .columns(['projectId', 'closedSeq'])
    .execute();
  await copy('economics_stories')
    .addColumn('title', 'text', required)
    .addColumn('storyPoints', 'double precision')
    .execute();
  await copy('economics_tasks')
    .addColumn('title', 'text', required)
    .addColumn('storyId', 'text')
    .addColumn('sprintId', 'text')
    .execute();
  await db.schema.createIndex('economics_tasks_by_story').on('economics_tasks').column('storyId').execute();
  await db.schema
    .createTable('economics_departures')
    .addColumn('taskId', 'text', required)
    .addColumn('seq', 'bigint', required)
    .addColumn('sprintId', 'text', required)
    .addPrimaryKeyConstraint('economics_departures_key', ['taskId', 'seq'])
    .execute();
};

const rememberImports: Migration = async ({ schema }) => {
  await schema.alterTable('economics_stories').addColumn('importedAs', 'text').execute();
  await schema.alterTable('economics_tasks').addColumn('importedAs', 'text').execute();
  await schema
    .createTable('economics_imports')
    .addColumn('projectId', 'text', required)
    .addColumn('identity', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('costId', 'text', required)
    .addPrimaryKeyConstraint('economics_imports_key', ['projectId', 'identity'])
    .execute();
};

const dateDeletions: Migration = async ({ schema }) => {
  await schema.alterTable('economics_rates').addColumn('deletedAt', 'text').execute();
  await schema.alterTable('economics_costs').addColumn('deletedAt', 'text').execute();
};

const sumByBillRate: Migration = async (db) => {
  await db.schema.alterTable('economics_totals').dropColumn('value').execute();
  await sql`
    insert into economics_totals
      ("projectId", dimension, key, amount, seconds, "agentSeconds", "unpricedSeconds", "unpricedAgentSeconds")
    select "projectId", 'bill', key, sum(cost), sum(seconds), 0, sum(unpriced), 0
    from (
      select days.*, (
        select "startsOn" from economics_rates as rate
        where rate."projectId" = days."projectId" and kind = 'bill' and deleted = 0 and "startsOn" <= days.date
          and (rate."userId" is null or rate."userId" = days."userId")
        order by rate."userId" is null, "startsOn" desc limit 1
      ) || ' ' || "userId" as key
      from (
        select "projectId", "userId", date, sum(coalesce(cost, 0)) as cost, sum(seconds) as seconds,
          sum(case when cost is null then seconds else 0 end) as unpriced
        from economics_labour where "workedBy" = 'person' and billable = 1
        group by "projectId", "userId", date
      ) as days
    ) as parts
    where key is not null
    group by "projectId", key`.execute(db);
};

const repriceInSlices: Migration = async (db) => {
  await db.schema.alterTable('economics_labour').addColumn('billedFrom', 'text').execute();
  await sql`
    update economics_labour set "billedFrom" = (
      select "startsOn" from economics_rates as rate
      where rate."projectId" = economics_labour."projectId" and kind = 'bill' and deleted = 0
        and "startsOn" <= economics_labour.date and (rate."userId" is null or rate."userId" = economics_labour."userId")
      order by rate."userId" is null, "startsOn" desc limit 1
    ) where value is not null`.execute(db);
  await db.schema.dropIndex('economics_labour_by_date').execute();
  await db.schema
    .createIndex('economics_labour_by_date')
    .on('economics_labour')
    .columns(['projectId', 'date', 'entryId'])
    .execute();
};

const bookUsage: Migration = async (db, types) => {
  const { schema } = db;
  const addSums = async (table: string, columns: string[]) => {
    for (const name of columns)
      await schema
        .alterTable(table)
        .addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
  };
  await addSums('economics_budgets', ['agentsMayOverspend']);
  await addSums('economics_labour', ['spendMicros', 'flatMicros', 'unpricedRequests']);
  await schema.alterTable('economics_labour').addColumn('usageParts', 'bigint').execute();
  await schema.alterTable('economics_labour').addColumn('runId', 'text').execute();
  await schema
    .createIndex('economics_labour_by_run')
    .on('economics_labour')
    .column('runId')
    .where('runId', 'is not', null)
    .execute();
  await addSums('economics_totals', [
    'agentAmount',
    'usageParts',
    'unconvertedMicros',
    'flatMicros',
    'unpricedRequests',
  ]);
  const keys = {
    category: "'agents'",
    day: 'date',
    person: '"userId"',
    story: '"storyId"',
    sprint: '"sprintId"',
  };
  for (const [dimension, key] of Object.entries(keys)) {
    await sql`
      update economics_totals set "agentAmount" = agents.cost
      from (
        select "projectId" as project, ${sql.raw(key)} as name, sum(cost) as cost from economics_labour
        where "workedBy" = 'agent' and cost is not null group by 1, 2
      ) as agents
      where "projectId" = agents.project and dimension = ${dimension} and key = agents.name`.execute(db);
  }

  await schema
    .createTable('economics_dollar_rates')
    .addColumn('projectId', 'text', required)
    .addColumn('currency', 'text', required)
    .addColumn('startsOn', types.bytewiseText, required)
    .addColumn('perDollar', 'double precision')
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('economics_dollar_rates_key', ['projectId', 'currency', 'startsOn'])
    .execute();
  await schema
    .createTable('economics_bookings')
    .addColumn('runId', 'text', required)
    .addColumn('taskId', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('listMicros', 'bigint', required)
    .addColumn('spendMicros', 'bigint', required)
    .addColumn('unpricedRequests', 'integer', required)
    .addPrimaryKeyConstraint('economics_bookings_key', ['runId', 'taskId', 'date'])
    .execute();
};

const indexOnlyTaskLabour: Migration = async ({ schema }) => {
  await schema.dropIndex('economics_labour_by_task').execute();
  await schema
    .createIndex('economics_labour_by_task')
    .on('economics_labour')
    .column('taskId')
    .where('taskId', 'is not', null)
    .execute();
};

export const migrations = [
  createLedger,
  createBoardCopy,
  rememberImports,
  dateDeletions,
  sumByBillRate,
  repriceInSlices,
  bookUsage,
  budgetByPeriod,
  createSettledItems,
  createBilling,
  markLockedDays,
  createReceipts,
  createStatementComments,
  sumWhatIsOpen,
  keepReopenings,
  createReports,
  indexOnlyTaskLabour,
];
