import type { Migration } from '@tutti/core';
import { sql } from 'kysely';

/** No release has settled usage, expenses or fees, or has billable expenses. */
export const sumWhatIsOpen: Migration = async (db) => {
  const labour = db.schema.alterTable('economics_labour');
  await labour.addColumn('settledMicros', 'bigint', (column) => column.notNull().defaultTo(0)).execute();
  await labour.addColumn('openParts', 'bigint').execute();
  await db.schema
    .alterTable('economics_totals')
    .addColumn('openParts', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`update economics_labour set "openParts" = "usageParts" where "usageParts" is not null`.execute(
    db,
  );
  await sql`update economics_totals set "openParts" = "usageParts" where "usageParts" != 0`.execute(db);

  await sql`
    update economics_labour set settled = 2
    where "entryId" in (select "itemId" from settled_items where standing = 'billed-elsewhere')`.execute(db);
  await sql`
    insert into economics_totals
      ("projectId", dimension, key, amount, seconds, "agentSeconds", "unpricedSeconds", "unpricedAgentSeconds", "billableSeconds", worth)
    select "projectId", 'elsewhere', "billedFrom" || ' ' || "userId", sum(coalesce(cost, 0)), sum(seconds), 0,
      sum(case when cost is null then seconds else 0 end), 0, sum(seconds), sum(seconds * coalesce("billRate", 0))
    from economics_labour where settled = 2 and "billedFrom" is not null
    group by "projectId", "billedFrom", "userId"`.execute(db);
  await sql`
    create index economics_labour_not_billed on economics_labour ("projectId", date, "entryId")
    where settled != 1 and billable = 1 and "workedBy" = 'person'`.execute(db);
};
