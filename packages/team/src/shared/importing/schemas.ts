import { Label, ProjectName, text } from '@tutti/core';
import type { Format, Row } from '@tutti/transfer/model';
import { z } from 'zod';

// The tools that import and export are not listed. Only `tutti import`, `tutti export` and their HTTP
// routes call them, with rows that the file reader has checked.

export function importOf<Kind extends Row>() {
  return z.strictObject({
    format: z.custom<Format>((format) => typeof format === 'string'),
    rows: z.custom<Kind[]>(Array.isArray),
    projectName: ProjectName.optional(),
    fileName: Label.optional(),
    /** By a name in the file, who that is: a person's id, another name in the file, or '' for someone new. */
    people: z.record(Label, text(200)).default({}),
    /** The fields of an issue that the file says nothing about. */
    lacks: z.array(z.string()).default([]),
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
  /** What `revert-import` takes. Null for a preview, and if nothing changed. */
  importId: z.string().nullable(),
  /** How many of the file's rows were new. */
  created: z.int(),
  /** How many changed an issue that was here. */
  updated: z.int(),
  /** What has changed both in the file and in Tutti, and stays as it is here. */
  clashes: Remarks,
  /** Whom each name in the file is taken for. */
  people: z.array(z.object({ name: z.string(), userId: z.string(), as: z.string(), isNew: z.boolean() })),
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
  return {
    importId: null,
    created: 0,
    updated: 0,
    clashes: [],
    people: [],
    projects: [],
    skipped: [],
    overlaps: [],
    warnings: [],
    added,
  };
}
