import { sql } from 'kysely';
import type { Term, TextDialect } from './dialect.ts';

const quoted = ({ text, isPrefix }: Term) => `"${text.replaceAll('"', '""')}"${isPrefix ? '*' : ''}`;

/** The index holds no text and no positions. Triggers keep it, so rows that a restore copies in are indexed too. */
export const fts5: TextDialect = {
  index(name) {
    const [table, index] = [sql.id(name), sql.id(`${name}_fts`)];
    return [
      // A restore drops the table, and leaves its index behind.
      sql`drop table if exists ${index}`,
      sql`create virtual table ${index} using fts5(terms, content = ${sql.lit(name)}, content_rowid = 'key',
        tokenize = 'ascii', detail = none, columnsize = 0)`,
      sql`create trigger ${sql.id(`${name}_added`)} after insert on ${table} begin
        insert into ${index} (rowid, terms) values (new.key, new.terms); end`,
      sql`create trigger ${sql.id(`${name}_removed`)} after delete on ${table} begin
        insert into ${index} (${index}, rowid, terms) values ('delete', old.key, old.terms); end`,
    ];
  },

  matches(name, query, limit) {
    const index = sql.id(`${name}_fts`);
    const match = query.map((terms) => `(${terms.map(quoted).join(' OR ')})`).join(' AND ');
    return sql`select rowid as key from ${index} where ${index} match ${match} order by rowid desc limit ${limit}`;
  },
};
