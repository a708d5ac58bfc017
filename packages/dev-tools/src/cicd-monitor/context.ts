import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const publishes = [
  'cicd:pipeline-completed',
  'cicd:build-failed',
  'deploy:release-created',
  'github:pull-request-changed',
  'github:push-changed',
  'github:change-taken-back',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
export type Db = Context['db'];
