import { quoted, type Table, uniqueKeysOf } from './schema.ts';

/** PostgreSQL cuts names at 63 bytes; this leaves room for a number. */
const LONGEST_NAME = 58;

/** An index for each foreign key, declared or plain from its name, that no index starts with. */
export function missingIndexes(tables: readonly Table[]) {
  const taken = new Set(
    tables
      .flatMap(({ name, indexes }) => [name, ...indexes.map((index) => index.name)])
      .map((name) => name.toLowerCase()),
  );

  return tables
    .filter(({ kind }) => kind === 'table')
    .flatMap((table) => {
      const indexed = [
        table.primaryKey,
        ...table.indexes.filter(servesLookups).map(({ columns }) => columns),
      ];
      // Longest first, since its index may serve a shorter key too.
      return [...referencesOf(table, tables)]
        .toSorted((a, b) => b.columns.length - a.columns.length)
        .flatMap(({ columns, reason }) => {
          const leads = (index: readonly string[]) =>
            columns.every((column) => index.slice(0, columns.length).includes(column));
          const pinsRow = uniqueKeysOf(table).some((key) => key.every((column) => columns.includes(column)));
          if (pinsRow || indexed.some(leads)) return [];
          indexed.push(columns);
          const name = freeName(`idx_${table.name}_${columns.join('_')}`, taken);
          const suggestedSql = `CREATE INDEX ${quoted(name)} ON ${table.sqlName} (${columns.map(quoted).join(', ')});`;
          return { table: table.name, columns, reason, suggestedSql };
        });
    });
}

/** Plain indexes whose columns another index starts with. They cost on every write. */
export function redundantIndexes(tables: readonly Table[]) {
  return tables.flatMap(({ name: table, indexes }) => {
    const plain = indexes.filter(({ where, method }) => !where && !method);
    return plain.flatMap((index, at) => {
      const wider = plain.find(
        (other, otherAt) =>
          index.columns.every((column, place) => other.columns[place] === column) &&
          (other.columns.length > index.columns.length || other.unique || otherAt < at),
      );
      return wider && !index.unique ? { table, index: index.name, coveredBy: wider.name } : [];
    });
  });
}

function* referencesOf(table: Table, tables: readonly Table[]) {
  for (const { columns, referencedTable } of table.foreignKeys) {
    const reason = `No index starts with this foreign key, so a join from ${referencedTable}, or a delete there, reads all of ${table.name}.`;
    yield { columns, reason };
  }
  for (const { name } of table.columns) {
    const noun = /^(.+?)(?:_id|_ID|Id)$/.exec(name)?.[1]?.toLowerCase();
    if (!noun || table.foreignKeys.some(({ columns }) => columns.includes(name))) continue;
    const forms = [noun, `${noun}s`, `${noun}es`, noun.replace(/y$/, 'ies')];
    const parent = tables.find((other) => other !== table && forms.includes(other.name.toLowerCase()));
    if (parent)
      yield {
        columns: [name],
        reason: `By its name it refers to ${parent.name}, though no foreign key says so, and no index starts with it.`,
      };
  }
}

/** A partial index serves only if all that it leaves out is nulls. */
function servesLookups({ where, method, columns }: Table['indexes'][number]): boolean {
  const filled = /^\(?"?(.+?)"? is not null\)?$/i.exec(where ?? '')?.[1];
  return (!method || method === 'hash') && (!where || filled === columns[0]);
}

function freeName(wanted: string, taken: Set<string>): string {
  const base = wanted.toLowerCase().replaceAll(/\W+/g, '_').slice(0, LONGEST_NAME);
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base}_${number}`;
  taken.add(name);
  return name;
}
