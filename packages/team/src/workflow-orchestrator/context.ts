import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const NAME = 'workflow-orchestrator';

export const publishes = [
  'workflow:created',
  'workflow:updated',
  'workflow:deleted',
  'workflow:restored',
  'workflow:triggered',
  'workflow:step-changed',
  'workflow:approval-requested',
  'workflow:completed',
  'workflow:failed',
  'workflow:cancelled',
  'workflow:stopped',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
export type Db = Context['db'];
