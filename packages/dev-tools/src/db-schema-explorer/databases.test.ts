import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { openSqliteFile } from '@tutti/store/sqlite-file';
import pg from 'pg';
import { afterAll, describe, expect, it } from 'vitest';
import { dataMockGenerator } from '../data-mock-generator/index.ts';
import { inFolder } from '../shared/test/in-folder.ts';
import { dbSchemaExplorer } from './index.ts';

const server = process.env.TUTTI_TEST_DATABASE_URL;
const name = `shop_${randomUUID().slice(-12)}`;
const url = server && Object.assign(new URL(server), { pathname: name }).href;
const { call, refusal, events, folder } = await inFolder([dbSchemaExplorer, dataMockGenerator], {
  databases: url ? { shop: url } : {},
});

const schema = ({ id, role, code, extra }) => `
  create table users (
    id ${id}, email varchar(24) not null, role ${role} not null, age integer not null check (age between 18 and 20),
    active boolean not null, code text not null check (${code}), manager_id integer references users, ${extra});
  create unique index users_email on users (lower(email));
  create table profiles (user_id integer primary key references users (id), bio text check (length(bio) <= 5));
  create table orders (
    id ${id}, user_id integer not null references users (id) on delete cascade,
    status varchar(10) not null check (status in ('new', 'it''s paid')), -- check (never)
    starts date not null, ends date not null, total numeric(4, 2) not null check (total > 0), check (ends > starts));
  create index orders_by_status on orders (status, user_id);
  create index orders_status on orders (status);
  create table "order items" (
    "order" integer not null references orders (id), line integer not null check (line >= 1 and line <= 5),
    price integer not null, quantity integer not null, amount integer not null check (amount = price * quantity),
    doubled integer generated always as (price * 2) stored, "sold ""by""" integer references users (id), primary key ("order", line));
  create table returns (
    "order" integer not null, line integer not null, user_id integer,
    foreign key ("order", line) references "order items" ("order", line));
  create view adults as select * from users;`;

async function openSqlite() {
  const db = openSqliteFile(join(folder.path, 'shop.db'));
  db.exec(
    schema({
      id: 'integer primary key',
      role: "text check (role in ('admin', 'guest'))",
      code: "code glob '[A-Z][A-Z]-[0-9]*'",
      extra: 'data text not null check (json_valid(data))',
    }),
  );
  afterAll(() => db.close());
  return async (sql, values = []) => db.prepare(sql.replaceAll(/\$\d+/g, '?')).run(...values);
}

async function openPostgres() {
  const [admin, db] = [new pg.Client(server), new pg.Client(url)];
  await admin.connect();
  await admin.query(`create database ${name}`);
  await db.connect();
  await db.query(
    "create type role as enum ('admin', 'guest'); create domain percent as smallint check (value >= 0 and value <= 100)",
  );
  const extra =
    'data jsonb not null, key uuid not null unique, tags text[] not null, seen timestamptz not null, score percent not null';
  await db.query(
    schema({
      id: 'integer generated always as identity primary key',
      role: 'role',
      code: "code ~ '^[A-Z]{2}-\\d+$'",
      extra,
    }),
  );
  afterAll(async () => {
    await db.end();
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  });
  return (sql, values) => db.query(sql, values);
}

const engines = [['shop.db', await openSqlite()], ...(server ? [['shop', await openPostgres()]] : [])];

