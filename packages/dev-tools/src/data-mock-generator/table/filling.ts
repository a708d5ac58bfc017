import type { Faker } from '@faker-js/faker';
import type { DatabaseSyncInstance as Database } from '@photostructure/sqlite';
import { listed, ToolError } from '@tutti/wording';
import type { Field } from '../fields.ts';
import type { Value } from '../generators.ts';
import type { Row } from './checks.ts';
import { openEvaluator } from './dialect.ts';
import { inOrder } from './order.ts';
import { Exhausted, RowMaker } from './rows.ts';
import { type Filled, scriptFor } from './script.ts';
import { lackedBy, type Target } from './target.ts';

export interface Filling {
  targets: Target[];
  /** The table that was asked for, which `fields` are for. Without it, all were. */
  only: string | undefined;
  fields: Field[];
  count: number;
  /** Whether the database was asked for, even if it has only one table. */
  isWhole: boolean;
}

/** As a database would give it back. */
const asKey = (value: Value) => (typeof value === 'boolean' ? String(value) : value);
const namesOf = (targets: readonly Target[]) => targets.map(({ table }) => table.name);

export function fill(faker: Faker, filling: Filling) {
  const { only } = filling;
  const db = openEvaluator();
  try {
    const filler = new TableFiller(faker, db, filling);
    const groups = only
      ? [filler.fill(cycleOf(only, filling))]
      : inOrder(filling.targets).map((group) => filler.attempt(group));
    const tables = groups.flat().map(({ table, rows }) => ({ name: table.name, rows }));
    const answer = {
      rows: tables.find(({ name }) => name === only)?.rows ?? [],
      caveats: [...filler.caveats],
    };
    if (!filling.isWhole && tables.length === 1) return answer;

    const cycles = groups
      .filter(({ length }) => length > 1)
      .map(
        (group) =>
          `${listed(namesOf(group))} each need a row of another, so they go in together, as sql does it.`,
      );
    return { ...answer, tables, sql: scriptFor(groups), notes: [...filler.notes, ...cycles] };
  } finally {
    db.close();
  }
}

/** The table, and those in a cycle with it. Any other empty table that it needs must be filled before. */
function cycleOf(name: string, { targets, fields }: Filling): Target[] {
  const isGiven = (column: string) => fields.some((field) => field.name === column);
  const needed = targets.slice(0, 1);
  for (const target of needed) {
    if (target.table.kind === 'view')
      throw new ToolError('invalid_argument', 'tableName: a view takes no rows. Name a table.');
    const lacked = lackedBy(target, (column) => target.table.name === name && isGiven(column));
    needed.push(...targets.filter((other) => lacked.includes(other.table.name) && !needed.includes(other)));
  }
  const before = inOrder(needed);
  const cycle = before.pop() ?? [];
  if (before.length === 0) return cycle;
  const steps = before.map((group) => namesOf(group).join(' together with '));
  throw new ToolError(
    'invalid_argument',
    `Cannot make rows for ${name} yet: it needs rows of empty tables. Fill ${steps.join(', then ')} first, or leave out tableName to fill every table.`,
  );
}

/** Fills tables one after another, each of which may refer to the rows made so far. */
class TableFiller {
  readonly caveats = new Set<string>();
  readonly notes: string[] = [];
  readonly #faker: Faker;
  readonly #db: Database;
  readonly #filling: Filling;
  readonly #made = new Map<string, Row[]>();

  constructor(faker: Faker, db: Database, filling: Filling) {
    this.#faker = faker;
    this.#db = db;
    this.#filling = filling;
  }

  /** One table's trouble does not stop the others. */
  attempt(group: Target[]): Filled[] {
    try {
      const virtual = group.find(({ table }) => table.kind !== 'table');
      if (virtual)
        throw new ToolError(
          'invalid_argument',
          `${virtual.table.name} is a virtual table, and gets no rows.`,
        );
      return this.fill(group);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      this.notes.push(error.message);
      for (const name of namesOf(group)) this.#made.delete(name);
      return [];
    }
  }

  /** In a cycle, drafts come first. They settle the keys, so that each table can refer to the others. */
  fill(group: Target[]): Filled[] {
    const names = namesOf(group);
    for (const target of group.length > 1 ? group : []) {
      const keyed = this.#referredTo(target, group);
      const drafts = this.#rows(withoutKeysTo(names, target), group, []);
      const keys = drafts.map((row) => Object.fromEntries(keyed.map((name) => [name, row[name] ?? null])));
      this.#made.set(target.table.name, keys);
    }
    return group.map((target) => {
      const rows = this.#rows(target, group, this.#made.get(target.table.name) ?? []);
      this.#made.set(target.table.name, rows);
      return { ...target, rows };
    });
  }

  #rows(target: Target, group: readonly Target[], pinned: readonly Row[]): Row[] {
    const { only, fields, count, targets } = this.#filling;
    const { table, keys } = target;
    const parents = table.foreignKeys.map(({ referencedTable, referencedColumns }, at) => {
      const made = referencedTable === table.name ? [] : (this.#made.get(referencedTable) ?? []);
      const values = made.map((row) => referencedColumns.map((name) => asKey(row[name] ?? null)));
      return [...(keys.parents[at] ?? []), ...values.filter((key) => !key.includes(null))];
    });
    const isAlone = only !== undefined && group.length === 1;
    const numbered = isAlone ? [] : this.#referredTo(target, only ? group : targets);
    const given = table.name === only ? fields : [];
    const maker = new RowMaker(
      this.#faker,
      this.#db,
      { ...target, keys: { ...keys, parents } },
      given,
      numbered,
    );
    for (const caveat of maker.caveats) this.caveats.add(caveat);

    const rows: Row[] = [];
    try {
      while (rows.length < (pinned.length || count)) rows.push(maker.next(pinned[rows.length]));
    } catch (error) {
      if (!(error instanceof Exhausted) || only || group.length > 1) throw error;
      this.notes.push(error.message);
    }
    return rows;
  }

  #referredTo({ table }: Target, by: readonly Target[]): string[] {
    return by
      .flatMap((other) => other.table.foreignKeys)
      .flatMap((key) => (key.referencedTable === table.name ? key.referencedColumns : []));
  }
}

function withoutKeysTo(names: readonly string[], { table, keys, engine }: Target): Target {
  const stays = (_key: unknown, at: number) => !names.includes(table.foreignKeys[at]?.referencedTable ?? '');
  return {
    engine,
    table: { ...table, foreignKeys: table.foreignKeys.filter(stays) },
    keys: { ...keys, parents: keys.parents.filter(stays) },
  };
}
