import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export type Context = ToolContext<Tables>;
export type Tx = Transaction<Tables>;
