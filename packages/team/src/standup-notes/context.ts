import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const publishes = [
  'standup:report-generated',
  'standup:blocker-raised',
  'standup:blocker-cleared',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
export type Db = Context['db'];
