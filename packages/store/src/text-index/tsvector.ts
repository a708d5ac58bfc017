import { sql } from 'kysely';
import type { Term, TextDialect } from './dialect.ts';

/** The terms as they are, with no parser or dictionary, which would differ from SQLite's and with the locale. */
const VECTOR = sql`array_to_tsvector(string_to_array(terms, ' '))`;

const TRIED_FOR_EACH = 10;

const quoted = ({ text, isPrefix }: Term) => `'${text.replaceAll(/['\\]/g, '$&$&')}'${isPrefix ? ':*' : ''}`;

export const tsvector: TextDialect = {
  index: (name) => [sql`create index ${sql.id(`${name}_terms`)} on ${sql.id(name)} using gin ((${VECTOR}))`],

  // GIN gives all its matches at once, and the planner would walk the whole table for a term that it takes for
  // common. So the latest rows are tried first, which is enough for a common term, and only then the index.
  matches(name, query, limit) {
    const table = sql.id(name);
    const matching = sql`${VECTOR} @@ ${query.map((terms) => `(${terms.map(quoted).join(' | ')})`).join(' & ')}::tsquery`;
    return sql`
      with latest as materialized (
        select key from (select key, terms from ${table} order by key desc limit ${limit * TRIED_FOR_EACH}) as tried
        where ${matching} limit ${limit}
      ), anywhere as materialized (
        select key from ${table} where (select count(*) from latest) < ${limit} and ${matching}
      )
      select key from latest union select key from anywhere order by key desc limit ${limit}`;
  },
};
