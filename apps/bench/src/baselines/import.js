// The import benchmark's baseline: parse a CSV file, and insert its rows in one durable transaction.
import { readFileSync } from 'node:fs';
import { DatabaseSync, enhance } from '@photostructure/sqlite';
import { parse } from 'csv-parse/sync';

const [file = '', database = ''] = process.argv.slice(2);
const [header = [], ...rows] = parse(readFileSync(file));

const db = enhance(new DatabaseSync(database));
db.pragma('cache_size = -16000');
db.pragma('journal_mode = wal');
db.pragma('synchronous = full');
db.exec(`create table entries (${header.map((_, index) => `c${index} text`).join()})`);
const insert = db.prepare(`insert into entries values (${header.map(() => '?').join()})`);
db.transaction(() => {
  for (const row of rows) insert.run(...row);
})();
db.close();
