import { idOf, ToolError } from '@tutti/core';
import { z } from 'zod';

export const SprintId = idOf('SPRINT');

export const Points = z.number().min(0).max(1_000_000);

export const Note = z
  .string()
  .optional()
  .describe('Set when there is too little history for a sound answer.');

/** Figures come from history or from the caller. Mixing the two would silently drop one of them. */
export function checkOneSource(input: Record<string, unknown>, history: string, numbers: string): void {
  if (input[history] === undefined || input[numbers] === undefined) return;
  throw new ToolError('invalid_argument', `${history}, ${numbers}: give one of these, not both.`);
}
