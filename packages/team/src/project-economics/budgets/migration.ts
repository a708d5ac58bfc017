import { type Migration, required } from '@tutti/core';
import { sql } from 'kysely';

export const budgetByPeriod: Migration = async (db) => {
  const alter = (table: string) => db.schema.alterTable(`economics_${table}`);
  await alter('rates')
    .addColumn('inherited', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await alter('budgets')
    .addColumn('history', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
  await sql`
    update economics_budgets set history = '[{"from":"","total":' || cast(total as text) ||
      ',"period":"total","unit":"money","basis":"cost","rollOver":false,"fee":null}]'
    where total is not null`.execute(db);
  await alter('budgets').dropColumn('total').execute();

  await alter('alerts')
    .addColumn('unit', 'text', (column) => column.notNull().defaultTo('money'))
    .execute();
  await alter('alerts').addColumn('periodStart', 'text').execute();
  await alter('alerts').addColumn('periodEnd', 'text').execute();
  await db.schema
    .createTable('economics_periods')
    .addColumn('projectId', 'text', required)
    .addColumn('periodStart', 'text', required)
    .addColumn('reached', 'text', required)
    .addPrimaryKeyConstraint('economics_periods_key', ['projectId', 'periodStart'])
    .execute();

  await alter('labour').addColumn('billRate', 'bigint').execute();
  await sql`
    update economics_labour set "billRate" = (
      select amount from economics_rates as rate
      where rate."projectId" = economics_labour."projectId" and kind = 'bill' and deleted = 0
        and "startsOn" <= economics_labour.date and (rate."userId" is null or rate."userId" = economics_labour."userId")
      order by rate."userId" is null, "startsOn" desc limit 1
    ) where value is not null`.execute(db);

  for (const name of ['billableSeconds', 'worth'])
    await alter('totals')
      .addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0))
      .execute();
  const keys = {
    category: "cast('labour' as text)",
    day: 'date',
    person: '"userId"',
    story: '"storyId"',
    sprint: '"sprintId"',
    bill: `"billedFrom" || ' ' || "userId"`,
  };
  for (const [dimension, key] of Object.entries(keys)) {
    await sql`
      update economics_totals set "billableSeconds" = billable.length, worth = billable.priced
      from (
        select "projectId" as project, ${sql.raw(key)} as name, sum(seconds) as length,
          sum(seconds * coalesce("billRate", 0)) as priced
        from economics_labour where "workedBy" = 'person' and billable = 1 group by 1, 2
      ) as billable
      where "projectId" = billable.project and dimension = ${dimension} and key = billable.name`.execute(db);
  }
};
