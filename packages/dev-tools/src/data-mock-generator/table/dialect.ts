import { type DatabaseSyncInstance as Database, DatabaseSync } from '@photostructure/sqlite';
import type { Column } from './target.ts';

export const STRING = /'(?:[^']|'')*'/g;
const CAST =
  /::(?:character varying|double precision|time(?:stamp)? with(?:out)? time zone|"[^"]+"|[\w.]+)(?:\([\d,]+\))?(?:\[\])?/g;
const CLASSES: Record<string, string> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  digit: '0-9',
  lower: 'a-z',
  upper: 'A-Z',
  space: String.raw`\s`,
  xdigit: '0-9A-Fa-f',
};
const MOMENT = /^(?:timestamp|date)/;
const OPERAND = String.raw`"[^"]+"|\w+(?:\(\))?`;
const SHIFT = new RegExp(
  String.raw`(${OPERAND}) ([+-]) (?:'(\d+ (?:year|mon|day)s?|\d\d:\d\d:\d\d)'::interval|(\d+)(?![\d.]))`,
  'g',
);

/** An empty database, with the functions that PostgreSQL's checks commonly call and SQLite lacks. */
export function openEvaluator(): Database {
  const strict =
    (work: (...texts: string[]) => string | number) =>
    (...values: unknown[]) =>
      values.includes(null) ? null : work(...values.map(String));
  const functions = {
    regexp: strict((pattern = '', text = '') => Number(new RegExp(pattern).test(text))),
    char_length: strict((text = '') => Array.from(text).length),
    btrim: strict((text = '') => text.trim()),
    now: () => new Date().toISOString(),
    cardinality: strict((list = '') => (list === '{}' ? 0 : list.split(',').length)),
    array_length: strict((list = '') => list.split(',').length),
    jsonb_typeof: strict((json = '') => (json.startsWith('[') ? 'array' : 'object')),
    num_nonnulls: (...values: unknown[]) => values.filter((value) => value !== null).length,
  };
  const db = new DatabaseSync(':memory:');
  for (const [name, work] of Object.entries(functions)) db.function(name, { varargs: true }, work);
  return db;
}

/** PostgreSQL prints its checks with casts, arrays and operators of its own. Undefined if SQLite would misread one. */
export function forSqlite(sql: string, columns: readonly Column[]): string | undefined {
  const shifted = withMomentsShifted(sql, columns);
  if (shifted === undefined) return undefined;
  const strings: string[] = [];
  return shifted
    .replaceAll(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole)
    .replaceAll(/'(-?[\d.]+)'::(?:integer|bigint|smallint|numeric|double precision|real)/g, '$1')
    .replaceAll(STRING, (text) => `'${strings.push(text) - 1}'`)
    .replaceAll(CAST, '')
    .replaceAll(
      /(=|<>) (?:ANY|ALL) \((?:\(ARRAY\[([^\]]*)\]\)|ARRAY\[([^\]]*)\])\)/g,
      (_whole, sign, inner?: string, list?: string) => `${sign === '=' ? 'IN' : 'NOT IN'} (${inner ?? list})`,
    )
    .replaceAll(
      / (!?)(~~?)\*? /g,
      (_whole, not, operator) => ` ${not ? 'NOT ' : ''}${operator === '~' ? 'REGEXP' : 'LIKE'} `,
    )
    .replaceAll(/TRIM\(BOTH FROM /g, 'trim(')
    .replaceAll(/'(\d+)'/g, (_whole, at) => strings[Number(at)] ?? '');
}

/** SQLite would take a date for the number of its year, so each sum becomes a call. Other arithmetic is given up. */
function withMomentsShifted(sql: string, columns: readonly Column[]): string | undefined {
  const isMoment = (operand: string) =>
    /^(?:CURRENT_(?:DATE|TIMESTAMP)|now\(\))$/.test(operand) ||
    columns.some(({ name, type }) => MOMENT.test(type) && [name, `"${name}"`].includes(operand));
  const shifted = sql.replaceAll(
    SHIFT,
    (whole, moment: string, sign: string, span?: string, days?: string) => {
      const by = sign + (span?.replace('mon', 'month') ?? `${days} days`);
      return isMoment(moment) ? `substr(datetime(${moment}, '${by}'), 1, length(${moment}))` : whole;
    },
  );
  const code = shifted.replaceAll(STRING, "''");
  const summed = code.match(new RegExp(String.raw`(?:${OPERAND})(?= [+-] )|(?<= [+-] )(?:${OPERAND})`, 'g'));
  return code.includes('::interval') || summed?.some(isMoment) ? undefined : shifted;
}
