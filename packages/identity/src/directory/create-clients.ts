import { advanceCounter, type Migration, required } from '@tutti/store';
import { keyOf } from '@tutti/wording';
import { directoryTables } from './tables.ts';

/** The word that a project had for its client becomes one, with the spelling and currency of its oldest project. */
export const createClients: Migration = async (db) => {
  await db.schema
    .createTable('clients')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('taxId', 'text', required)
    .addColumn('currency', 'text', required)
    .addColumn('taxPercent', 'double precision', required)
    .addColumn('rates', 'text', required)
    .addColumn('usageMarkupPercent', 'double precision')
    .addColumn('paymentDays', 'integer')
    .addColumn('archived', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
  await db.schema.alterTable('projects').addColumn('clientId', 'text').execute();

  const tables = directoryTables(db);
  const blank = {
    address: '',
    taxId: '',
    taxPercent: 0,
    rates: '[]',
    usageMarkupPercent: 0,
    archived: 0,
    version: 1,
  };
  const made = new Map<string, { clientId: string; client: string }>();
  const projects = tables.selectFrom('projects').select(['id', 'client', 'currency']).orderBy('number');
  for (const { id, client: name, currency } of await projects.execute()) {
    if (!name) continue;
    const key = keyOf(name);
    let own = made.get(key);
    if (!own) {
      const number = await advanceCounter(db, 'CLIENT');
      own = { clientId: `CLIENT-${number}`, client: name };
      made.set(key, own);
      await tables
        .insertInto('clients')
        .values({ ...blank, id: own.clientId, number, key, name, currency })
        .execute();
    }
    await tables.updateTable('projects').set(own).where('id', '=', id).execute();
  }
};

export const addClientsPeople: Migration = ({ schema }) =>
  schema.alterTable('people').addColumn('clientId', 'text').execute();
