import { z } from 'zod';
import { FORMATS, LEVELS } from './vocabulary.ts';

export const Pattern = z.object({
  pattern: z.string().describe('<*> stands for what varies.'),
  count: z.int(),
  level: z.enum(LEVELS).describe('The gravest that it was logged at.'),
  firstLine: z.int(),
  lastLine: z.int(),
  examples: z.array(z.string()),
  stack: z.array(z.string()).optional().describe('The start of the first stack trace that came with it.'),
  lines: z.array(z.int()).optional(),
});

export const Analysis = z.object({
  format: z.enum(FORMATS),
  totalLines: z.int(),
  entries: z.int().describe('Lines, less blank ones and those of stack traces.'),
  levels: z.record(z.enum(LEVELS), z.int()).describe('Entries by level. error includes those in fatal.'),
  topErrors: z.array(Pattern),
  errorPatternCount: z.int(),
  timeRange: z.object({ start: z.string(), end: z.string() }).nullable(),
  worstMinute: z.object({ start: z.string(), errors: z.int() }).nullable(),
  notes: z.array(z.string()).describe('What had to be assumed or left out.'),
});
export type Analysis = z.infer<typeof Analysis>;
