import { type Migration, required } from '@tutti/core';
import { advanceCounter } from '@tutti/store';
import { sql } from 'kysely';

export const createBilling: Migration = async (db) => {
  const { schema } = db;
  const costs = schema.alterTable('economics_costs');
  await costs.addColumn('billable', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await costs.addColumn('receipt', 'text', (column) => column.notNull().defaultTo('')).execute();
  await costs.addColumn('taxPercent', 'double precision').execute();
  await schema
    .alterTable('economics_labour')
    .addColumn('settled', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await schema
    .createTable('economics_statements')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('position', 'integer', (column) => column.notNull().unique())
    .addColumn('kind', 'text', required)
    .addColumn('sequence', 'integer', required)
    .addColumn('number', 'text', (column) => column.notNull().unique())
    .addColumn('creditsId', 'text')
    .addColumn('clientId', 'text')
    .addColumn('client', 'text')
    .addColumn('currency', 'text', required)
    .addColumn('startDate', 'text', required)
    .addColumn('endDate', 'text', required)
    .addColumn('issueDate', 'text', required)
    .addColumn('dueDate', 'text')
    .addColumn('total', 'bigint', required)
    .addColumn('sheet', 'text', required)
    .addColumn('traceId', 'text', required)
    .addUniqueConstraint('economics_statements_series', ['kind', 'sequence'])
    .execute();
  await schema
    .createTable('economics_statement_projects')
    .addColumn('statementId', 'text', required)
    .addColumn('projectId', 'text', required)
    .addPrimaryKeyConstraint('economics_statement_projects_key', ['statementId', 'projectId'])
    .execute();
  await schema
    .createTable('economics_statement_items')
    .addColumn('statementId', 'text', required)
    .addColumn('line', 'integer', required)
    .addColumn('position', 'integer', required)
    .addColumn('itemId', 'text', required)
    .addColumn('sourceId', 'text', required)
    .addColumn('decides', 'integer', required)
    .addColumn('weight', 'bigint', required)
    .addColumn('date', 'text', required)
    .addColumn('userId', 'text')
    .addColumn('taskId', 'text')
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('runId', 'text')
    .addColumn('creditedBy', 'text')
    .addPrimaryKeyConstraint('economics_statement_items_key', ['statementId', 'position'])
    .execute();
  await schema
    .createTable('economics_payments')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('statementId', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('note', 'text', required)
    .addColumn('deleted', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
  await schema
    .createTable('economics_marks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('projectId', 'text', required)
    .addColumn('standing', 'text', required)
    .addColumn('startDate', 'text', required)
    .addColumn('endDate', 'text', required)
    .addColumn('isWholePeriod', 'integer', required)
    .addColumn('note', 'text', required)
    .addColumn('madeBy', 'text', required)
    .execute();
  await schema
    .createTable('economics_billed')
    .addColumn('projectId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addPrimaryKeyConstraint('economics_billed_key', ['projectId', 'kind'])
    .execute();
  await schema
    .createTable('economics_sender')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('details', 'text', required)
    .addColumn('version', 'integer', required)
    .execute();

  const index = (table: string, column: string) =>
    schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  await index('economics_statements', 'creditsId');
  await index('economics_statement_projects', 'projectId');
  await index('economics_payments', 'statementId');
};

/** People locked what they had invoiced. This goes by the entries themselves, since the ledger may be behind. */
export const markLockedDays: Migration = async (db) => {
  const { rows } = await sql<{ id: string; until: string }>`
    select id, "lockedUntil" as until from projects where "lockedUntil" is not null order by number`.execute(
    db,
  );
  for (const { id, until } of rows) {
    const number = await advanceCounter(db, 'MARK');
    await sql`
      insert into economics_marks (id, number, "projectId", standing, "startDate", "endDate", "isWholePeriod", note, "madeBy")
      values (${`MARK-${number}`}, ${number}, ${id}, 'billed-elsewhere', '1970-01-01', ${until}, 1, 'Locked at the upgrade', 'system')`.execute(
      db,
    );
    await sql`
      insert into settled_items
        ("itemId", "sourceId", "entryNumber", "projectId", kind, date, quantity, "coveredSeconds", standing, "documentId", reason)
      select id, id, number, "projectId", 'time', date, seconds, 0, 'billed-elsewhere', ${sql.lit(`MARK-${number}`)}, 'billed elsewhere'
      from time_entries
      where "projectId" = ${id} and date <= ${until} and status = 'confirmed' and "workedBy" = 'person' and billable = 1 and deleted = 0
        and not exists (select 1 from time_hidden where number between "firstNumber" and "lastNumber")`.execute(
      db,
    );
  }

  await sql`update economics_labour set settled = 1 where "entryId" in (select "itemId" from settled_items)`.execute(
    db,
  );
  await sql`
    insert into economics_totals
      ("projectId", dimension, key, amount, seconds, "agentSeconds", "unpricedSeconds", "unpricedAgentSeconds", "billableSeconds", worth)
    select "projectId", 'unbilled', "billedFrom" || ' ' || "userId", sum(coalesce(cost, 0)), sum(seconds), 0,
      sum(case when cost is null then seconds else 0 end), 0, sum(seconds), sum(seconds * coalesce("billRate", 0))
    from economics_labour where settled = 0 and "billedFrom" is not null
    group by "projectId", "billedFrom", "userId"`.execute(db);
};

export const keepReopenings: Migration = async ({ schema }, types) => {
  await schema
    .createTable('economics_reopenings')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('mark', 'text', required)
    .addColumn('itemIds', 'text', required)
    .execute();
  await schema
    .createTable('economics_reopened_items')
    .addColumn('reopeningId', 'text', required)
    .addColumn('itemId', 'text', required)
    .addColumn('sourceId', 'text', required)
    .addColumn('entryNumber', 'bigint')
    .addColumn('projectId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('date', types.bytewiseText, required)
    .addColumn('quantity', 'bigint', required)
    .addColumn('coveredSeconds', 'integer', required)
    .addColumn('standing', 'text', required)
    .addColumn('documentId', 'text', required)
    .addColumn('reason', 'text', required)
    .addPrimaryKeyConstraint('economics_reopened_items_key', ['reopeningId', 'itemId'])
    .execute();
};
