import { ProjectName } from '@tutti/core';
import type { Format, Row } from '@tutti/transfer/model';
import { z } from 'zod';

// The tools that import and export are not listed. Only `tutti import`, `tutti export` and their HTTP
// routes call them, with rows that the file reader has checked.

export function importOf<Kind extends Row>() {
  return z.strictObject({
    format: z.custom<Format>((format) => typeof format === 'string'),
    rows: z.custom<Kind[]>(Array.isArray),
    projectName: ProjectName.optional(),
    /** Tells this workspace's own exports from another's. */
    workspaceTag: z.string(),
    dryRun: z.boolean(),
  });
}

export type Import<Kind extends Row> = z.infer<ReturnType<typeof importOf<Kind>>>;

/** The rows are no secret, but a span has no use for them. */
export const importing = {
  effect: 'adds',
  role: 'admin',
  perProject: true,
  peopleOnly: true,
  secrets: ['rows'],
} as const;

const Remarks = z.array(z.object({ row: z.int(), reason: z.string() }));

export const Imported = z.object({
  /** How many of the file's rows were new. */
  created: z.int(),
  /** The names of those that its rows are for. */
  projects: z.array(z.string()),
  skipped: Remarks,
  overlaps: Remarks,
  warnings: z.array(z.string()),
  added: z.object({
    projects: z.array(z.string()),
    people: z.array(z.string()),
    sprints: z.array(z.string()),
    epics: z.int(),
    stories: z.int(),
    tasks: z.int(),
    comments: z.int(),
    entries: z.int(),
    seconds: z.int(),
    costs: z.int(),
  }),
});
export type Imported = z.infer<typeof Imported>;

export function nothingImported(): Imported {
  const counts = { epics: 0, stories: 0, tasks: 0, comments: 0, entries: 0, seconds: 0, costs: 0 };
  const added = { projects: [], people: [], sprints: [], ...counts };
  return { created: 0, projects: [], skipped: [], overlaps: [], warnings: [], added };
}
