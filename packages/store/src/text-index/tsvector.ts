import { sql } from 'kysely';
import type { Term, TextDialect } from './dialect.ts';

/** The terms as they are, with no parser or dictionary, which would differ from SQLite's and with the locale. */
const VECTOR = sql`array_to_tsvector(string_to_array(terms, ' '))`;

const quoted = ({ text, isPrefix }: Term) => `'${text.replaceAll(/['\\]/g, '$&$&')}'${isPrefix ? ':*' : ''}`;

export const tsvector: TextDialect = {
  index: (name) => [sql`create index ${sql.id(`${name}_terms`)} on ${sql.id(name)} using gin ((${VECTOR}))`],

  // For a common term the planner walks the keys down instead, and stops at the limit.
  matches(name, query, limit) {
    const match = query.map((terms) => `(${terms.map(quoted).join(' | ')})`).join(' & ');
    return sql`select key from ${sql.id(name)} where ${VECTOR} @@ ${match}::tsquery order by key desc limit ${limit}`;
  },
};
