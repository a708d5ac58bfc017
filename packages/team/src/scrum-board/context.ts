import type { ToolContext, Transaction } from '@tutti/core';
import { sprintChanges, storyChanges, taskChanges } from '@tutti/events';
import type { Tables } from './migrations.ts';

export const publishes = [
  ...sprintChanges,
  ...storyChanges,
  'scrum:story-completed',
  ...taskChanges,
  'scrum:comment-added',
  'scrum:comment-edited',
  'scrum:comment-deleted',
  'scrum:comment-restored',
  'scrum:worklogs-imported',
  'scrum:wip-limit-set',
] as const;

type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;

/** What a query needs. A tool's context and its transaction both fit. */
export type Reader = Pick<Context, 'db' | 'projects'>;
