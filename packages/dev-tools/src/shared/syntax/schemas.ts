import { Path } from '@tutti/workbench';
import { z } from 'zod';

export const Code = z
  .string()
  .max(1_000_000)
  .refine((code) => code.trim() !== '', 'must not be blank');

/** How a tool is given source code. */
export const sourceArguments = {
  code: Code.optional().describe('TypeScript or JavaScript. Give this or filePath.'),
  filePath: Path.optional().describe('The file to read, or, with code, the file that the code belongs in.'),
  language: z.string().trim().max(40).optional().describe('typescript or javascript. Detected if left out.'),
};

export type SourceArguments = z.infer<z.ZodObject<typeof sourceArguments>>;

export const Severity = z.enum(['error', 'warning', 'info']);
export type Severity = z.infer<typeof Severity>;

export const Finding = z.object({ line: z.int(), severity: Severity, rule: z.string(), message: z.string() });
export type Finding = z.infer<typeof Finding>;

/** The gravest first, and otherwise in the order given. */
export function bySeverity<Item extends { severity: Severity }>(items: readonly Item[]): Item[] {
  return items.toSorted(
    (a, b) => Severity.options.indexOf(a.severity) - Severity.options.indexOf(b.severity),
  );
}
