import type { Faker } from '@faker-js/faker';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { counted, didYouMean, listed, ToolError } from '@tutti/wording';
import { fingerprintOf } from '@tutti/workbench';
import { type Field, makerOf } from '../fields.ts';
import type { Value } from '../generators.ts';
import { type Check, checkOf, type Row } from './checks.ts';
import { harmonise } from './coherence.ts';
import { type Filler, fillerOf } from './columns.ts';
import { References } from './references.ts';
import type { Column, Table, Target } from './target.ts';

const TRIES = 2_000;
/** A unique text is drawn anew so often before it is made unique by force. */
const PLAIN_TRIES = 20;

/** The table has all the rows that its unique keys allow. */
export class Exhausted extends ToolError {}

/** Makes rows that a table accepts: each is drawn, then mended where it breaks a check or a unique key. */
export class RowMaker {
  readonly caveats: string[] = [];
  readonly #faker: Faker;
  readonly #table: Table;
  readonly #fillers = new Map<string, Filler & { nullable: boolean; isFixed?: boolean }>();
  readonly #references: References;
  readonly #unique: { columns: string[]; taken: Set<string> }[];
  readonly #checks: Check[] = [];
  #made = 0;

  constructor(
    faker: Faker,
    db: DatabaseSyncInstance,
    { table, engine, keys }: Target,
    fields: readonly Field[],
    /** Columns that the database would number, but that rows made along with these refer to. */
    numbered: readonly string[] = [],
  ) {
    this.#faker = faker;
    this.#table = table;
    const names = table.columns.map(({ name }) => name);
    const stray = fields.find(({ name }) => !names.includes(name));
    if (stray) throw this.#refusal(`it has no column "${stray.name}".${didYouMean(stray.name, names)}`);

    const isGiven = (name: string) => fields.some((field) => field.name === name);
    const open = table.foreignKeys
      .map((key, at) => ({ ...key, parents: keys.parents[at] ?? [] }))
      .filter(({ columns }) => !columns.every(isGiven));
    this.#references = new References(faker, table, open);

    for (const column of table.columns) {
      const field = fields.find(({ name }) => name === column.name);
      const isKey = keys.unique.some(({ columns }) => columns.includes(column.name));
      const filler = this.#fillerOf(
        numbered.includes(column.name) && column.generated === 'sequence'
          ? { ...column, generated: undefined }
          : column,
        engine,
        field,
        isKey ? (keys.highest[column.name] ?? 0) : undefined,
      );
      if (filler)
        this.#fillers.set(column.name, {
          ...filler,
          nullable: column.nullable,
          isFixed: field !== undefined,
        });
    }

    // A key with a column that the database fills in is unique by that.
    const unique = keys.unique.filter(({ columns }) => columns.every((name) => this.#fillers.has(name)));
    this.#unique = unique.map(({ columns, taken }) => ({ columns, taken: new Set(taken) }));
    for (const { columns } of unique.filter(
      ({ complete, columns }) => !complete && !columns.some((name) => name in keys.highest),
    )) {
      this.caveats.push(
        `${table.name} is large, so ${listed(columns)} was compared with only some of its rows.`,
      );
    }
    for (const sql of table.checks) {
      const check = checkOf(faker, db, sql, { engine, table });
      if (check) this.#checks.push(check);
      else this.caveats.push(`The rows may break this check, which could not be evaluated: ${sql}`);
    }
  }

  /** A row, with the values that are `pinned`. */
  next(pinned: Row = {}): Row {
    const row: Row = Object.fromEntries(
      [...this.#fillers].map(([name, { make, fit }]) => [name, fit(make())]),
    );
    harmonise(this.#faker, row, (name, value) => {
      const filler = this.#fillers.get(name);
      if (filler && !filler.isFixed && filler.fit(value) === value) row[name] = value;
    });
    Object.assign(row, pinned);
    this.#references.draw(row, pinned);

    let crowded: string[] | undefined;
    for (let tries = 0; ; tries++) {
      const check = this.#checks.find(({ passes }) => !passes(row));
      const clash = check
        ? undefined
        : this.#unique.find((key) => key.taken.has(fingerprintIn(row, key.columns) ?? ''));
      if (check) this.#mend(row, check, pinned);
      else if (clash) this.#vary(row, clash.columns, tries, pinned);
      else return this.#accept(row);

      crowded = clash?.columns ?? crowded;
      if (tries < TRIES) continue;
      if (check && !crowded) {
        const advice = check.columns.length > 0 ? ' Give them in schema.' : '';
        throw this.#refusal(`no values were found that pass the check ${check.sql}.${advice}`);
      }
      throw new Exhausted(
        'invalid_argument',
        `Cannot make more than ${counted(this.#made, 'row')} for ${this.#table.name}: ${listed(crowded ?? [])} must be unique, and there are no more values.`,
      );
    }
  }

  #fillerOf(
    column: Column,
    engine: string,
    field: Field | undefined,
    highest: number | undefined,
  ): Filler | undefined {
    const filler = fillerOf(this.#faker, column, this.#table.name, engine);
    const plain = { kind: 'other', fit: (value: Value) => value } as const;
    if (field) {
      const make = makerOf(this.#faker, field);
      return { ...plain, make: () => make(this.#made) };
    }
    if (this.#references.has(column.name)) return { ...plain, make: () => null };
    if (column.generated) return undefined;
    if (filler?.kind === 'integer' && highest !== undefined) {
      let last = highest;
      return { ...filler, make: () => ++last };
    }
    if (filler || column.nullable || column.defaultValue) return filler;
    throw this.#refusal(
      `no values are known for ${column.name}, of type ${column.type}. Give them in schema.`,
    );
  }

  /** Draws one of a check's columns anew: as usual, from the check's own clues, or as null. */
  #mend(row: Row, check: Check, pinned: Row): void {
    if (check.columns.length === 0) return;
    const name = this.#faker.helpers.arrayElement(check.columns);
    const filler = this.#fillers.get(name);
    if (!filler || name in pinned) return;
    const luck = this.#faker.number.float();
    if (filler.nullable && !filler.isFixed && /\bnull|nonnulls/i.test(check.sql) && luck < 0.2)
      row[name] = null;
    else if (this.#references.has(name)) this.#references.draw(row, pinned, name);
    else if (filler.isFixed || luck > 0.7) row[name] = filler.fit(filler.make());
    else row[name] = filler.fit(check.guess(filler.kind, filler.make(), row, name) ?? filler.make());
  }

  #vary(row: Row, columns: readonly string[], tries: number, pinned: Row): void {
    const name = this.#faker.helpers.arrayElement(columns);
    const filler = this.#fillers.get(name);
    if (!filler || name in pinned) return;
    if (filler.nullable && !filler.isFixed && tries > TRIES / 2) row[name] = null;
    else if (this.#references.has(name)) this.#references.draw(row, pinned, name);
    else if (filler.kind !== 'text' || tries < PLAIN_TRIES || tries % 2 === 0)
      row[name] = filler.fit(filler.make());
    else row[name] = this.#numbered(filler);
  }

  /** A usual text with a number in it, where that leaves it an address or a name that fits. */
  #numbered({ make, fit }: Filler): Value {
    const [text, number] = [String(make()), String(this.#faker.number.int({ min: 2, max: 9_999 }))];
    const marked = text.replace(/@|$/, (end) =>
      end || !/[A-Z][a-z]| /.test(text) ? number + end : ` ${number}`,
    );
    return fit(marked) === marked
      ? marked
      : fit(this.#faker.string.alphanumeric({ length: 4, casing: 'lower' }) + text);
  }

  #accept(row: Row): Row {
    for (const { columns, taken } of this.#unique) {
      const fingerprint = fingerprintIn(row, columns);
      if (fingerprint) taken.add(fingerprint);
    }
    this.#references.offer(row, this.#unique);
    this.#made++;
    return row;
  }

  #refusal(reason: string): ToolError {
    return new ToolError('invalid_argument', `Cannot make rows for ${this.#table.name}: ${reason}`);
  }
}

/** Undefined for a key with a null in it, which never clashes. */
function fingerprintIn(row: Row, columns: readonly string[]): string | undefined {
  const values = columns.map((name) => row[name] ?? null);
  return values.includes(null) ? undefined : fingerprintOf(values);
}
