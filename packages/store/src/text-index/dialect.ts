import type { RawBuilder } from 'kysely';

/** A term as it was indexed or, with `isPrefix`, any that begins so. */
export interface Term {
  text: string;
  isPrefix?: boolean;
}

/** Each of its lists must be met, by any one of the terms in it. None is empty. */
export type TextQuery = readonly (readonly Term[])[];

/** How one database keeps its own full-text index over a table's `terms`. */
export interface TextDialect {
  index(table: string): RawBuilder<unknown>[];
  /** Selects the `key` of the matching rows, highest first. */
  matches(table: string, query: TextQuery, limit: number): RawBuilder<unknown>;
}
