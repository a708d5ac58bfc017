import { z } from 'zod';

export const UndoItem = z.object({
  traceId: z.string(),
  seq: z.int().optional().describe('Of the event that told of the change. An outside effect has none.'),
  thing: z.string().optional(),
  description: z.string().describe('Who did what.'),
  reason: z.string().optional(),
});
export type UndoItem = z.infer<typeof UndoItem>;

export interface RevertReport {
  dryRun: boolean;
  reverted: UndoItem[];
  conflicts: UndoItem[];
  irreversible: UndoItem[];
  /** With `inSlices`: a preview that has only the latest changes. */
  isPartial?: true;
}
