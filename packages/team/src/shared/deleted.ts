import { z } from 'zod';

/** The argument that turns a list into one of what can be restored. */
export const OnlyDeleted = z
  .boolean()
  .default(false)
  .describe('Only deleted ones that you may restore, the latest deletion first.');

export const DeletedAt = z.string().nullable().describe('Null unless it is deleted, at a known time.');
