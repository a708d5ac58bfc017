import { z } from 'zod';

export const UndoItem = z.object({
  traceId: z.string(),
  seq: z.int().optional().describe('Of the event that told of the change. An outside effect has none.'),
  thing: z.string().optional(),
  description: z.string().describe('Who did what.'),
  reason: z.string().optional(),
});
export type UndoItem = z.infer<typeof UndoItem>;

/** What an undoing did, or would do. */
export const UndoOutcome = z.object({
  reverted: z.array(UndoItem),
  conflicts: z.array(UndoItem).describe('What is left alone.'),
  irreversible: z.array(UndoItem),
  isPartial: z
    .literal(true)
    .optional()
    .describe('Set on a large preview that has only the latest changes, so that others need not wait.'),
});

export const RevertReport = z.object({ dryRun: z.boolean(), ...UndoOutcome.shape });
export type RevertReport = z.infer<typeof RevertReport>;
