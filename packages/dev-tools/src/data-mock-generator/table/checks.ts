import type { Faker } from '@faker-js/faker';
import type { DatabaseSyncInstance as Database } from '@photostructure/sqlite';
import { z } from 'zod';
import { decimal, type Value } from '../generators.ts';
import { textMatching } from '../matching.ts';
import type { Kind } from './columns.ts';
import { forSqlite, STRING } from './dialect.ts';
import type { Target } from './target.ts';

export type Row = Record<string, Value>;

const Verdict = z.object({ value: z.unknown() });
const Solution = z.object({ value: z.number() });

/** A CHECK constraint that can be evaluated, and that suggests values which may pass it. */
export interface Check {
  sql: string;
  columns: string[];
  passes: (row: Row) => boolean;
  guess(kind: Kind, usual: Value, row: Row, column: string): Value | undefined;
}

const DAY = /^\d{4}-\d\d-\d\d/;
const PATTERN = /\b(like|glob|regexp) +'((?:[^']|'')*)'/gi;

/** SQLite evaluates the checks of both engines. Undefined for one that it cannot. */
export function checkOf(
  faker: Faker,
  db: Database,
  sql: string,
  { engine, table }: Pick<Target, 'engine' | 'table'>,
): Check | undefined {
  const expression = engine === 'sqlite' ? sql : forSqlite(sql, table.columns);
  if (expression === undefined) return undefined;
  const names = table.columns.map(({ name }) => name);
  const code = expression.replaceAll(STRING, "''");
  const words = (code.match(/"(?:[^"]|"")+"|`[^`]+`|\[[^\]]+\]|[\p{L}\w]+/gu) ?? []).map((word) =>
    word.replace(/^["`[](.*).$/, '$1').toLowerCase(),
  );
  const columns = names.filter((name) => words.includes(name.toLowerCase()));
  const sources = columns.map((name) => `? as "${name.replaceAll('"', '""')}"`).join(', ') || '1';

  const texts = (expression.match(STRING) ?? []).map((text) => text.slice(1, -1).replaceAll("''", "'"));
  const numbers = (code.match(/-?(?<![\w.])\d+(?:\.\d+)?/g) ?? []).map(Number);
  const patterns = [...expression.matchAll(PATTERN)].map(([, operator = '', text = '']) =>
    regexOf(operator, text),
  );
  try {
    const statement = db.prepare(`select coalesce((${expression}), 1) as value from (select ${sources})`);
    const [, subject, formula] = /^"?(\w+)"? = (.+)$/s.exec(expression) ?? [];
    const isFormula = formula !== undefined && !/\b(?:and|or)\b|[<>=']/i.test(formula);
    const solution = isFormula
      ? db.prepare(`select ${formula} as value from (select ${sources})`)
      : undefined;
    const valuesIn = (row: Row) => columns.map((name) => bound(row[name] ?? null));
    /** For a check such as `total = price * quantity`, which no guess would meet. */
    const solve = (row: Row, column: string): number | undefined =>
      column === subject ? Solution.safeParse(solution?.get(...valuesIn(row))).data?.value : undefined;
    return {
      sql,
      columns,
      passes(row) {
        try {
          return Boolean(Verdict.parse(statement.get(...valuesIn(row))).value);
        } catch {
          return false;
        }
      },
      guess(kind, usual, row, column) {
        if (kind === 'integer' || kind === 'decimal')
          return solve(row, column) ?? guessNumber(faker, numbers);
        const text = guessText(faker, { texts, numbers, patterns }, usual);
        if (kind === 'text') return text;
        // A date takes only a date, and an enum or the like only what the check itself names.
        const fits = DAY.test(String(usual)) ? DAY.test(text ?? '') : texts.includes(text ?? '');
        return fits ? text : undefined;
      },
    };
  } catch {
    return undefined;
  }
}

function regexOf(operator: string, pattern: string): string {
  if (/regexp/i.test(operator)) return pattern;
  const wildcards: Record<string, string> = /like/i.test(operator)
    ? { '%': '(?:[a-z]{3,6})?', _: '[a-z]' }
    : { '*': '[a-z]{0,4}', '?': '[a-z]' };
  return pattern.replaceAll(
    /\[[^\]]+\]|[\W_]/g,
    (part) => wildcards[part] ?? (part.length > 1 ? part : `\\${part}`),
  );
}

/** One of the check's own numbers, one near it, or one between two of them. */
function guessNumber(faker: Faker, numbers: readonly number[]): number | undefined {
  if (numbers.length === 0) return undefined;
  const [a, b] = [faker.helpers.arrayElement(numbers), faker.helpers.arrayElement(numbers)];
  if (a !== b)
    return faker.datatype.boolean(0.8) ? decimal(faker, { min: Math.min(a, b), max: Math.max(a, b) }) : a;
  return a + faker.helpers.arrayElement([0, 1, -1]) * faker.number.int({ min: 1, max: 20 });
}

function guessText(
  faker: Faker,
  clues: { texts: string[]; numbers: number[]; patterns: string[] },
  current: Value,
) {
  const { texts, numbers, patterns } = clues;
  const days = texts.filter((literal) => DAY.test(literal));
  if (days.length > 0) return nearDay(faker, days);
  const text = String(current);
  // `like '%Trailers%'` more likely names a whole value than a part of one.
  const wholes = texts.flatMap((literal) => /^%([^%_]{3,})%$/.exec(literal)?.[1] ?? []);
  if (wholes.length > 0)
    return faker.datatype.boolean(0.98) ? faker.helpers.arrayElement(wholes) : `${text} ${wholes[0]}`;
  const length = Math.min(Math.max(Math.round(guessNumber(faker, numbers) ?? 0), 0), 10_000);
  const ideas = [
    ...patterns.map((pattern) => () => textMatching(faker, pattern)),
    ...texts.map((literal) => () => literal.replaceAll('%', '')),
    ...(numbers.length > 0 ? [() => text.padEnd(length, faker.string.alpha(length)).slice(0, length)] : []),
    () => text.toUpperCase(),
    () => text.toLowerCase(),
    () => (texts.length + numbers.length === 0 ? JSON.stringify({ value: text }) : undefined),
  ];
  return faker.helpers.arrayElement(ideas)();
}

function nearDay(faker: Faker, days: readonly string[]): string {
  const day = faker.helpers.arrayElement(days);
  const reach = faker.helpers.arrayElement([1, 30, 300]);
  const time = Date.parse(day.slice(0, 10)) + faker.number.int({ min: -reach, max: reach }) * 86_400_000;
  return new Date(time || 0).toISOString().slice(0, 10);
}

/** The driver passes a whole number as a real unless it is a bigint. */
function bound(value: Value): string | number | bigint | null {
  return typeof value === 'boolean' || (typeof value === 'number' && Number.isSafeInteger(value))
    ? BigInt(value)
    : value;
}
