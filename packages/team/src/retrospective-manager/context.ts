import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const publishes = [
  'retro:opened',
  'retro:updated',
  'retro:completed',
  'retro:item-added',
  'retro:item-updated',
  'retro:item-deleted',
  'retro:item-restored',
  'retro:item-voted',
  'retro:action-item-created',
  'retro:action-item-deleted',
  'retro:action-item-restored',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;

/** What a query needs. A tool's context and its transaction both fit. */
export type Reader = Pick<Context, 'db' | 'projects'>;
