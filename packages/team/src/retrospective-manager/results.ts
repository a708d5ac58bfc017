import { RetroItemState, RetroState, TaskStatus } from '@tutti/events';
import { z } from 'zod';

export const RetroResult = z.object({
  id: z.string(),
  projectId: z.string(),
  ...RetroState.shape,
  openedAt: z.string(),
  closedAt: z.string().nullable(),
  version: z.int(),
});

export const CardResult = z.object({ id: z.string(), ...RetroItemState.shape, version: z.int() });

export const ActionResult = z.object({
  id: z.string(),
  retroId: z.string(),
  description: z.string(),
  itemId: z.string().nullable().describe('The card that it answers.'),
  assignee: z.string().nullable(),
  dueDate: z.string().nullable(),
  taskId: z.string().nullable().describe('Its task on the board, once that is made. Edit it there.'),
  status: TaskStatus,
});
