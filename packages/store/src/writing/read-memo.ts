import { type CompiledQuery, OperationNodeTransformer, type RawNode, type TableNode } from 'kysely';

const MOST_ANSWERS = 500;

/** What one prepared query has given, for as long as nothing is written to a table that it reads. */
export class Answers<Row> {
  readonly tables: readonly string[];
  readonly #rows = new Map<string, readonly Row[]>();

  constructor(tables: readonly string[]) {
    this.tables = tables;
  }

  /** Undefined for a query that writes, or whose tables cannot be told. */
  static for<Row>({ query }: CompiledQuery<Row>): Answers<Row> | undefined {
    if (query.kind !== 'SelectQueryNode') return undefined;
    const finder = new TableFinder();
    finder.transformNode(query);
    return finder.isUnsure ? undefined : new Answers([...finder.tables]);
  }

  get(key: string): readonly Row[] | undefined {
    return this.#rows.get(key);
  }

  set(key: string, rows: readonly Row[]): void {
    if (this.#rows.size >= MOST_ANSWERS) this.#rows.clear();
    this.#rows.set(
      key,
      rows.map((row) => Object.freeze(row)),
    );
  }

  clear(): void {
    this.#rows.clear();
  }
}

/** Under the write lock only this process changes rows, so a query that it has run need not be run again. */
export class ReadMemo {
  readonly #held = new Set<Answers<unknown>>();
  #changes = 0;

  async recall<Row>(answers: Answers<Row>, key: string, read: () => Promise<Row[]>): Promise<Row[]> {
    const known = answers.get(key);
    if (known) return [...known];
    const before = this.#changes;
    const rows = await read();
    if (this.#changes === before) {
      answers.set(key, rows);
      this.#held.add(answers);
    }
    return rows;
  }

  /** Drops the answers from every table that a statement names. Without one, it drops them all. */
  forget(statement?: string): void {
    this.#changes++;
    for (const answers of this.#held) {
      if (statement !== undefined && !answers.tables.some((table) => statement.includes(table))) continue;
      answers.clear();
      this.#held.delete(answers);
    }
  }
}

class TableFinder extends OperationNodeTransformer {
  readonly tables = new Set<string>();
  isUnsure = false;

  protected override transformTable(node: TableNode): TableNode {
    this.tables.add(node.table.identifier.name);
    return node;
  }

  protected override transformRaw(node: RawNode): RawNode {
    this.isUnsure ||= node.sqlFragments.some((text) => /\b(from|join)\b/i.test(text));
    return super.transformRaw(node);
  }
}
