import type { ToolContext, Transaction } from '@tutti/core';

export type Tables = {
  /** Each database as it was last seen: `tables` is a JSON list of each name with its digest. */
  db_looks: { database: string; tables: string };
};

export const publishes = ['db:schema-changed', 'db:index-suggestion'] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
