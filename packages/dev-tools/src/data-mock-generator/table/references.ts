import type { Faker } from '@faker-js/faker';
import { listed, ToolError } from '@tutti/wording';
import type { Value } from '../generators.ts';
import type { Row } from './checks.ts';
import type { Table } from './target.ts';

const TRIES = 100;

/** A foreign key, with the values that it may take. */
type Reference = Table['foreignKeys'][number] & { parents: Value[][]; chosen?: Value[] };

/** Points a table's foreign keys at rows that exist. */
export class References {
  readonly #faker: Faker;
  readonly #table: Table;
  readonly #keys: Reference[];
  /** Whether two keys share a column, as with a tenant's id. Then they are drawn together, to agree on it. */
  readonly #areEntangled: boolean;

  constructor(faker: Faker, table: Table, keys: readonly Reference[]) {
    this.#faker = faker;
    this.#table = table;
    this.#keys = keys.toSorted((a, b) => b.columns.length - a.columns.length);
    const columns = keys.flatMap((key) => key.columns);
    this.#areEntangled = new Set(columns).size < columns.length;
  }

  has(column: string): boolean {
    return this.#keys.some(({ columns }) => columns.includes(column));
  }

  /** Draws the keys that have this column, or all of them. Columns that are `pinned` keep their values. */
  draw(row: Row, pinned: Row, column?: string): void {
    const keys = this.#keys.filter(
      ({ columns }) => this.#areEntangled || !column || columns.includes(column),
    );
    for (let tries = 1; ; tries++) {
      const settled = new Set(Object.keys(pinned));
      const orphan = keys.find((key) => !this.#point(row, key, settled));
      if (!orphan) return;
      if (orphan.parents.length > 0 && tries < TRIES) continue;
      const parent = orphan.referencedTable;
      throw new ToolError(
        'invalid_argument',
        `Cannot make rows for ${this.#table.name}: ${listed(orphan.columns)} must refer to ${parent}, which has no row for it.`,
      );
    }
  }

  /** Rows are inserted in order, so a later one may refer to this one. A parent of one child only is now taken. */
  offer(row: Row, unique: readonly { columns: string[] }[]): void {
    for (const key of this.#keys) {
      const isOneToOne = unique.some(({ columns }) => columns.join() === key.columns.join());
      const at = isOneToOne && key.chosen && key.parents.length > 1 ? key.parents.indexOf(key.chosen) : -1;
      if (at >= 0) key.parents.splice(at, 1);
      const own = this.#ownKey(row, key);
      if (own) key.parents.push(own);
    }
  }

  /** To a parent that agrees with the columns already settled; else to nothing; else to the row itself. */
  #point(row: Row, key: Reference, settled: Set<string>): boolean {
    const { columns, parents } = key;
    const agrees = (parent: Value[]) =>
      columns.every((name, at) => !settled.has(name) || row[name] === parent[at]);
    const fitting = columns.some((name) => settled.has(name)) ? parents.filter(agrees) : parents;
    const values =
      fitting.length > 0
        ? this.#faker.helpers.arrayElement(fitting)
        : (this.#nothing(row, key, settled) ?? this.#ownKey(row, key));
    if (!values) return false;
    key.chosen = values;
    for (const [at, name] of columns.entries()) {
      row[name] = values[at] ?? null;
      settled.add(name);
    }
    return true;
  }

  /** A key with a null in it is not checked. */
  #nothing(row: Row, { columns }: Reference, settled: ReadonlySet<string>): Value[] | undefined {
    const isNullable = (name: string) =>
      !settled.has(name) && this.#table.columns.some((column) => column.name === name && column.nullable);
    return columns.some(isNullable)
      ? columns.map((name) => (isNullable(name) ? null : (row[name] ?? 1)))
      : undefined;
  }

  #ownKey(row: Row, { referencedTable, referencedColumns }: Reference): Value[] | undefined {
    const values = referencedColumns.map((name) => row[name] ?? null);
    return referencedTable === this.#table.name && !values.includes(null) ? values : undefined;
  }
}
