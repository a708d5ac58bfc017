import type { JobContext, ToolContext, Transaction } from '@tutti/core';
import type { workView } from '../scrum-board/view.ts';
import type { Tables } from './migrations.ts';

export const publishes = [
  'inbox:item-arrived',
  'inbox:item-settled',
  'inbox:items-marked',
  'inbox:item-snoozed',
  'inbox:following-changed',
  'inbox:mail-chosen',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
export type Working = JobContext<Tables, Published>;
export type Db = Context['db'];

/** Undefined while the board is off. */
export type Board = ReturnType<typeof workView.open> | undefined;
