import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { openSqliteFile } from '@tutti/store/sqlite-file';
import pg from 'pg';
import { afterAll, describe, expect, it } from 'vitest';
import { dbSchemaExplorer } from '../../db-schema-explorer/index.ts';
import { inFolder } from '../../shared/test/in-folder.ts';
import { dataMockGenerator } from '../index.ts';

const server = process.env.TUTTI_TEST_DATABASE_URL;
const name = `lending_${randomUUID().slice(-12)}`;
const url = server && Object.assign(new URL(server), { pathname: name }).href;
const { call, refusal, folder } = await inFolder([dbSchemaExplorer, dataMockGenerator], {
  databases: url ? { lending: url } : {},
});

/** A branch needs its head, who needs a branch. */
const schema = ({ id, head, film, fees }) => `
  create table country (id ${id}, name varchar(30) not null unique, code char(2));
  create table branch (id ${id}, country_id smallint not null references country, head_id integer not null unique ${head});
  create table clerk (
    id ${id}, branch_id integer not null references branch, first_name varchar(20) not null, last_name varchar(20) not null,
    email varchar(60) not null unique, active char(1) default 'Y', mentor_id integer references clerk);
  create table film (
    id ${id}, title varchar(40) not null, release_year smallint, rental_rate numeric(4, 2) not null default 4.99, ${film});
  create table loan (
    id ${id}, film_id integer not null references film, clerk_id integer not null references clerk,
    return_date timestamp, loan_date timestamp not null);
  create table shelf (side varchar(5) primary key check (side in ('left', 'right')));
  create table fee (loan_id integer not null, paid_at timestamp not null, amount numeric(5, 2) not null check (amount > 0)) ${fees};`;

function openSqlite() {
  const db = openSqliteFile(join(folder.path, 'lending.db'));
  db.exec('pragma foreign_keys = on');
  db.exec(
    schema({ id: 'integer primary key', head: 'references clerk', film: 'poster blob not null', fees: '' }),
  );
  afterAll(() => db.close());
  return { exec: async (sql) => db.exec(sql), all: async (sql) => db.prepare(sql).all() };
}

async function openPostgres() {
  const [admin, db] = [new pg.Client(server), new pg.Client(url)];
  await admin.connect();
  await admin.query(`create database ${name}`);
  await db.connect();
  await db.query(`create type rating as enum ('G', 'PG-13');
    ${schema({
      id: 'integer generated always as identity primary key',
      head: '',
      film: 'ratings rating[] not null, extras text[] not null check (cardinality(extras) > 0), words tsvector not null, serial serial',
      fees: 'partition by range (paid_at)',
    })}
    alter table branch add foreign key (head_id) references clerk;
    create table fee_1 partition of fee for values from ('2019-01-01') to ('2019-02-01');
    create table fee_2 partition of fee for values from ('2019-02-01') to ('2019-03-01');
    alter table fee_1 add foreign key (loan_id) references loan;`);
  afterAll(async () => {
    await db.end();
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  });
  return { exec: (sql) => db.query(sql), all: async (sql) => (await db.query(sql)).rows };
}

const engines = [['lending.db', openSqlite()], ...(server ? [['lending', await openPostgres()]] : [])];

describe.each(engines)('%s, with a cycle of foreign keys', (dbPath, { exec, all }) => {
  const make = (args) => call('generate-mock-data', { dbPath, seed: 1, ...args });

  it('gives advice that leads somewhere, and makes a cycle in one go', async () => {
    expect(await refusal('generate-mock-data', { dbPath, tableName: 'loan' })).toMatch(
      /Fill film, then country, then (clerk together with branch|branch together with clerk) first/,
    );
    await exec("insert into country (name) values ('Atlantis')");
    const { rows, sql } = await make({ tableName: 'branch', count: 3 });
    await exec(sql);

    expect(await all('select id, country_id, head_id from branch order by id')).toEqual(rows);
  });

  it('fills every table, again and again, and leaves the numbering to go on', async () => {
    const { sql, notes, degraded } = await make({ count: 30 });
    await exec(sql);
    await exec((await make({ count: 30 })).sql);
    await exec("insert into country (name) values ('Utopia')");

    const counts = [];
    for (const table of ['country', 'branch', 'clerk', 'film', 'loan', 'fee', 'shelf'])
      counts.push((await all(`select * from ${table}`)).length);
    expect(counts).toEqual([62, 63, 63, 60, 60, 60, 2]);
    expect([notes, degraded]).toEqual([
      [expect.stringContaining('more than 2 rows for shelf'), expect.stringContaining('go in together')],
      undefined,
    ]);
  });

  it('makes rows that tell one story', async () => {
    const { tables } = await make({ count: 5 });
    const rowsOf = (table) => tables.find(({ name }) => name === table).rows;

    for (const { first_name, email, active } of rowsOf('clerk'))
      expect(`${email} ${active}`).toMatch(new RegExp(`^${first_name}.*@example\\.\\w+ [YN]$`, 'i'));
    expect(rowsOf('loan').filter((row) => row.return_date <= row.loan_date)).toEqual([]);
    expect(rowsOf('film').filter((row) => row.rental_rate > 7.5 || row.release_year < 1990)).toEqual([]);
  });
});

it('names the table that it could not read', async () => {
  const db = openSqliteFile(join(folder.path, 'broken.db'));
  db.exec('create table a (x); create table b (x); create view stale as select x from a; drop table a');
  db.close();

  expect((await call('explore-schema', { dbPath: 'broken.db' })).notes).toEqual([
    expect.stringMatching(/broken\.db: the columns of stale could not be read: no such table/),
  ]);
});
