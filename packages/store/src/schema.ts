import type { ColumnDefinitionBuilder } from 'kysely';
import type { ColumnTypes, Database } from './engines/engine.ts';

/** One step forward. A released step is never edited: add another after it. */
export interface Migration {
  (db: Database, types: ColumnTypes): Promise<void>;
  readonly concealments?: readonly Concealment[];
}

/** Each owner's steps in order. An owner is a server, or a part of Tutti with tables of its own. */
export type Schema = Readonly<Record<string, readonly Migration[]>>;

/** How many steps each owner has taken. */
export type Versions = Readonly<Record<string, number>>;

/** How to take the secrets out of a table in which an earlier release kept them. */
export interface Concealment {
  table: string;
  /** The columns that tell its rows apart. */
  key: readonly string[];
  /** Gives the columns to replace, in a form that the earlier release can read. It may meet a row again. */
  conceal: (row: Record<string, unknown>) => Record<string, unknown>;
}

export const required = (column: ColumnDefinitionBuilder) => column.notNull();
