import type { ToolContext } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const publishes = ['snippet:saved', 'snippet:deleted'] as const;

export type Context = ToolContext<Tables, (typeof publishes)[number]>;
export type Db = Context['db'];
