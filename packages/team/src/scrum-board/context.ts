import type { ToolContext, Transaction } from '@tutti/core';
import { epicChanges, filterChanges, sprintChanges, storyChanges, taskChanges } from '@tutti/events';
import type { Tables } from './migrations.ts';
import type { Lot } from './records/lot.ts';

export const publishes = [
  ...sprintChanges,
  ...epicChanges,
  ...storyChanges,
  'scrum:story-left',
  'scrum:story-completed',
  ...taskChanges,
  'scrum:task-left',
  'scrum:comment-added',
  'scrum:comment-edited',
  'scrum:comment-deleted',
  'scrum:comment-restored',
  'scrum:sharing-changed',
  'scrum:attachment-added',
  'scrum:attachment-deleted',
  'scrum:attachment-restored',
  ...filterChanges,
  'scrum:pull-request-changed',
  'scrum:pull-request-unlinked',
  'scrum:pull-request-relinked',
  'scrum:worklogs-imported',
  'scrum:import-finished',
  'scrum:wip-limit-set',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
/** As a declaration names it, so that what it publishes is inferred. */
export type DeclaredTx = Transaction<Tables, Published>;
export type Tx = DeclaredTx & { lot?: Lot };

/** What a query needs. A tool's context and its transaction both fit. */
export type Reader = Pick<Context, 'db' | 'projects'> & { lot?: Lot };
