import { type Table, uniqueKeysOf } from './schema.ts';

/** Words that Mermaid would read as its own. */
const RESERVED =
  /^(?:erDiagram|style|class(?:Def)?|direction|title|acc(?:Title|Descr)|one|many|zero|only|to|optionally|u|end|subgraph)$/i;

/** A Mermaid diagram of some tables, and of the foreign keys that they have. */
export function diagramOf(tables: readonly Table[], { keysOnly }: { keysOnly: boolean }) {
  const relationships = tables.flatMap((table) =>
    table.foreignKeys.map(({ columns, referencedTable }) => {
      const isOptional = table.columns.some(({ name, nullable }) => nullable && columns.includes(name));
      const isSingle = uniqueKeysOf(table).some((key) => key.every((column) => columns.includes(column)));
      const line = `${isOptional ? '|o' : '||'}--${isSingle ? 'o|' : 'o{'}`;
      return `  ${entity(referencedTable)} ${line} ${entity(table.name)} : ${label(columns.join(', '))}`;
    }),
  );
  const entities = tables.flatMap((table) => [
    `  ${entity(table.name)} {`,
    ...attributesOf(table, keysOnly),
    '  }',
  ]);
  return {
    mermaid: ['erDiagram', ...entities, ...relationships].join('\n'),
    relationshipCount: relationships.length,
  };
}

function attributesOf(table: Table, keysOnly: boolean): string[] {
  return table.columns.flatMap(({ name, type, primaryKey }) => {
    const keys = [
      primaryKey && 'PK',
      table.foreignKeys.some(({ columns }) => columns.includes(name)) && 'FK',
      !primaryKey && uniqueKeysOf(table).some((key) => key.join() === name) && 'UK',
    ].filter(Boolean);
    if (keysOnly && keys.length === 0) return [];
    const parts = [
      word(type.replace(/\s*\(.*\)/, '') || 'any'),
      word(name),
      keys.join(', '),
      word(name) !== name && label(name),
    ];
    return `    ${parts.filter(Boolean).join(' ')}`;
  });
}

function entity(name: string): string {
  return /^[a-z_]\w*$/i.test(name) && !RESERVED.test(name) ? name : label(name);
}

function word(text: string): string {
  return text.replaceAll(/[^\p{L}\w[\]]+/gu, '_').replace(/^(?=[\d[\]]|[pfu]k(?!\w))/i, '_');
}

function label(text: string): string {
  return `"${text.replaceAll(/["%\\<>`~\p{Cc}]/gu, '_')}"`;
}