describe.each(engines)('the database %s', (dbPath, run) => {
  const payloads = async (event) =>
    (await events(event)).map(({ payload }) => payload).filter(({ database }) => database === dbPath);
  const quoted = (identifier) => `"${identifier.replaceAll('"', '""')}"`;

  async function fill(tableName, count, seed) {
    const { rows, degraded } = await call('generate-mock-data', { dbPath, tableName, count, seed });
    expect([rows.length, degraded]).toEqual([count, undefined]);
    for (const row of rows) {
      const columns = Object.keys(row);
      await run(
        `insert into ${quoted(tableName)} (${columns.map(quoted).join()}) values (${columns.map((_, at) => `$${at + 1}`).join()})`,
        Object.values(row),
      );
    }
  }

  it('is described with its keys', async () => {
    const { tables, views } = await call('explore-schema', { dbPath });

    expect([tables.map((table) => table.name), views]).toEqual([
      ['order items', 'orders', 'profiles', 'returns', 'users'],
      ['adults'],
    ]);
    expect(await call('describe-table', { dbPath, tableName: 'ORDERS' })).toMatchObject({
      rowCount: 0,
      primaryKey: ['id'],
      foreignKeys: [
        { columns: ['user_id'], referencedTable: 'users', referencedColumns: ['id'], onDelete: 'CASCADE' },
      ],
      referencedBy: [{ table: 'order items', columns: ['order'] }],
      checks: { length: 3 },
    });
    expect(await refusal('describe-table', { dbPath, tableName: 'user' })).toContain('Did you mean users?');
  });

  it('is drawn with a line for each foreign key', async () => {
    const { mermaid, relationshipCount } = await call('generate-erd', { dbPath });

    expect(relationshipCount).toBe(6);
    for (const line of ['orders ||--o{ "order items"', 'users ||--o| profiles', 'users |o--o{ users'])
      expect(mermaid).toContain(line);
  });

  it('takes mock rows with its constraints on, also when it has rows already', async () => {
    expect(await refusal('generate-mock-data', { dbPath, tableName: 'orders' })).toContain(
      'Fill users first',
    );
    for (const seed of [1, 1]) {
      await fill('users', 60, seed);
      await fill('profiles', 60, seed);
      await fill('orders', 10, seed);
      await fill('order items', 45, seed);
      await fill('returns', 10, seed);
    }
    expect(await refusal('generate-mock-data', { dbPath, tableName: 'profiles' })).toContain(
      'user_id must be unique',
    );
  });

  it('gets indexes that can be created, and then needs no more', async () => {
    const { suggestions, redundant } = await call('suggest-indexes', { dbPath });

    expect(suggestions.map(({ table, columns }) => `${table}: ${columns.join()}`)).toEqual([
      'order items: sold "by"',
      'orders: user_id',
      'returns: order,line',
      'returns: user_id',
      'users: manager_id',
    ]);
    expect(redundant).toEqual([{ table: 'orders', index: 'orders_status', coveredBy: 'orders_by_status' }]);
    expect(await payloads('db:index-suggestion')).toHaveLength(5);
    for (const { suggestedSql } of suggestions) await run(suggestedSql);
    expect((await call('suggest-indexes', { dbPath })).suggestions).toEqual([]);
  });

  it('tells of each change since the last look, once', async () => {
    await call('explore-schema', { dbPath });
    const before = (await payloads('db:schema-changed')).length;
    for (const sql of [
      'drop table returns',
      'alter table orders add note text',
      'create table tags (name text)',
      'delete from profiles',
    ])
      await run(sql);
    await call('explore-schema', { dbPath });
    await call('explore-schema', { dbPath });

    const changes = (await payloads('db:schema-changed')).slice(before);
    expect(changes.map(({ table, changeType }) => `${table} ${changeType}`)).toEqual([
      'orders altered',
      'tags created',
      'returns dropped',
    ]);
  });
});

it('makes rows whose keys share a column, or must refer to their own table', async () => {
  const db = openSqliteFile(join(folder.path, 'tenants.db'));
  db.exec(`
    create table tenants (id integer primary key);
    create table teams (tenant integer references tenants, id integer, primary key (tenant, id));
    create table people (
      id integer primary key, boss integer not null references people, tenant integer not null references tenants,
      team integer not null, foreign key (tenant, team) references teams);
    insert into tenants values (1), (2), (3);
    insert into teams values (1, 10), (2, 20);`);
  const { rows } = await call('generate-mock-data', { dbPath: 'tenants.db', tableName: 'people', count: 20 });
  for (const row of rows) db.prepare('insert into people values (:id, :boss, :tenant, :team)').run(row);

  expect(db.prepare('select count(*) from people').pluck().get()).toBe(20);
  db.close();
});

it('refuses what is no database', async () => {
  await folder.write('notes.txt', 'These are notes, and not a database of any kind.');

  expect(await refusal('explore-schema', { dbPath: 'notes.txt' })).toContain('not a database');
  expect(await refusal('explore-schema', { dbPath: 'missing.db' })).toContain('does not exist');
  expect(await refusal('explore-schema', { dbPath: 'postgres://u:pw@db.example/x' })).toMatch(
    /^(?!.*pw@).*in the config/,
  );
});
