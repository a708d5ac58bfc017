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

it('gives names that differ, and texts that suit their table', async () => {
  const db = openSqliteFile(join(folder.path, 'words.db'));
  db.exec(`create table category (name text);
    create table visit (last_login_ip text, error_message text, state text, country text, composer text, user_id integer)`);
  db.close();
  const { tables } = await call('generate-mock-data', { dbPath: 'words.db', seed: 1 });

  expect(new Set(tables[0].rows.map((row) => row.name)).size).toBe(10);
  for (const row of tables[1].rows)
    expect(Object.values(row).join('|')).toMatch(
      /^[\d.]+\|(The|A) [a-z ]+\.\|[\w ]+\|United States\|\S+ .+\|(\d|10)$/,
    );
});

it('gives the SQL also for a database of one table', async () => {
  const db = openSqliteFile(join(folder.path, 'one.db'));
  db.exec("create table trip (starts date, ends date check (ends > date(starts, '+40 days')))");
  const { rows, sql } = await call('generate-mock-data', { dbPath: 'one.db', seed: 1 });
  db.exec(sql);

  expect(db.prepare('select * from trip where ends = date(ends)').all()).toEqual(rows);
  db.close();
});

describe.runIf(server)("PostgreSQL's own rules", () => {
  const [dbPath, { exec } = {}] = engines[1] ?? [];
  async function fill(tableName, definition, seeds) {
    await exec(`create table ${tableName} ${definition}`);
    const answers = [];
    for (const seed of seeds) {
      const answer = await call('generate-mock-data', { dbPath, tableName, seed, count: 8 });
      const rows = JSON.stringify(answer.rows).replaceAll("'", "''");
      await exec(
        `insert into ${tableName} select * from json_populate_recordset(null::${tableName}, '${rows}')`,
      );
      answers.push(answer);
    }
    return answers;
  }

  it('meets checks that reckon with dates, and keys that it pads or abbreviates', async () => {
    const answers = await fill(
      'lease',
      `(starts date, ends date check (ends >= starts + 30), born date check (born < current_date - interval '18 years'),
        phone text check (phone ~ '^[[:digit:]]{8}$'), side char(9) check (side in ('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h')),
        is_main boolean not null, primary key (side, is_main))`,
      [1, 2],
    );

    expect(answers.map(({ degraded }) => degraded)).toEqual([undefined, undefined]);
  });

  it('makes ranges that do not overlap, and names the rules that it cannot evaluate', async () => {
    const [{ degraded }] = await fill(
      'stay',
      '(during tstzrange not null, exclude using gist (during with &&), a date, b date check (b - a < 9000))',
      [1],
    );

    expect(JSON.stringify(degraded)).toMatch(/\(b - a\) < 9000.*EXCLUDE USING gist/);
  });

  it('refuses a partitioned table that has no partition', async () => {
    await exec('create table visit (day date) partition by range (day)');
    await call('explore-schema', { dbPath });

    expect(await refusal('generate-mock-data', { dbPath, tableName: 'visit' })).toContain('no partition yet');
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
