import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const entryChanges = [
  'time:entry-logged',
  'time:entry-updated',
  'time:entry-deleted',
  'time:entry-restored',
  'time:draft-created',
  'time:draft-updated',
  'time:draft-deleted',
  'time:draft-restored',
] as const;

export const timesheetChanges = [
  'time:timesheet-submitted',
  'time:timesheet-approved',
  'time:timesheet-returned',
  'time:timesheet-withdrawn',
] as const;

export const publishes = [
  ...entryChanges,
  ...timesheetChanges,
  'time:timesheets-missing',
  'time:approval-set',
  'time:capacity-set',
  'time:days-off-set',
  'time:entries-imported',
  'time:import-taken-back',
  'time:entries-removed',
  'time:import-finished',
  'time:timer-started',
  'time:timer-stopped',
  'time:timesheet-generated',
] as const;

export type Context = ToolContext<Tables, (typeof publishes)[number]>;
export type Tx = Transaction<Tables, (typeof publishes)[number]>;
export type Db = Context['db'];
