import { sql } from 'kysely';
import type { Term, TextDialect } from './dialect.ts';

/** Prefixes of these lengths begin too many terms to list, and have an index of their own. */
const SHORT = [3, 4];
const MOST_LISTED = 32;

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/**
 * FTS5 reads every row of a prefix before it gives the first, but those of whole terms only as far as it is
 * asked. So a prefix is replaced by the terms that begin with it, each found by one step through the index.
 */
function spelt(name: string, { text, isPrefix }: Term) {
  if (!isPrefix) return sql`${quoted(text)}`;
  const prefix = `${quoted(text)}*`;
  if (SHORT.includes(Array.from(text).length)) return sql`${prefix}`;
  const firstFrom = (start: unknown) =>
    sql`(select term from ${sql.id(`${name}_fts_terms`)} where term >= ${start} limit 1)`;
  return sql`(
    with recursive begun(known) as (
      select ${firstFrom(text)} union all
      select ${firstFrom(sql`known || ' '`)} from begun where instr(known, ${text}) = 1 limit ${sql.lit(MOST_LISTED)})
    select iif(count(*) = ${sql.lit(MOST_LISTED)}, ${prefix}, coalesce(group_concat('"' || known || '"', ' OR '), ${quoted(text)}))
    from begun where instr(known, ${text}) = 1)`;
}

/** The index holds no text and no positions. Triggers keep it, so rows that a restore copies in are indexed too. */
export const fts5: TextDialect = {
  index(name) {
    const [table, index] = [sql.id(name), sql.id(`${name}_fts`)];
    return [
      // A restore drops the table, and leaves its index behind.
      sql`drop table if exists ${index}`,
      sql`create virtual table ${index} using fts5(terms, content = ${sql.lit(name)}, content_rowid = 'key',
        tokenize = 'ascii', detail = none, columnsize = 0, prefix = ${sql.lit(SHORT.join(' '))})`,
      sql`create virtual table if not exists ${sql.id(`${name}_fts_terms`)} using fts5vocab(${index}, instance)`,
      sql`create trigger ${sql.id(`${name}_added`)} after insert on ${table} begin
        insert into ${index} (rowid, terms) values (new.key, new.terms); end`,
      sql`create trigger ${sql.id(`${name}_removed`)} after delete on ${table} begin
        insert into ${index} (${index}, rowid, terms) values ('delete', old.key, old.terms); end`,
    ];
  },

  matches(name, query, limit) {
    const index = sql.id(`${name}_fts`);
    const anyOf = (terms: readonly Term[]) =>
      sql`'(' || ${sql.join(
        terms.map((term) => spelt(name, term)),
        sql` || ' OR ' || `,
      )} || ')'`;
    const match = sql`(${sql.join(query.map(anyOf), sql` || ' AND ' || `)})`;
    return sql`select rowid as key from ${index} where ${index} match ${match} order by rowid desc limit ${limit}`;
  },
};
