import { digestOf, type Migration, required, type SecretBox } from '@tutti/core';
import { concealing } from '@tutti/store';
import { isSealed, sealedJson } from './sealing.ts';

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('gateway_servers')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('entry', 'text')
    .addColumn('enabled', 'integer', required)
    .execute();
  await db.schema
    .createTable('gateway_sign_ins')
    .addColumn('name', 'text', required)
    .addColumn('url', 'text', required)
    .addColumn('state', 'text', required)
    .addPrimaryKeyConstraint('gateway_sign_ins_key', ['name', 'url'])
    .execute();
};

export function migrations(secrets: SecretBox): Migration[] {
  const seal = (json: unknown) =>
    typeof json === 'string' && !isSealed(JSON.parse(json)) ? sealedJson(secrets, json) : json;
  const encrypt = concealing(
    { table: 'gateway_servers', key: ['name'], conceal: ({ entry }) => ({ entry: seal(entry) }) },
    {
      table: 'gateway_sign_ins',
      key: ['name', 'url'],
      conceal: ({ url, state }) => ({
        url: URL.canParse(String(url)) ? digestOf(String(url)) : url,
        state: seal(state),
      }),
    },
  );
  return [createTables, encrypt];
}
