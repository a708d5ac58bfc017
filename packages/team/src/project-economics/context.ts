import type { ToolContext, Transaction } from '@tutti/core';
import type { Tables } from './tables.ts';

export const publishes = [
  'economics:import-finished',
  'economics:budget-set',
  'economics:rate-set',
  'economics:rate-updated',
  'economics:rate-deleted',
  'economics:rate-restored',
  'economics:repriced',
  'economics:dollar-rate-set',
  'economics:cost-logged',
  'economics:cost-edited',
  'economics:cost-deleted',
  'economics:cost-restored',
  'economics:cost-updated',
  'economics:sprint-costed',
  'economics:budget-alert',
  'economics:alert-acknowledged',
  'economics:statement-issued',
  'economics:credit-note-issued',
  'economics:payment-recorded',
  'economics:payment-deleted',
  'economics:comment-added',
  'economics:comment-deleted',
  'economics:work-marked',
  'economics:work-reopened',
  'economics:billing-details-set',
  'economics:report-saved',
  'economics:report-deleted',
] as const;

export type Context = ToolContext<Tables, (typeof publishes)[number]>;
export type Tx = Transaction<Tables, (typeof publishes)[number]>;
export type Db = Context['db'];
