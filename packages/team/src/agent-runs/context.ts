import { defineSettings, type GuardContext, type ToolContext, type Transaction } from '@tutti/core';
import { z } from 'zod';
import type { Tables } from './migrations.ts';

export const NAME = 'agent-runs';

/** These only tell of how a run goes, or of what it cost. Neither can be taken back. */
export const happenings = [
  'agent:run-started',
  'agent:run-waiting',
  'agent:run-resumed',
  'agent:run-finished',
  'agent:run-stopped',
  'agent:run-lost',
  'agent:progress-reported',
  'agent:task-taken',
  'agent:task-released',
  'agent:task-abandoned',
  'agent:task-wanted',
  'agent:question-asked',
  'agent:usage-recorded',
  'agent:usage-booked',
  'agent:limit-warned',
] as const;

export const publishes = [
  ...happenings,
  'agent:question-answered',
  'agent:run-reviewed',
  'agent:limit-set',
  'agent:settings-changed',
  'agent:price-set',
] as const;

export type Published = (typeof publishes)[number];
export type Context = ToolContext<Tables, Published>;
export type Guarding = GuardContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
export type Db = Tx['db'];

export const settings = defineSettings({
  agents: z.strictObject({ leaseMinutes: z.number().positive().max(10_080).default(30) }).prefault({}),
});
